#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "graph/planner/cell_set.hpp"

namespace gridbox::graph::planner {

/// Stands for infinity. It is larger than any real cost or rate, and fits in 16 bits.
inline constexpr int kInfinity = 30'000;

/// A puzzle, precomputed as a graph of cells: where each kind of struct can be built, and which
/// cells it reaches from there.
class CellReachGraph {
public:
  explicit CellReachGraph(const Level::Puzzle& puzzle);

  [[nodiscard]] const Level::Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] int size() const { return static_cast<int>(puzzle_.map.surfaces.size()); }
  [[nodiscard]] Cell cell(Tile tile) const { return puzzle_.map.index_of(tile); }
  [[nodiscard]] Tile tile(Cell cell) const { return tiles_[cell]; }
  [[nodiscard]] Cell command() const { return cell({}); }

  [[nodiscard]] int beacons() const { return static_cast<int>(puzzle_.beacons.size()); }
  [[nodiscard]] Cell beacon(int index) const { return cell(puzzle_.beacons[index].tile); }
  [[nodiscard]] double burn(int index) const { return puzzle_.beacons[index].burn / 10.0; }
  [[nodiscard]] double total_burn() const;
  [[nodiscard]] double command_output() const { return puzzle_.command_output / 10.0; }

  /// Returns the available kinds of struct that can send currency.
  [[nodiscard]] std::span<const StructKind> carriers() const { return carriers_; }

  /// Returns the cells where a kind can be placed and where currency can reach it. The set is empty
  /// if the level does not offer that kind.
  [[nodiscard]] const CellSet& sites(StructKind kind) const {
    return sites_[std::to_underlying(kind)];
  }

  /// Returns the cells that a kind reaches from a cell. Reach is symmetric, so these are also the
  /// cells from which that kind reaches `from`.
  [[nodiscard]] const CellSet& reach(StructKind kind, Cell from) const {
    return reach_[std::to_underlying(kind)][from];
  }

  /// Returns the cells that a kind reaches from at least one of the given cells.
  [[nodiscard]] CellSet spread(StructKind kind, const CellSet& from) const;

  /// Returns the cells that the Command Node can supply through structs that cost at most `cost` in
  /// total.
  [[nodiscard]] const CellSet& within(int cost) const {
    return within_[std::min<std::size_t>(cost, within_.size() - 1)];
  }

  /// Returns the cost of the cheapest path of structs from the Command Node to a cell, or
  /// `kInfinity`.
  [[nodiscard]] int distance(Cell cell) const { return distances_[cell]; }

  /// Returns the cells of the square that extends `margin` tiles from `center`.
  [[nodiscard]] CellSet around(Cell center, int margin) const;

private:
  void find_reach(StructKind kind, const WorldRules& rules);
  void find_distances();

  Level::Puzzle puzzle_;
  std::vector<Tile> tiles_;
  std::vector<StructKind> carriers_;
  std::array<CellSet, kStructSpecs.size()> sites_;
  std::array<std::vector<CellSet>, kStructSpecs.size()> reach_;
  std::vector<CellSet> within_;
  std::vector<int> distances_;
};

}  // namespace gridbox::graph::planner
