#include "spill/screenshot/rectangle_scorer.hpp"

#include <algorithm>

namespace gridbox::spill::screenshot {
namespace {

constexpr std::size_t kMostModels = 300;
constexpr std::size_t kManyTiles = 20;

/// A cell this close in colour to one of the board's may be part of the board.
constexpr double kKnownColorDistance = 34;
/// Adjacent cells this far apart in colour differ.
constexpr double kChangeDistance = 24;

// The scores of a cell inside the rectangle.
constexpr double kTileScore = 1;
constexpr double kFloodScore = 0.02;
constexpr double kPlainScore = -0.05;
constexpr double kForeignScore = -1;
// The scores of one cell's stretch of the outline.
constexpr double kNoEdgeScore = -0.8;
constexpr double kOnlyLineScore = -0.25;
/// This is for each cell of a side's length.
constexpr double kSquareBonus = 0.3;

/// Returns the cached value for a key, and computes it first if there is none.
template <class Key, class Value>
Value cached(std::map<Key, Value>& cache, const Key& key, auto compute) {
  const auto [entry, is_new] = cache.try_emplace(key);
  if (is_new) entry->second = compute();
  return entry->second;
}

bool is_known_color(ColorVector color, ColorVector known) {
  return distance(color, known) < kKnownColorDistance;
}

}  // namespace

RectangleScorer::RectangleScorer(const CellSampler& sampler, const Lattice& lattice,
                                 const CellRectangle& known)
    : sampler_(&sampler), tiles_(lattice.tiles.begin(), lattice.tiles.end()) {
  // The outermost line may be a row of buttons, with the background beside them.
  CellRectangle inner = known;
  for (const Side side : kAllSides) {
    if (inner.depth_from(side) > 5) inner = inner.grown(side, -1);
  }
  std::vector<ColorVector> colors;
  for (const CellPosition cell : inner.cells()) {
    const CellLook& look = sampler.look_of(cell);
    if (!look.is_visible()) continue;
    colors.push_back(look.color);
    const auto is_alike = [&](const CellLook* model) {
      return distance(model->color, look.color) < 8;
    };
    if (models_.size() < kMostModels && std::ranges::count_if(models_, is_alike) < 2) {
      models_.push_back(&look);
    }
  }
  for (const CellLook* model : models_) {
    const auto is_near = [model](ColorVector color) { return is_known_color(color, model->color); };
    const auto is_like_model = [&](CellPosition tile) {
      return is_near(sampler.look_of(tile).color);
    };
    // Late in a game the flood's colour may be on no single tile. Otherwise that marks a
    // background.
    if (10 * std::ranges::count_if(colors, is_near) > 3 * std::ssize(colors) &&
        (tiles_.size() < kManyTiles || std::ranges::any_of(tiles_, is_like_model))) {
      flood_colors_.push_back(model->color);
    }
  }
}

double RectangleScorer::sum_of_cells(const CellRectangle& part) {
  return cached(sums_, part, [&] {
    double sum = 0;
    for (const CellPosition cell : part.cells()) {
      sum += cached(cell_scores_, cell, [&] { return cell_score(cell); });
    }
    return sum;
  });
}

double RectangleScorer::outline_score(const CellRectangle& board) {
  double sum = board.is_square() ? kSquareBonus * board.size().rows : 0;
  for (const Side side : kAllSides) sum += side_score(board.last_line(side), side);
  return sum;
}

double RectangleScorer::open_share(const CellRectangle& board, Side side) {
  const CellRectangle line = board.last_line(side);
  return side_score(line, side) / (kNoEdgeScore * line.area());
}

/// Whether a cell looks like one of the board's.
bool RectangleScorer::is_known(CellPosition cell) {
  return cached(known_, cell, [&] {
    const CellLook& look = sampler_->look_of(cell);
    const auto explains = [&](const CellLook* model) {
      return is_known_color(look.color, model->color) &&
             sampler_->unexplained_share(look, model == &look ? CellLook{} : *model) < 0.25;
    };
    if (!look.is_visible()) return false;
    return tiles_.contains(cell) || (look.odd_rim < 0.45 && std::ranges::any_of(models_, explains));
  });
}

bool RectangleScorer::has_flood_color(CellPosition cell) const {
  return std::ranges::any_of(flood_colors_, [&](ColorVector flood) {
    return is_known_color(sampler_->look_of(cell).color, flood);
  });
}

double RectangleScorer::cell_score(CellPosition cell) {
  if (!is_known(cell)) return kForeignScore;
  const ColorVector color = sampler_->look_of(cell).color;
  const auto changes_towards = [&](Side side) {
    const CellPosition next = cell + step_towards(side);
    return is_known(next) && distance(color, sampler_->look_of(next).color) > kChangeDistance;
  };
  // The background beside a board differs from its neighbours in one direction only.
  if (tiles_.contains(cell) || ((changes_towards(Side::Left) || changes_towards(Side::Right)) &&
                                (changes_towards(Side::Top) || changes_towards(Side::Bottom)))) {
    return kTileScore;
  }
  return has_flood_color(cell) ? kFloodScore : kPlainScore;
}

double RectangleScorer::side_score(const CellRectangle& line, Side side) {
  return cached(side_scores_, {line, side}, [&] {
    double sum = 0;
    for (const CellPosition cell : line.cells()) {
      sum += cached(edge_scores_, {cell, side}, [&] { return edge_score(cell, side); });
    }
    return sum;
  });
}

double RectangleScorer::edge_score(CellPosition cell, Side side) const {
  const auto differs_at = [&](double depth) {
    const std::optional<ColorVector> color = sampler_->color_beyond(cell, side, depth);
    return !color || distance(*color, sampler_->look_of(cell).color) > 0.6 * sampler_->tolerance();
  };
  const bool is_cropped = !sampler_->color_beyond(cell, side, -0.15);
  if (is_cropped) return has_flood_color(cell) ? 0 : kOnlyLineScore;
  if (differs_at(0.15) && differs_at(0.3)) return 0;
  return differs_at(0) || differs_at(0.07) || differs_at(0.15) ? kOnlyLineScore : kNoEdgeScore;
}

}  // namespace gridbox::spill::screenshot
