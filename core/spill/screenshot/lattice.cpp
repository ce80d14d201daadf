#include "spill/screenshot/lattice.hpp"

#include <algorithm>
#include <complex>
#include <functional>
#include <set>

#include "spill/rules/board.hpp"
#include "spill/screenshot/grid_fit.hpp"
#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr std::size_t kMostBlobs = 6000;
constexpr int kMostLatticeSeeds = 24;
constexpr std::size_t kMostLattices = 4;
constexpr std::size_t kLeastTiles = 3;
/// The distances from the seed, in cells, within which blobs are fitted in each round.
constexpr std::array kGrowthRadii{2.5, 4.5, 7.5, 12.0, 20.0, 35.0, 60.0, 1.0 * kMaxSide};
/// How far a blob may be from a cell's centre, in cells.
constexpr double kMostOffCenter = 0.2;
/// What a cell without a blob costs a rectangle, if one with a blob adds 1. It is less if the blobs
/// are sparse.
constexpr double kEmptyCellCost = 0.15;
constexpr double kUsualPitchPerExtent = 1.08;

bool are_within(double a, double b, double ratio) { return a < ratio * b && b < ratio * a; }

/// A guess at a lattice: a blob, and the step from it to the next cell across.
struct LatticeSeed {
  int blob = 0;
  Point across;
  double promise = 0;  ///< Seeds are tried in the order of this.
};

/// Returns the step to the next cell across if two blobs could be adjacent tiles.
std::optional<Point> step_between(const Blob& a, const Blob& b) {
  Point step = b.center - a.center;
  if (std::abs(step.y) > std::abs(step.x)) {
    step = Point{.x = step.y, .y = -step.x} * (a.extent.x / a.extent.y);
  }
  const double cells = step.length() / a.extent.x;
  if (cells < 0.9 || cells > 1.9 || std::abs(step.y) > 0.5 * std::abs(step.x)) return std::nullopt;
  return step * (step.x < 0 ? -1 : 1);
}

/// Returns the step to the next cell across if two blobs could be tiles that touch their
/// neighbours, and are a few cells apart.
std::optional<Point> step_towards_distant(const Blob& a, const Blob& b) {
  const Point offset = b.center - a.center;
  const std::complex<double> cells(std::round(offset.x / a.extent.x / kUsualPitchPerExtent),
                                   std::round(offset.y / a.extent.y / kUsualPitchPerExtent));
  if (std::norm(cells) == 0) return std::nullopt;
  const std::complex<double> step =
      std::complex(offset.x, offset.y * a.extent.x / a.extent.y) / cells;
  return Point{.x = step.real(), .y = step.imag()};
}

/// Returns the other blobs of a blob's size that are within a few cells, the nearest first. The
/// blobs are sorted from the top down.
std::vector<const Blob*> alike_nearby(std::span<const Blob> blobs, const Blob& blob) {
  const double reach = 4 * blob.size();
  const auto y_of = [](const Blob& one) { return one.center.y; };
  std::vector<const Blob*> alike;
  for (auto other = std::ranges::lower_bound(blobs, blob.center.y - reach, {}, y_of);
       other != blobs.end() && other->center.y < blob.center.y + reach; ++other) {
    if (std::abs(other->center.x - blob.center.x) < reach && &*other != &blob &&
        are_within(blob.extent.x, other->extent.x, 1.2) &&
        are_within(blob.extent.y, other->extent.y, 1.2)) {
      alike.push_back(&*other);
    }
  }
  std::ranges::sort(alike, {},
                    [&blob](const Blob* other) { return (other->center - blob.center).length(); });
  return alike;
}

/// Returns the seeds, the most promising first. Those have many large blobs of their size nearby.
std::vector<LatticeSeed> find_seeds(std::span<const Blob> blobs) {
  std::vector<LatticeSeed> seeds;
  for (int i = 0; i < std::ssize(blobs); ++i) {
    const Blob& blob = blobs[i];
    const std::vector<const Blob*> alike = alike_nearby(blobs, blob);
    if (alike.empty()) continue;
    double promise = static_cast<double>(alike.size()) * blob.size();
    std::optional<Point> step;
    for (const Blob* other : alike) step = step ? step : step_between(blob, *other);
    if (!step) {
      step = step_towards_distant(blob, *alike.front());
      promise *= 0.3;
    }
    if (step) seeds.push_back({.blob = i, .across = *step, .promise = promise});
  }
  std::ranges::sort(seeds, std::greater{}, &LatticeSeed::promise);
  return seeds;
}

/// Returns the rectangle that is fullest of tiles, by Kadane's algorithm for each pair of rows.
CellRectangle fullest_rectangle(const std::set<CellPosition>& tiles) {
  const auto [top, bottom] = std::ranges::minmax(tiles, {}, &CellPosition::row);
  const CellRectangle all{.left = tiles.begin()->column,
                          .top = top.row,
                          .right = tiles.rbegin()->column + 1,
                          .bottom = bottom.row + 1};
  std::vector<double> scores(all.area(),
                             -std::min(kEmptyCellCost, 0.5 * std::ssize(tiles) / all.area()));
  for (const CellPosition tile : tiles) scores[all.index_of(tile)] = 1;

  CellRectangle best;
  double most = 0;
  for (int first = all.top; first < all.bottom; ++first) {
    std::vector<double> sums(all.size().columns);
    for (int row = first; row < all.bottom; ++row) {
      double run = 0;
      for (int left = all.left, column = all.left; column < all.right; ++column) {
        sums[column - all.left] += scores[all.index_of({.column = column, .row = row})];
        if (run <= 0) left = column;
        run = std::max(run, 0.0) + sums[column - all.left];
        if (run <= most) continue;
        most = run;
        best = {.left = left, .top = first, .right = column + 1, .bottom = row + 1};
      }
    }
  }
  return best;
}

/// A blob that lies at the centre of a cell.
struct PlacedBlob {
  int blob = 0;
  CellPosition cell;
  double error = 0;  ///< Its distance from the centre, in cells.
};

/// Fits a lattice to the blobs around a seed.
class LatticeGrower {
public:
  LatticeGrower(std::span<const Blob> blobs, const LatticeSeed& seed) : blobs_(blobs) {
    const Blob& blob = blobs[seed.blob];
    const Point across = seed.across;
    const Point down = Point{.x = -across.y, .y = across.x} * (blob.extent.y / blob.extent.x);
    const Point origin = blob.center - ((across + down) * 0.5);
    to_pixels_ = Homography({across.x, down.x, origin.x, across.y, down.y, origin.y, 0, 0, 1});
    fill_ = blob.size() / to_pixels_.scale_at({});
    for (int i = 0; i < std::ssize(blobs); ++i) {
      if (are_within(blob.size(), blobs[i].size(), 1.7)) similar_.push_back(i);
    }

    for (const double radius : kGrowthRadii) {
      const std::size_t before = placed_.size();
      fit_within(radius, kMostOffCenter);
      if (radius > 10 && placed_.size() <= before) break;
    }
    // Buttons and text can lie on the lattice by chance, but seldom as exactly as the tiles do.
    const double usual_error = quantile(placed_, 0.5, &PlacedBlob::error);
    fit_within(kMaxSide, std::clamp(3 * usual_error, 0.07, kMostOffCenter));
  }

  [[nodiscard]] const Homography& to_pixels() const { return to_pixels_; }
  [[nodiscard]] const std::vector<PlacedBlob>& placed() const { return placed_; }
  [[nodiscard]] const CellRectangle& core() const { return core_; }

private:
  void fit_within(double radius, double most_error) {
    const Homography to_cells = to_pixels_.inverse();
    std::vector<GridConstraint> constraints;
    placed_.clear();
    for (const int i : similar_) {
      const Blob& blob = blobs_[i];
      const Point at = to_cells(blob.center);
      if (!(at.length() < radius + 1)) continue;
      const CellPosition cell{.column = static_cast<int>(std::floor(at.x)),
                              .row = static_cast<int>(std::floor(at.y))};
      const double error = (at - cell.center()).length();
      if (error > most_error || !are_within(blob.size() / to_pixels_.scale_at(at), fill_, 1.25)) {
        continue;
      }
      placed_.push_back({.blob = i, .cell = cell, .error = error});
    }
    if (placed_.empty()) return;

    // Blobs outside the board would bend the lattice towards themselves.
    std::set<CellPosition> cells;
    for (const PlacedBlob& one : placed_) cells.insert(one.cell);
    core_ = fullest_rectangle(cells);
    std::erase_if(placed_, [this](const PlacedBlob& one) { return !core_.contains(one.cell); });
    for (const PlacedBlob& one : placed_) {
      for (const auto axis : {&Point::x, &Point::y}) {
        constraints.push_back({.pixel = blobs_[one.blob].center,
                               .axis = axis,
                               .coordinate = one.cell.center().*axis});
      }
    }
    to_pixels_ = fit_grid(constraints, to_pixels_);
  }

  std::span<const Blob> blobs_;
  std::vector<int> similar_;  ///< The blobs of roughly the seed's size.
  double fill_ = 1;           ///< The seed's size, in cells.
  Homography to_pixels_;
  std::vector<PlacedBlob> placed_;
  CellRectangle core_;
};

/// A single row of blobs is buttons or text, and a few that are far apart line up by chance.
bool may_be_board(const CellRectangle& core, std::size_t tiles) {
  const auto [columns, rows] = core.size();
  const int most_cells_per_tile = core.area() <= 400 || tiles >= 40 ? 50 : 20;
  return tiles >= kLeastTiles && std::min(columns, rows) > 1 &&
         static_cast<int>(tiles) * most_cells_per_tile >= core.area();
}

}  // namespace

std::vector<Lattice> find_lattices(std::span<const Blob> all_blobs) {
  std::vector<Blob> blobs(all_blobs.begin(), all_blobs.end());
  std::ranges::sort(blobs, std::greater{}, &Blob::size);
  blobs.resize(std::min(blobs.size(), kMostBlobs));
  std::ranges::sort(blobs, {}, [](const Blob& blob) { return blob.center.y; });

  std::vector<Lattice> lattices;
  std::vector<bool> is_used(blobs.size());
  int tried = 0;
  for (const LatticeSeed& seed : find_seeds(blobs)) {
    if (is_used[seed.blob]) continue;
    if (++tried > kMostLatticeSeeds) break;
    const LatticeGrower grown(blobs, seed);
    std::set<CellPosition> tiles;
    for (const PlacedBlob& placed : grown.placed()) {
      is_used[placed.blob] = true;
      tiles.insert(placed.cell);
    }
    if (!may_be_board(grown.core(), tiles.size())) continue;
    lattices.push_back({.to_pixels = grown.to_pixels(),
                        .tiles = {tiles.begin(), tiles.end()},
                        .core = grown.core()});
  }

  std::ranges::sort(lattices, std::greater{}, &Lattice::strength);
  // A tile with a border is two blobs, one inside the other, and each gives the same lattice.
  const auto are_twins = [](const Lattice& a, const Lattice& b) {
    const Point apart =
        a.to_pixels(a.tiles.front().center()) - b.to_pixels(b.tiles.front().center());
    return are_within(a.strength(), b.strength(), 1.05) &&
           apart.length() < 0.15 * a.to_pixels.scale_at({});
  };
  lattices.erase(std::ranges::unique(lattices, are_twins).begin(), lattices.end());
  lattices.resize(std::min(lattices.size(), kMostLattices));
  return lattices;
}

}  // namespace gridbox::spill::screenshot
