#include "dig/simulation/clue_odds.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace gridbox::dig {
namespace {

/// Unknown tiles that the same clues count, and so have the same odds.
struct TileGroup {
  TileSet tiles;
  /// The clues that count these tiles, and those of them that count no later group.
  std::vector<int> clues = {};
  std::vector<int> completed_clues = {};
};

/// Counts the placements that fit the clues, by trying each number of finds in each group.
class PlacementCounter {
public:
  PlacementCounter(const LayerKnowledge& known, TileSet unknown) : clues_(&known.clues) {
    // Groups that the first clues count come first, so that those clues are soon complete.
    std::map<std::uint64_t, TileSet, std::greater<>> by_clues;
    for (const int tile : unknown) {
      std::uint64_t key = 0;
      for (const NeighbourClue& clue : known.clues) {
        key = (2 * key) + (clue.around.has(tile) ? 1 : 0);
      }
      by_clues[key] |= TileSet::of(tile);
    }
    for (const auto& [key, tiles] : by_clues) {
      TileGroup& group = groups_.emplace_back(TileGroup{.tiles = tiles});
      unknown -= tiles;
      for (int i = 0; i < std::ssize(known.clues); ++i) {
        const TileSet around = known.clues[i].around;
        if (!(around & tiles).any()) continue;
        group.clues.push_back(i);
        if (!(around & unknown).any()) group.completed_clues.push_back(i);
      }
    }
    for (const NeighbourClue& clue : known.clues) {
      counts_.push_back((clue.around & known.with_pebble).count());
    }
    finds_in_group_.resize(groups_.size());
  }

  void add_odds(int finds, TileOdds& odds) {
    const double placements = count(0, finds, 1);
    for (std::size_t i = 0; i < groups_.size() && placements > 0; ++i) {
      const TileSet tiles = groups_[i].tiles;
      for (const int tile : tiles) odds[tile] = finds_in_group_[i] / placements / tiles.count();
    }
  }

private:
  /// Returns `ways` times the number of ways to place `finds` in the groups from `index` on.
  // NOLINTNEXTLINE(misc-no-recursion): there are at most 64 groups.
  double count(std::size_t index, int finds, double ways) {
    if (index == groups_.size()) return finds == 0 ? ways : 0;
    const TileGroup& group = groups_[index];
    const int size = group.tiles.count();
    const auto fits = [this](int i) { return (*clues_)[i].allows(counts_[i]); };
    const auto is_exceeded = [this](int i) {
      return !(*clues_)[i].is_parity && counts_[i] > (*clues_)[i].pebble;
    };
    double total = 0;
    int placed = 0;
    for (; placed <= std::min(finds, size) && std::ranges::none_of(group.clues, is_exceeded);
         ++placed) {
      if (std::ranges::all_of(group.completed_clues, fits)) {
        const double placements = count(index + 1, finds - placed, ways);
        total += placements;
        finds_in_group_[index] += placed * placements;
      }
      ways *= (size - placed) / (placed + 1.0);
      for (const int i : group.clues) ++counts_[i];
    }
    for (const int i : group.clues) counts_[i] -= placed;
    return total;
  }

  const std::vector<NeighbourClue>* clues_;
  std::vector<TileGroup> groups_;
  std::vector<int> counts_;  ///< For each clue, the finds that are placed among its tiles so far.
  std::vector<double> finds_in_group_;  ///< These are summed over all placements.
};

}  // namespace

TileOdds odds_from_clues(const LayerKnowledge& known, TileSet all_tiles) {
  TileOdds odds{};
  const TileSet seen = known.with_pebble - known.holes;
  for (const int tile : seen) odds[tile] = 1;
  const TileSet unknown = all_tiles - known.revealed - known.known_empty();
  PlacementCounter(known, unknown).add_odds(known.finds_left - seen.count(), odds);
  return odds;
}

}  // namespace gridbox::dig
