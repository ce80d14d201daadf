#include "dig/analyst/motherlode_analyst.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

#include "dig/rules/view.hpp"

namespace gridbox::dig {
namespace {

/// Losing the round costs as much as this many extra digs.
constexpr int kLostHunt = 6;

/// A tile's coordinates. They are stored separately, because the search reads them millions of
/// times.
struct Point3 {
  int x;
  int y;
  int z;

  [[nodiscard]] int steps_to(Point3 other) const {
    return std::abs(x - other.x) + std::abs(y - other.y) + std::abs(z - other.z);
  }
};
using Points = std::vector<Point3>;

Point3 point_of(TileAddress address, StackSize size) {
  return {.x = size.x_of(address.tile), .y = size.y_of(address.tile), .z = address.layer};
}

/// An array with one counter for each distance that a hole can show.
using CountsByDistance = std::array<int, TileSet::kCapacity + kMaxPlayable.depth>;

/// Returns the dig that leaves the fewest candidates for the lode, on average.
Point3 most_informative_dig(const Points& places, int layer, StackSize size) {
  if (places.size() == 1) return {.x = places[0].x, .y = places[0].y, .z = layer};
  Point3 best{};
  int fewest = std::numeric_limits<int>::max();
  for (int tile = 0; tile < size.area(); ++tile) {
    const Point3 dig = point_of({.layer = layer, .tile = tile}, size);
    CountsByDistance alike{};
    int pairs = 0;
    for (const Point3 place : places) pairs += (2 * alike[place.steps_to(dig)]++) + 1;
    if (pairs - alike[0] >= fewest) continue;
    fewest = pairs - alike[0];
    best = dig;
  }
  return best;
}

/// A node of the search: the candidates that would all have given the same clues so far.
struct SearchBranch {
  Points places;
  Point3 dig;    ///< The next tile to dig.
  int digs = 0;  ///< The number of digs so far, including the next one.
};

/// Returns the digs that it takes to find the lode, summed over all candidates. The simulated
/// player always makes the most informative dig, and drops as soon as that is safe.
int play_out(SearchBranch first, const MotherlodePosition& position) {
  int total = 0;
  std::vector<SearchBranch> branches{std::move(first)};
  while (!branches.empty()) {
    const SearchBranch branch = std::move(branches.back());
    branches.pop_back();
    std::vector<Points> by_steps;
    for (const Point3 place : branch.places) {
      const auto steps = static_cast<std::size_t>(place.steps_to(branch.dig));
      by_steps.resize(std::max(by_steps.size(), steps + 1));
      by_steps[steps].push_back(place);
    }
    if (!by_steps[0].empty()) total += branch.digs + (branch.digs > position.digs ? kLostHunt : 0);
    for (std::size_t steps = 1; steps < by_steps.size(); ++steps) {
      Points& places = by_steps[steps];
      if (places.empty()) continue;
      const int layer =
          branch.dig.z + (std::ranges::count(places, branch.dig.z, &Point3::z) > 0 ? 0 : 1);
      const Point3 dig = most_informative_dig(places, layer, position.size);
      branches.push_back({.places = std::move(places), .dig = dig, .digs = branch.digs + 1});
    }
  }
  return total;
}

}  // namespace

MotherlodePosition motherlode_position_of(const Round& round) {
  MotherlodePosition position{
      .size = round.size(), .layer = round.layer(), .digs = round.digs_left()};
  for (int z = 0; z <= round.layer(); ++z) {
    for (int tile = 0; const TileView& view : view_layer(round, z)) {
      if (view.digs == 0 && view.clue) {
        position.clues.push_back({.hole = {.layer = z, .tile = tile}, .steps = *view.clue});
      }
      ++tile;
    }
  }
  return position;
}

MotherlodeAnalyst::MotherlodeAnalyst(MotherlodePosition position) : position_(std::move(position)) {
  for (const MotherlodePosition::DistanceClue& clue : position_.clues) {
    if (clue.hole.layer == position_.layer) holes_ |= TileSet::of(clue.hole.tile);
  }
  for (TileAddress address{.layer = position_.layer}; address.layer < position_.size.depth;
       ++address.layer) {
    for (address.tile = 0; address.tile < position_.size.area(); ++address.tile) {
      const auto fits = [&](const MotherlodePosition::DistanceClue& clue) {
        return clue.steps > 0 && position_.size.distance(clue.hole, address) == clue.steps;
      };
      if (std::ranges::all_of(position_.clues, fits)) candidates_.push_back(address);
    }
  }
}

bool MotherlodeAnalyst::may_be_here() const { return candidates_.front().layer == position_.layer; }

Move MotherlodeAnalyst::best() const {
  if (!may_be_here() && holes_.any()) return {.act = MoveKind::Drop, .tile = *holes_};
  // Ties go to the tile that is most likely to be the lode, and then to the tile above the first
  // candidate.
  std::pair best{std::numeric_limits<double>::max(), 0};
  for (const int tile : LayerBitboards(position_.size).all() - holes_) {
    const double leaning = chance_of(tile) + (tile == candidates_.front().tile ? 1e-3 : 0);
    best = std::min(best, {cost_of({.act = MoveKind::Dig, .tile = tile}) - (1e-3 * leaning), tile});
  }
  return {.act = MoveKind::Dig, .tile = best.second};
}

double MotherlodeAnalyst::cost_of(Move move) const {
  const bool is_drop = move.act == MoveKind::Drop;
  const int layer = position_.layer + (is_drop ? 1 : 0);
  Points places;
  for (const TileAddress address : candidates_) {
    if (address.layer >= layer) places.push_back(point_of(address, position_.size));
  }
  auto total =
      static_cast<double>((candidates_.size() - places.size()) * (position_.digs + kLostHunt));
  if (!places.empty()) {
    const Point3 dig = is_drop ? most_informative_dig(places, layer, position_.size)
                               : point_of({.layer = layer, .tile = move.tile}, position_.size);
    total += play_out({.places = std::move(places), .dig = dig, .digs = 1}, position_);
  }
  return total / static_cast<double>(candidates_.size());
}

double MotherlodeAnalyst::chance_of(int tile) const {
  const auto here =
      std::ranges::count(candidates_, TileAddress{.layer = position_.layer, .tile = tile});
  return static_cast<double>(here) / static_cast<double>(candidates_.size());
}

Hint MotherlodeAnalyst::explain(Move move) const {
  Hint hint{
      .move = move, .reason = phrase("dig.reason.treasureDeeper"), .because = holes_.numbers()};
  if (move.act == MoveKind::Drop) return hint;
  if (candidates_.size() == 1) {
    hint.reason = may_be_here() ? phrase("dig.reason.onlyPlace") : phrase("dig.reason.digToGoDown");
    return hint;
  }
  CountsByDistance alike{};
  for (const TileAddress address : candidates_) {
    ++alike[position_.size.distance(address, {.layer = position_.layer, .tile = move.tile})];
  }
  return {.move = move,
          .reason = phrase("dig.reason.narrows",
                           {{"places", candidates_.size()}, {"left", std::ranges::max(alike)}})};
}

}  // namespace gridbox::dig
