#include "dig/workshop/playtest.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace gridbox::dig {
namespace {

/// A round is given up after this many moves, so that the author need not wait for a huge stack.
constexpr int kMostPlaytestMoves = 300;
/// A player who digs anywhere drops on one move in this many.
constexpr int kMovesPerRandomDrop = 4;

struct RatedTile {
  TileAddress address;
  double appeal_per_dig = 0;
};

/// Returns the most appealing tiles that the digs would burst, in the layers down to `deepest`.
/// `tiles` must have the best first.
std::vector<RatedTile> affordable_tiles(const Round& round, const std::vector<RatedTile>& tiles,
                                        int deepest) {
  // Each drop needs a hole, for which one dig is allowed.
  int digs = round.digs_left() - ((deepest - round.layer()) * (round.drop_cost() + 1));
  if (round.check(MoveKind::Drop) && deepest > round.layer()) ++digs;
  std::vector<RatedTile> chosen;
  for (const RatedTile& tile : tiles) {
    const int cost = round.digs_to_burst(tile.address);
    if (tile.address.layer > deepest || tile.appeal_per_dig <= 0 || cost > digs) continue;
    digs -= cost;
    chosen.push_back(tile);
  }
  return chosen;
}

/// Whether the best use of the digs that are left takes only tiles of deeper layers.
bool is_layer_done(const Round& round, const std::vector<RatedTile>& tiles) {
  double most = 0;
  bool is_done = false;
  for (int deepest = round.layer(); deepest < round.size().depth; ++deepest) {
    double appeal = 0;
    bool digs_here = false;
    for (const auto& [address, appeal_per_dig] : affordable_tiles(round, tiles, deepest)) {
      appeal += appeal_per_dig * round.digs_to_burst(address);
      digs_here = digs_here || address.layer == round.layer();
    }
    if (appeal > most) is_done = !digs_here;
    most = std::max(most, appeal);
  }
  return is_done;
}

}  // namespace

double Playtest::appeal_of(const ScriptedRound& scripted, TileAddress address) {
  if (aim() == Aim::Anything) return random_.fraction();
  if (scripted.special_at(address)) return aim() == Aim::SpecialTiles ? 1 + random_.fraction() : -1;
  return aim() == Aim::Pebbles ? static_cast<double>(scripted.round().pebble_left(address)) : 0;
}

std::optional<Move> Playtest::choose(const ScriptedRound& scripted) {
  const Round& round = scripted.round();
  if (round.is_over() || std::ssize(round.moves()) == kMostPlaytestMoves) return std::nullopt;
  if (aim() == Aim::Pebbles && round.check(MoveKind::Leave)) return Move{.act = MoveKind::Leave};

  std::vector<RatedTile> tiles;
  int hole = 0;
  round.size().for_each_tile([&](TileAddress address) {
    if (address.layer < round.layer()) return;
    if (!round.is_hole(address)) {
      const double appeal = appeal_of(scripted, address);
      tiles.push_back(
          {.address = address, .appeal_per_dig = appeal / round.digs_to_burst(address)});
    } else if (address.layer == round.layer()) {
      hole = address.tile;
    }
  });
  std::ranges::sort(tiles, {}, [](const RatedTile& tile) {
    return std::tuple(-tile.appeal_per_dig, tile.address.layer, tile.address.tile);
  });
  const auto best_here = std::ranges::find(
      tiles, round.layer(), [](const RatedTile& tile) { return tile.address.layer; });

  const bool wants_to_drop =
      best_here == tiles.end() || (aim() == Aim::Anything ? random_.below(kMovesPerRandomDrop) == 0
                                                          : is_layer_done(round, tiles));
  if (wants_to_drop && round.check(MoveKind::Drop)) {
    return Move{.act = MoveKind::Drop, .tile = hole};
  }
  // With no tile to dig and no drop, the round would be over unless the player could climb.
  if (best_here == tiles.end()) return Move{.act = MoveKind::Climb};
  return Move{.act = MoveKind::Dig, .tile = best_here->address.tile};
}

void Playtest::add(const Round& round) {
  ++rounds_;
  if (round.is_over() && !round.is_won()) ++losses_;
}

bool Playtest::seems_unwinnable() const { return rounds_ >= kAims && losses_ == rounds_; }

}  // namespace gridbox::dig
