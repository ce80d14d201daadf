#include "spill/screenshot/bounds.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr int kLeastSide = 3;
constexpr int kMostRounds = 6;
constexpr std::size_t kPositionsPerSide = 5;
constexpr std::size_t kMostModels = 300;

/// A cell this close in colour to one of the board's may be part of the board.
constexpr double kKnownColorDistance = 34;
/// Adjacent cells this far apart in colour differ.
constexpr double kChangeDistance = 24;

// The scores of a cell inside the rectangle.
constexpr double kTileScore = 1;
constexpr double kFloodScore = 0.02;
constexpr double kPlainScore = -0.15;
constexpr double kForeignScore = -1;
// The scores of one cell's stretch of the outline.
constexpr double kNoEdgeScore = -0.5;
constexpr double kOnlyLineScore = -0.2;
// These are for each cell of a side's length.
constexpr double kSquareBonus = 0.35;
constexpr double kSureMargin = 0.22;

/// Scores rectangles of a lattice, by comparing their cells with those of a rectangle that is
/// probably on the board.
class RectangleScorer {
public:
  RectangleScorer(const CellSampler& sampler, const Lattice& lattice, const CellRectangle& known)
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
      const auto is_near = [model](ColorVector color) {
        return distance(color, model->color) < kKnownColorDistance;
      };
      if (std::ranges::count_if(colors, is_near) > 0.3 * std::ssize(colors)) {
        flood_colors_.push_back(model->color);
      }
    }
  }

  /// Returns the mean score of a row's or column's cells.
  [[nodiscard]] double line_score(const CellRectangle& line) {
    return sum_of_cells(line) / line.area();
  }

  [[nodiscard]] double sum_of_cells(const CellRectangle& part) {
    double sum = 0;
    for (const CellPosition cell : part.cells()) sum += cell_score(cell);
    return sum;
  }

  /// Returns the score of a rectangle's outline and shape.
  [[nodiscard]] double outline_score(const CellRectangle& board) {
    double sum = board.is_square() ? kSquareBonus * board.size().rows : 0;
    for (const Side side : kAllSides) {
      for (const CellPosition cell : board.last_line(side).cells()) {
        const auto [known, is_new] = edge_scores_.try_emplace({cell, side});
        if (is_new) known->second = edge_score(cell, side);
        sum += known->second;
      }
    }
    return sum;
  }

  /// Whether a cell looks like one of the board's.
  [[nodiscard]] bool is_known(CellPosition cell) {
    const auto [known, is_new] = is_known_.try_emplace(cell);
    if (!is_new) return known->second;
    const CellLook& look = sampler_->look_of(cell);
    const auto explains = [&](const CellLook* model) {
      return distance(look.color, model->color) < kKnownColorDistance &&
             sampler_->unexplained_share(look, model == &look ? CellLook{} : *model) < 0.25;
    };
    return known->second =
               look.is_visible() && (tiles_.contains(cell) || std::ranges::any_of(models_, explains));
  }

private:
  [[nodiscard]] double cell_score(CellPosition cell) {
    const auto [known, is_new] = cell_scores_.try_emplace(cell);
    if (!is_new) return known->second;
    if (!is_known(cell)) return known->second = kForeignScore;
    const ColorVector color = sampler_->look_of(cell).color;
    const auto changes_towards = [&](Side side) {
      const CellPosition next = cell + step_towards(side);
      return is_known(next) && distance(color, sampler_->look_of(next).color) > kChangeDistance;
    };
    // The background beside a board differs from its neighbours in one direction only.
    const bool is_tile =
        tiles_.contains(cell) || ((changes_towards(Side::Left) || changes_towards(Side::Right)) &&
                                  (changes_towards(Side::Top) || changes_towards(Side::Bottom)));
    const bool is_flood = std::ranges::any_of(flood_colors_, [color](ColorVector flood) {
      return distance(color, flood) < kKnownColorDistance;
    });
    const double plain_score = is_flood ? kFloodScore : kPlainScore;
    return known->second = is_tile ? kTileScore : plain_score;
  }

  [[nodiscard]] double edge_score(CellPosition cell, Side side) const {
    const Point outwards = (cell + step_towards(side)).center() - cell.center();
    const auto color_at = [&](double depth) {
      return sampler_->color_at(cell.center() + (outwards * (0.5 + depth)));
    };
    const CellLook& look = sampler_->look_of(cell);
    const auto differs_at = [&](double depth) {
      const std::optional<ColorVector> color = color_at(depth);
      return !color || distance(*color, look.color) > 0.6 * sampler_->tolerance();
    };
    if (!color_at(-0.15)) return kOnlyLineScore;
    if (differs_at(0.15) && differs_at(0.3)) return 0;
    return differs_at(0) || differs_at(0.07) || differs_at(0.15) ? kOnlyLineScore : kNoEdgeScore;
  }

  const CellSampler* sampler_;
  std::set<CellPosition> tiles_;
  std::vector<const CellLook*> models_;  ///< Some cells of each of the board's colours.
  std::vector<ColorVector> flood_colors_;
  std::map<CellPosition, bool> is_known_;
  std::map<CellPosition, double> cell_scores_;
  std::map<std::pair<CellPosition, Side>, double> edge_scores_;
};

/// Returns the best numbers of lines to add on one side, while the other sides stay.
std::vector<int> best_moves(RectangleScorer& scorer, const CellRectangle& board, Side side) {
  std::vector<std::pair<double, int>> moves{{scorer.outline_score(board), 0}};
  double sum = 0;
  for (int lines = -1; board.depth_from(side) + lines >= 2; --lines) {
    sum -= scorer.sum_of_cells(board.grown(side, lines + 1).last_line(side));
    moves.emplace_back(sum + scorer.outline_score(board.grown(side, lines)), lines);
    if (sum < -3 * board.last_line(side).area()) break;
  }
  sum = 0;
  for (int lines = 1; board.depth_from(side) + lines <= kMaxSide + 1; ++lines) {
    const CellRectangle larger = board.grown(side, lines);
    sum += scorer.sum_of_cells(larger.last_line(side));
    moves.emplace_back(sum + scorer.outline_score(larger), lines);
    if (scorer.line_score(larger.last_line(side)) < -0.7) break;
  }
  std::ranges::sort(moves, std::greater{});
  std::vector<int> best;
  for (std::size_t i = 0; i < std::min(moves.size(), kPositionsPerSide); ++i) {
    best.push_back(moves[i].second);
  }
  return best;
}

struct ScoredRectangle {
  CellRectangle cells;
  double score = 0;
};

/// Scores each combination of the sides' best positions, and returns them with the best first.
std::vector<ScoredRectangle> rank_rectangles(RectangleScorer& scorer, const CellRectangle& board) {
  std::vector<ScoredRectangle> ranked{{.cells = board, .score = 0}};
  for (const Side side : kAllSides) {
    const std::vector<int> moves = best_moves(scorer, board, side);
    for (const auto& [cells, score] : std::exchange(ranked, {})) {
      for (const int lines : moves) {
        const CellRectangle moved = cells.grown(side, lines);
        if (moved.depth_from(side) < 2) continue;
        double change = 0;
        for (int i = std::min(lines, 0) + 1; i <= std::max(lines, 0); ++i) {
          change += scorer.sum_of_cells(cells.grown(side, i).last_line(side));
        }
        ranked.push_back({.cells = moved, .score = score + (lines < 0 ? -change : change)});
      }
    }
  }
  for (auto& [cells, score] : ranked) score += scorer.outline_score(cells);
  std::ranges::sort(ranked, std::greater{}, &ScoredRectangle::score);
  return ranked;
}

/// Returns how many lines further out one side of `other` is than that of `board`.
int lines_beyond(const CellRectangle& board, const CellRectangle& other, Side side) {
  const auto [column, row] = step_towards(side);
  const CellRectangle from = board.last_line(side);
  const CellRectangle to = other.last_line(side);
  return (column * (to.left - from.left)) + (row * (to.top - from.top));
}

std::vector<Doubt> close_calls(std::span<const ScoredRectangle> ranked) {
  const auto& [board, best_score] = ranked.front();
  std::vector<Doubt> doubts;
  for (const Side side : kAllSides) {
    const auto rival = std::ranges::find_if(ranked, [&](const ScoredRectangle& other) {
      return lines_beyond(board, other.cells, side) != 0;
    });
    if (rival == ranked.end()) continue;
    if (best_score - rival->score > kSureMargin * board.last_line(side).area()) continue;
    const bool is_larger = lines_beyond(board, rival->cells, side) > 0;
    doubts.push_back(
        {.kind = is_larger ? DoubtKind::MissingLine : DoubtKind::ExtraLine, .side = side});
  }
  return doubts;
}

/// Extends a board over something that lies across it, such as a notification, if it goes on beyond.
CellRectangle reach_past_cover(RectangleScorer& scorer, CellRectangle board) {
  constexpr int kDeepestCover = 8;
  for (const Side side : kAllSides) {
    if (board.is_square() || board.last_line(side).area() < board.depth_from(side)) continue;
    for (int lines = kDeepestCover; lines > 1; --lines) {
      if (scorer.line_score(board.grown(side, lines).last_line(side)) < 0.5) continue;
      board = board.grown(side, lines);
      break;
    }
  }
  return board;
}

}  // namespace

std::optional<BoardBounds> find_bounds(const CellSampler& sampler, const Lattice& lattice,
                                       const CellRectangle& start) {
  BoardBounds bounds{.cells = start, .doubts = {}};
  for (int round = 0; round < kMostRounds; ++round) {
    RectangleScorer scorer(sampler, lattice, bounds.cells);
    const std::vector<ScoredRectangle> ranked = rank_rectangles(scorer, bounds.cells);
    if (ranked.empty()) return std::nullopt;
    const CellRectangle before = bounds.cells;
    bounds = {.cells = ranked.front().cells, .doubts = close_calls(ranked)};
    if (bounds.cells != before) continue;
    bounds.cells = reach_past_cover(scorer, bounds.cells);
    break;
  }
  const auto [columns, rows] = bounds.cells.size();
  if (std::min(columns, rows) < kLeastSide) return std::nullopt;
  return bounds;
}

}  // namespace gridbox::spill::screenshot
