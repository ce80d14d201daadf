#include "spill/screenshot/lighting.hpp"

#include "spill/screenshot/least_squares.hpp"
#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// Cells this far apart are compared in each round. The nearest come first, because the light
/// differs least between them.
constexpr std::array kPairDistances{1, 2, 2, 3, 3};
constexpr double kMostPairDifference = 40;
/// A pair that differs by this much has half the weight of an equal pair.
constexpr double kPairScale = 16;
constexpr double kHalvesWeight = 1.5;
constexpr int kMostNodesPerSide = 10;
constexpr double kCellsPerNode = 1.1;
constexpr double kSmoothness = 5000;
constexpr double kStiffness = 50;

constexpr std::array kAxes{&Point::x, &Point::y};

/// A colour that was seen at a place on the board.
struct SeenColor {
  Point place;
  ColorVector color;
};

/// A cell's colour, and those of its two halves along each axis.
struct SeenCell {
  SeenColor whole;
  std::array<std::array<SeenColor, 2>, 2> halves;
};

/// The least-squares problem for the two fields. Each field is interpolated between the nodes of a
/// coarse grid. The unknowns are the gain and the haze at each node, and then those of the shading
/// that every tile has between its halves, across and down.
class LightProblem {
public:
  explicit LightProblem(BoardSize cells)
      : cells_(cells),
        across_(nodes_for(cells.columns)),
        down_(nodes_for(cells.rows)),
        problem_(shading_unknown(kAxes.size())) {
    for (int unknown = 0; unknown < shading_unknown(kAxes.size()); ++unknown) {
      problem_.add_prior(unknown, 0, kStiffness);
    }
    for (int unknown = 0; unknown < shading_unknown(0); ++unknown) {
      const int node = unknown / 2;
      if (node % across_ > 0) keep_alike(unknown, unknown - 2);
      if (node >= across_) keep_alike(unknown, unknown - (2 * across_));
    }
  }

  /// Adds the equations that make two colours the same. If they are the halves of a cell, `axis`
  /// says along which axis.
  void add_pair(const SeenColor& first, const SeenColor& second, std::optional<std::size_t> axis) {
    const double difference = distance(first.color, second.color);
    if (difference > kMostPairDifference) return;
    const double ratio = difference * difference / (kPairScale * kPairScale);
    const double weight = (axis ? kHalvesWeight : 1) / (1 + (ratio * ratio));

    // The nodes' shares in the difference of each field between the two places.
    std::vector<LeastSquares::Term>& shares = scratch_;
    shares.clear();
    for (const auto& [seen, sign] : {std::pair(&first, 1.0), std::pair(&second, -1.0)}) {
      for (const auto [unknown, share] : around(seen->place)) {
        const auto known = std::ranges::find(shares, unknown, &LeastSquares::Term::unknown);
        (known == shares.end() ? shares.emplace_back(unknown, 0.0) : *known).factor += sign * share;
      }
    }
    if (axis) shares.push_back({.unknown = shading_unknown(*axis), .factor = 1});

    const ColorVector mean = mix(first.color, second.color, 0.5);
    for (const auto channel : {&ColorVector::red, &ColorVector::green, &ColorVector::blue}) {
      terms_.clear();
      for (const auto [unknown, share] : shares) {
        terms_.push_back({.unknown = unknown, .factor = share * mean.*channel});
        terms_.push_back({.unknown = unknown + 1, .factor = share * (255 - mean.*channel)});
      }
      problem_.add(terms_, second.color.*channel - first.color.*channel, weight);
    }
  }

  /// Solves the problem, and corrects the cells.
  void correct(std::span<SeenCell> cells) const {
    const std::vector<double> fields = problem_.solve();
    const auto correct_one = [&](SeenColor& seen) {
      const ColorVector color = seen.color;
      for (const auto [unknown, share] : around(seen.place)) {
        seen.color = seen.color + (color * (share * fields[unknown])) +
                     ((kWhite - color) * (share * fields[unknown + 1]));
      }
    };
    for (SeenCell& cell : cells) {
      correct_one(cell.whole);
      for (auto& halves : cell.halves) std::ranges::for_each(halves, correct_one);
    }
  }

private:
  static int nodes_for(int cells) {
    return std::clamp(static_cast<int>(cells / kCellsPerNode) + 1, 2, kMostNodesPerSide);
  }

  [[nodiscard]] int shading_unknown(std::size_t axis) const {
    return 2 * ((across_ * down_) + static_cast<int>(axis));
  }

  void keep_alike(int unknown, int other) {
    const std::array<LeastSquares::Term, 2> difference{
        {{.unknown = unknown, .factor = 1}, {.unknown = other, .factor = -1}}};
    problem_.add(difference, 0, kSmoothness);
  }

  /// Returns the gain's unknowns at the four nodes around a place, with their shares.
  [[nodiscard]] std::array<LeastSquares::Term, 4> around(Point place) const {
    const double x = place.x * (across_ - 1) / cells_.columns;
    const double y = place.y * (down_ - 1) / cells_.rows;
    const int node = (static_cast<int>(y) * across_) + static_cast<int>(x);
    const double right = x - std::floor(x);
    const double below = y - std::floor(y);
    return {{{.unknown = 2 * node, .factor = (1 - right) * (1 - below)},
             {.unknown = 2 * (node + 1), .factor = right * (1 - below)},
             {.unknown = 2 * (node + across_), .factor = (1 - right) * below},
             {.unknown = 2 * (node + across_ + 1), .factor = right * below}}};
  }

  BoardSize cells_;
  int across_;
  int down_;
  LeastSquares problem_;
  std::vector<LeastSquares::Term> scratch_;
  std::vector<LeastSquares::Term> terms_;
};

SeenCell split_into_halves(const LitCell& cell, Point center) {
  SeenCell seen{.whole = {.place = center, .color = cell.color}, .halves = {}};
  for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
    const auto half_at = [&](double offset) {
      SeenColor half{.place = center, .color = cell.color + (cell.slopes[axis] * offset)};
      half.place.*kAxes[axis] += offset;
      return half;
    };
    seen.halves[axis] = {half_at(-0.25), half_at(0.25)};
  }
  return seen;
}

void correct_once(std::span<SeenCell> cells, BoardSize size, int reach) {
  const CellRectangle board{.right = size.columns, .bottom = size.rows};
  const std::vector<CellPosition> offsets =
      CellRectangle{.left = -reach, .top = 0, .right = reach + 1, .bottom = reach + 1}.cells();
  LightProblem problem(size);
  // A sample of a large board's cells is enough. An odd stride visits all of its columns.
  for (int i = 0; i < board.area(); i += 1 + (2 * (board.area() / 800))) {
    for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
      problem.add_pair(cells[i].halves[axis][0], cells[i].halves[axis][1], axis);
    }
    for (const CellPosition offset : offsets) {
      const CellPosition other =
          offset + CellPosition{.column = i % size.columns, .row = i / size.columns};
      if (!board.contains(other) || board.index_of(other) <= i) continue;
      problem.add_pair(cells[i].whole, cells[board.index_of(other)].whole, std::nullopt);
    }
  }
  problem.correct(cells);
}

/// Measures how loosely some colours cluster, by the distance from each to its third nearest.
double scatter_of(std::span<const ColorVector> colors) {
  constexpr std::size_t kMostCompared = 200;
  std::vector<ColorVector> chosen;
  for (std::size_t i = 0; i < colors.size(); i += 1 + (2 * (colors.size() / (2 * kMostCompared)))) {
    chosen.push_back(colors[i]);
  }
  const double third = 3.5 / static_cast<double>(chosen.size());
  double sum = 0;
  for (const ColorVector color : chosen) {
    sum += std::min(kMostPairDifference, quantile(chosen, third, [color](ColorVector other) {
                      return distance(color, other);
                    }));
  }
  return sum;
}

}  // namespace

std::vector<ColorVector> even_out_light(std::span<const LitCell> cells, BoardSize size) {
  std::vector<SeenCell> seen;
  for (const CellPosition cell :
       CellRectangle{.right = size.columns, .bottom = size.rows}.cells()) {
    seen.push_back(split_into_halves(cells[seen.size()], cell.center()));
  }
  for (const int reach : kPairDistances) correct_once(seen, size, reach);
  std::vector<ColorVector> colors(seen.size());
  std::ranges::transform(seen, colors.begin(), [](const SeenCell& one) { return one.whole.color; });

  // Tiles that are shaded differently in each colour can pass for uneven light.
  std::vector<ColorVector> unchanged(cells.size());
  std::ranges::transform(cells, unchanged.begin(), &LitCell::color);
  return scatter_of(colors) < scatter_of(unchanged) ? colors : unchanged;
}

}  // namespace gridbox::spill::screenshot
