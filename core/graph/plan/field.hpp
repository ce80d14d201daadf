#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "graph/plan/spots.hpp"

namespace gridbox::graph::plan {

/// More than any network costs.
inline constexpr int kEndless = 30'000;

/// A puzzle as a graph: where each kind of struct can be built, and what it reaches from there.
class Field {
public:
  explicit Field(const Level::Puzzle& puzzle);

  [[nodiscard]] const Level::Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] int size() const { return static_cast<int>(puzzle_.map.surfaces.size()); }
  [[nodiscard]] Spot spot(Tile tile) const { return puzzle_.map.index_of(tile); }
  [[nodiscard]] Tile tile(Spot spot) const { return tiles_[spot]; }
  [[nodiscard]] Spot command() const { return spot({}); }

  [[nodiscard]] int beacons() const { return static_cast<int>(puzzle_.beacons.size()); }
  [[nodiscard]] Spot beacon(int index) const { return spot(puzzle_.beacons[index].tile); }
  [[nodiscard]] double burn(int index) const { return puzzle_.beacons[index].burn / 10.0; }
  [[nodiscard]] double total_burn() const;
  [[nodiscard]] double command_output() const { return puzzle_.command_output / 10.0; }

  /// The pieces on offer that can pass currency on.
  [[nodiscard]] std::span<const Kind> carriers() const { return carriers_; }

  /// Where a kind may stand, and be paid for through scaffolding. None, if it is not on offer.
  [[nodiscard]] const Spots& sites(Kind kind) const { return sites_[std::to_underlying(kind)]; }

  /// What a kind reaches from a spot. Reach is mutual, so these are also the spots from which that
  /// kind reaches this one.
  [[nodiscard]] const Spots& reach(Kind kind, Spot from) const {
    return reach_[std::to_underlying(kind)][from];
  }

  /// What a kind reaches from any of some spots.
  [[nodiscard]] Spots spread(Kind kind, const Spots& from) const;

  /// The spots that the Command Node can send to through a line of at most this cost.
  [[nodiscard]] const Spots& within(int cost) const {
    return within_[std::min<std::size_t>(cost, within_.size() - 1)];
  }

  /// The cost of the cheapest such line to a spot, or `kEndless`.
  [[nodiscard]] int distance(Spot spot) const { return distances_[spot]; }

  /// The spots of a square.
  [[nodiscard]] Spots around(Spot center, int margin) const;

private:
  void find_reach(Kind kind, const Setting& setting);
  void find_distances();

  Level::Puzzle puzzle_;
  std::vector<Tile> tiles_;
  std::vector<Kind> carriers_;
  std::array<Spots, kTraits.size()> sites_;
  std::array<std::vector<Spots>, kTraits.size()> reach_;
  std::vector<Spots> within_;
  std::vector<int> distances_;
};

}  // namespace gridbox::graph::plan
