#include "spill/screenshot/lighting.hpp"

#include <array>

#include "spill/screenshot/least_squares.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// Cells this far apart are compared in each round. The nearest come first, because the light
/// differs least between them.
constexpr std::array kPairDistances{1, 2, 2, 3, 3};
constexpr double kMostPairDifference = 40;
/// A pair that differs by this much has half the weight of an equal pair.
constexpr double kPairScale = 14;
constexpr int kMostNodesPerSide = 8;
constexpr double kCellsPerNode = 2.2;
constexpr double kSmoothness = 2500;
constexpr double kStiffness = 100;

/// A coarse grid of nodes over the board, between which a field is interpolated.
class NodeGrid {
public:
  explicit NodeGrid(BoardSize cells)
      : cells_(cells), across_(nodes_for(cells.columns)), down_(nodes_for(cells.rows)) {}

  [[nodiscard]] int across() const { return across_; }
  [[nodiscard]] int size() const { return across_ * down_; }

  /// Returns the four nodes around a cell, with their weights.
  [[nodiscard]] std::array<LeastSquares::Term, 4> around(CellPosition cell) const {
    const double x = cell.center().x * (across_ - 1) / cells_.columns;
    const double y = cell.center().y * (down_ - 1) / cells_.rows;
    const int node = (static_cast<int>(y) * across_) + static_cast<int>(x);
    const double right = x - std::floor(x);
    const double below = y - std::floor(y);
    return {{{.unknown = node, .factor = (1 - right) * (1 - below)},
             {.unknown = node + 1, .factor = right * (1 - below)},
             {.unknown = node + across_, .factor = (1 - right) * below},
             {.unknown = node + across_ + 1, .factor = right * below}}};
  }

private:
  static int nodes_for(int cells) {
    return std::clamp(static_cast<int>(cells / kCellsPerNode) + 1, 2, kMostNodesPerSide);
  }

  BoardSize cells_;
  int across_;
  int down_;
};

/// The unknowns are the gain at each node, followed by the haze at each node.
LeastSquares smooth_fields(const NodeGrid& nodes) {
  LeastSquares problem(2 * nodes.size());
  for (int unknown = 0; unknown < 2 * nodes.size(); ++unknown) {
    const int node = unknown % nodes.size();
    const auto tie_to = [&](int other) {
      problem.add(std::array<LeastSquares::Term, 2>{{{.unknown = unknown, .factor = 1},
                                                     {.unknown = other, .factor = -1}}},
                  0, kSmoothness);
    };
    problem.add_prior(unknown, 0, kStiffness);
    if (node % nodes.across() > 0) tie_to(unknown - 1);
    if (node >= nodes.across()) tie_to(unknown - nodes.across());
  }
  return problem;
}

/// Adds the equations that make two cells the same colour.
void add_pair(LeastSquares& problem, const NodeGrid& nodes, std::array<CellPosition, 2> cells,
              ColorVector first, ColorVector second) {
  const double weight = 1 / (1 + std::pow(distance(first, second) / kPairScale, 4));
  const ColorVector mean = mix(first, second, 0.5);
  for (const auto channel : {&ColorVector::red, &ColorVector::green, &ColorVector::blue}) {
    std::array<LeastSquares::Term, 16> terms;
    std::size_t count = 0;
    for (const CellPosition cell : cells) {
      const double sign = cell == cells[0] ? 1 : -1;
      for (const auto [node, share] : nodes.around(cell)) {
        terms[count++] = {.unknown = node, .factor = sign * share * (mean.*channel)};
        terms[count++] = {.unknown = nodes.size() + node,
                          .factor = sign * share * (255 - mean.*channel)};
      }
    }
    problem.add(terms, second.*channel - first.*channel, weight);
  }
}

void correct_once(std::vector<ColorVector>& colors, BoardSize size, int reach) {
  const CellRectangle board{.right = size.columns, .bottom = size.rows};
  const NodeGrid nodes(size);
  LeastSquares problem = smooth_fields(nodes);
  const std::vector<CellPosition> cells = board.cells();
  const std::vector<CellPosition> offsets =
      CellRectangle{.left = -reach, .top = 0, .right = reach + 1, .bottom = reach + 1}.cells();
  // A sample of a large board's cells is enough. An odd stride visits all of its columns.
  const std::size_t stride = 1 + (2 * (cells.size() / 800));
  for (std::size_t i = 0; i < cells.size(); i += stride) {
    for (const CellPosition offset : offsets) {
      const CellPosition other = cells[i] + offset;
      if (!board.contains(other) || board.index_of(other) <= static_cast<int>(i)) continue;
      const ColorVector color = colors[board.index_of(other)];
      if (distance(colors[i], color) > kMostPairDifference) continue;
      add_pair(problem, nodes, {cells[i], other}, colors[i], color);
    }
  }

  const std::vector<double> fields = problem.solve();
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const ColorVector color = colors[i];
    for (const auto [node, share] : nodes.around(cells[i])) {
      colors[i] = colors[i] + (color * (share * fields[node])) +
                  ((kWhite - color) * (share * fields[nodes.size() + node]));
    }
  }
}

}  // namespace

std::vector<ColorVector> even_out_light(std::vector<ColorVector> colors, BoardSize size) {
  for (const int reach : kPairDistances) correct_once(colors, size, reach);
  return colors;
}

}  // namespace gridbox::spill::screenshot
