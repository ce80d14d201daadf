#include "dig/analyst/hunt.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

#include "dig/analyst/words.hpp"
#include "dig/round/sight.hpp"

namespace gridbox::dig {
namespace {

/// What a lost hunt counts as, in digs.
constexpr int kLostHunt = 6;

/// A place for the lode. Its coordinates are kept apart, because they are read millions of times.
struct Place {
  int x;
  int y;
  int z;

  [[nodiscard]] int steps_to(Place other) const {
    return std::abs(x - other.x) + std::abs(y - other.y) + std::abs(z - other.z);
  }
};
using Places = std::vector<Place>;

Place place_of(Spot spot, Size size) {
  return {.x = size.x_of(spot.tile), .y = size.y_of(spot.tile), .z = spot.layer};
}

/// A count for each number that a hole can show. No side is longer than a layer has tiles.
using BySteps = std::array<int, Tiles::kCapacity + kMaxPlayable.depth>;

/// The dig that leaves the fewest places on average. Striking the lode leaves none.
Place sharpest_dig(const Places& places, int layer, Size size) {
  if (places.size() == 1) return {.x = places[0].x, .y = places[0].y, .z = layer};
  Place best{};
  int fewest = std::numeric_limits<int>::max();
  for (int tile = 0; tile < size.area(); ++tile) {
    const Place dig = place_of({.layer = layer, .tile = tile}, size);
    BySteps alike{};
    int pairs = 0;
    for (const Place place : places) pairs += (2 * alike[place.steps_to(dig)]++) + 1;
    if (pairs - alike[0] >= fewest) continue;
    fewest = pairs - alike[0];
    best = dig;
  }
  return best;
}

/// The places that would all have given the same readings so far.
struct Branch {
  Places places;
  Place dig;     ///< The next one.
  int digs = 0;  ///< With that one.
};

/// The digs that finding the lode takes, summed over its places, for a player who makes the
/// sharpest dig each time and drops as soon as that is safe.
int play_out(Branch first, const Hunt& hunt) {
  int total = 0;
  std::vector<Branch> branches{std::move(first)};
  while (!branches.empty()) {
    const Branch branch = std::move(branches.back());
    branches.pop_back();
    std::vector<Places> by_steps;
    for (const Place place : branch.places) {
      const auto steps = static_cast<std::size_t>(place.steps_to(branch.dig));
      by_steps.resize(std::max(by_steps.size(), steps + 1));
      by_steps[steps].push_back(place);
    }
    if (!by_steps[0].empty()) total += branch.digs + (branch.digs > hunt.digs ? kLostHunt : 0);
    for (std::size_t steps = 1; steps < by_steps.size(); ++steps) {
      Places& places = by_steps[steps];
      if (places.empty()) continue;
      const int layer =
          branch.dig.z + (std::ranges::count(places, branch.dig.z, &Place::z) > 0 ? 0 : 1);
      const Place dig = sharpest_dig(places, layer, hunt.size);
      branches.push_back({.places = std::move(places), .dig = dig, .digs = branch.digs + 1});
    }
  }
  return total;
}

}  // namespace

Hunter::Hunter(Hunt hunt) : hunt_(std::move(hunt)) {
  for (const Hunt::Reading& reading : hunt_.readings) {
    if (reading.hole.layer == hunt_.layer) holes_ |= Tiles::of(reading.hole.tile);
  }
  for (Spot spot{.layer = hunt_.layer}; spot.layer < hunt_.size.depth; ++spot.layer) {
    for (spot.tile = 0; spot.tile < hunt_.size.area(); ++spot.tile) {
      const auto fits = [&](const Hunt::Reading& reading) {
        return reading.steps > 0 && distance(hunt_.size, reading.hole, spot) == reading.steps;
      };
      if (std::ranges::all_of(hunt_.readings, fits)) places_.push_back(spot);
    }
  }
}

bool Hunter::may_be_here() const { return places_.front().layer == hunt_.layer; }

Move Hunter::best() const {
  if (!may_be_here() && holes_.any()) return {.act = Act::Drop, .tile = *holes_};
  // Of digs that are as good, the likeliest, or else the one over the first place.
  std::pair best{std::numeric_limits<double>::max(), 0};
  for (const int tile : Grid(hunt_.size).all() - holes_) {
    const double leaning = chance_of(tile) + (tile == places_.front().tile ? 1e-3 : 0);
    best = std::min(best, {cost_of({.act = Act::Dig, .tile = tile}) - (1e-3 * leaning), tile});
  }
  return {.act = Act::Dig, .tile = best.second};
}

double Hunter::cost_of(Move move) const {
  const bool is_drop = move.act == Act::Drop;
  const int layer = hunt_.layer + (is_drop ? 1 : 0);
  Places places;
  for (const Spot spot : places_) {
    if (spot.layer >= layer) places.push_back(place_of(spot, hunt_.size));
  }
  auto total = static_cast<double>((places_.size() - places.size()) * (hunt_.digs + kLostHunt));
  if (!places.empty()) {
    const Place dig = is_drop ? sharpest_dig(places, layer, hunt_.size)
                              : place_of({.layer = layer, .tile = move.tile}, hunt_.size);
    total += play_out({.places = std::move(places), .dig = dig, .digs = 1}, hunt_);
  }
  return total / static_cast<double>(places_.size());
}

double Hunter::chance_of(int tile) const {
  const auto here = std::ranges::count(places_, Spot{.layer = hunt_.layer, .tile = tile});
  return static_cast<double>(here) / static_cast<double>(places_.size());
}

Hint Hunter::explain(Move move) const {
  Hint hint{.move = move, .reason = reasons::kLodeIsDeeper, .because = holes_.numbers()};
  if (move.act == Act::Drop) return hint;
  if (places_.size() == 1) {
    hint.reason = may_be_here() ? reasons::kOnlyPlace : reasons::kShaft;
    return hint;
  }
  BySteps alike{};
  for (const Spot spot : places_) {
    ++alike[distance(hunt_.size, spot, {.layer = hunt_.layer, .tile = move.tile})];
  }
  return {.move = move,
          .reason = reasons::narrows(static_cast<int>(places_.size()), std::ranges::max(alike))};
}

}  // namespace gridbox::dig
