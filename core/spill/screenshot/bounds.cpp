#include "spill/screenshot/bounds.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "spill/screenshot/rectangle_scorer.hpp"
#include "spill/screenshot/surroundings.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr int kLeastSide = 3;
constexpr int kMostRounds = 6;
constexpr std::size_t kPositionsPerSide = 5;
/// A side is sure if any other place for it scores this much less, for each cell of its length.
constexpr double kSureMargin = 0.22;

/// Returns the longest side that is tried. A lattice of few tiles is often only noise, and
/// following it across the whole picture would be slow. One side more than the limit shows a board
/// to be over it.
int longest_side(const Lattice& lattice) {
  return std::min(kMaxSide + 1, 24 + static_cast<int>(lattice.tiles.size()));
}

/// Returns the best numbers of lines to add on one side, while the other sides stay.
std::vector<int> best_moves(RectangleScorer& scorer, const CellRectangle& board, Side side,
                            int longest) {
  std::vector<std::pair<double, int>> moves{{scorer.outline_score(board), 0}};
  double sum = 0;
  for (int lines = -1; board.depth_from(side) + lines >= 2; --lines) {
    sum -= scorer.sum_of_cells(board.grown(side, lines + 1).last_line(side));
    moves.emplace_back(sum + scorer.outline_score(board.grown(side, lines)), lines);
    if (sum < -3 * board.last_line(side).area()) break;
  }
  sum = 0;
  int plain_lines = 0;
  for (int lines = 1; board.depth_from(side) + lines <= longest; ++lines) {
    const CellRectangle larger = board.grown(side, lines);
    sum += scorer.sum_of_cells(larger.last_line(side));
    moves.emplace_back(sum + scorer.outline_score(larger), lines);
    const double line_score = scorer.line_score(larger.last_line(side));
    if (line_score < -0.7) break;
    if (line_score > -0.2) plain_lines = lines;
  }
  std::ranges::sort(moves, std::greater{});
  std::vector<int> best;
  for (std::size_t i = 0; i < std::min(moves.size(), kPositionsPerSide); ++i) {
    best.push_back(moves[i].second);
  }
  // A flood along two sides only scores well once both of them have moved to its edge.
  if (std::ranges::count(best, plain_lines) == 0) best.push_back(plain_lines);
  return best;
}

struct ScoredRectangle {
  CellRectangle cells;
  double score = 0;
};

/// Scores each combination of the sides' best positions, and returns them with the best first.
std::vector<ScoredRectangle> rank_rectangles(RectangleScorer& scorer, const CellRectangle& board,
                                             int longest) {
  std::vector<ScoredRectangle> ranked{{.cells = board, .score = 0}};
  for (const Side side : kAllSides) {
    const std::vector<int> moves = best_moves(scorer, board, side, longest);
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

/// Whether a side has tiles of several colours. If they all go on past it, they are only wider than
/// the others, as when an app gives the spare pixels to its last column.
bool is_mixed(const CellSampler& sampler, const CellRectangle& line) {
  const std::vector<CellPosition> cells = line.cells();
  int changes = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (distance(sampler.look_of(cells[i - 1]).color, sampler.look_of(cells[i]).color) >
        sampler.tolerance()) {
      ++changes;
    }
  }
  return 3 * changes > line.area();
}

std::vector<Doubt> close_calls(const CellSampler& sampler, RectangleScorer& scorer,
                               std::span<const ScoredRectangle> ranked) {
  const auto& [board, best_score] = ranked.front();
  std::vector<Doubt> doubts;
  for (const Side side : kAllSides) {
    if (scorer.open_share(board, side) > 0.8 && !is_mixed(sampler, board.last_line(side))) {
      doubts.push_back({.kind = DoubtKind::MissingLine, .side = side});
      continue;
    }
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

/// Extends a board over something that lies across it, such as a notification, if it goes on
/// beyond.
CellRectangle reach_past_cover(RectangleScorer& scorer, CellRectangle board) {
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

/// Moves the sides of a rectangle until its score is the best, relearning the colours as it goes.
BoardBounds improve(const CellSampler& sampler, const Lattice& lattice,
                    const CellRectangle& start) {
  BoardBounds bounds{.cells = start, .doubts = {}};
  for (int round = 0; round < kMostRounds; ++round) {
    RectangleScorer scorer(sampler, lattice, bounds.cells);
    const std::vector<ScoredRectangle> ranked =
        rank_rectangles(scorer, bounds.cells, longest_side(lattice));
    if (ranked.empty()) break;
    const CellRectangle before = bounds.cells;
    bounds = {.cells = ranked.front().cells, .doubts = close_calls(sampler, scorer, ranked)};
    if (bounds.cells != before) continue;
    bounds.cells = reach_past_cover(scorer, bounds.cells);
    break;
  }
  return bounds;
}

/// Adds lines on each side that cuts through large patches, whatever their colours. Late in a game
/// the core may lack some of the colours, and the floods have no tiles to score for.
CellRectangle follow_large_patches(const CellSampler& sampler, const Lattice& lattice,
                                   CellRectangle board) {
  RectangleScorer scorer(sampler, lattice, board);
  const auto is_plain = [&sampler](CellPosition cell) {
    const CellLook& look = sampler.look_of(cell);
    return look.is_visible() && look.marked_share < 0.25;
  };
  for (CellRectangle before; before != board;) {
    before = board;
    for (const Side side : kAllSides) {
      if (board.depth_from(side) >= longest_side(lattice) || scorer.open_share(board, side) < 0.4) {
        continue;
      }
      const CellRectangle line = board.grown(side, 1).last_line(side);
      if (10 * std::ranges::count_if(line.cells(), is_plain) >= 8 * line.area()) {
        board = board.grown(side, 1);
      }
    }
  }
  return board;
}

}  // namespace

std::optional<BoardBounds> find_bounds(const CellSampler& sampler, const Lattice& lattice,
                                       const CellRectangle& start) {
  BoardBounds bounds = improve(sampler, lattice, start);
  if (!bounds.doubts.empty()) {
    const CellRectangle larger = follow_large_patches(sampler, lattice, bounds.cells);
    if (larger != bounds.cells && larger.is_square()) {
      BoardBounds other = improve(sampler, lattice, larger);
      if (other.cells == larger && other.doubts.empty()) bounds = std::move(other);
    }
  }
  const auto [columns, rows] = bounds.cells.size();
  if (std::min(columns, rows) < kLeastSide) return std::nullopt;
  return bounds;
}

}  // namespace gridbox::spill::screenshot
