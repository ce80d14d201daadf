#include "gridbox/solver.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "spill/solver/solve.hpp"

namespace gridbox::solver {
namespace {

static_assert(static_cast<int>(Start::Center) == static_cast<int>(spill::StartPosition::Center));

void require(bool condition, const std::string& rule) {
  if (!condition) throw std::invalid_argument("gridbox::solver::solve: " + rule);
}

/// Checks the board, and numbers its colours from 0 in order of first appearance. `colors` receives
/// the caller's value for each number.
spill::Board numbered(const Board& board, std::vector<int>& colors) {
  const auto fits = [](int side) { return side >= 1 && side <= spill::kMaxSide; };
  require(fits(board.width) && fits(board.height),
          "each side must be from 1 to " + std::to_string(spill::kMaxSide));
  require(std::ssize(board.cells) == board.width * board.height,
          "there must be width × height cells");
  require(board.start <= Start::Center, "there is no such start");

  spill::Board result{.width = board.width,
                      .height = board.height,
                      .cells = {},
                      .start = static_cast<spill::StartPosition>(board.start)};
  for (const int cell : board.cells) {
    const auto color = std::ranges::find(colors, cell) - colors.begin();
    if (color == std::ssize(colors)) {
      require(color < spill::kMaxColors,
              "there can be at most " + std::to_string(spill::kMaxColors) + " colours");
      colors.push_back(cell);
    }
    result.cells.push_back(static_cast<spill::Color>(color));
  }
  return result;
}

Solution solve_at(const Board& board, std::optional<int> start_cell, const Limits& limits) {
  const auto start = std::chrono::steady_clock::now();
  const auto is_late = [&] {
    return limits.time && std::chrono::steady_clock::now() - start >= *limits.time;
  };

  std::vector<int> colors;
  spill::Board puzzle = numbered(board, colors);
  puzzle.start_at = start_cell;
  const spill::Solution found =
      spill::solve(puzzle, {.memory_limit = limits.memory_bytes, .should_stop = is_late});
  Solution solution{.moves = {}, .lower_bound = found.lower_bound};
  for (const spill::Color move : found.moves) solution.moves.push_back(colors[move]);
  return solution;
}

}  // namespace

Solution solve(const Board& board, const Limits& limits) {
  return solve_at(board, std::nullopt, limits);
}

Solution solve_from(const Board& board, int row, int column, const Limits& limits) {
  const auto is_within = [](int place, int side) {
    return place >= 0 && place < std::min(side, spill::kMaxSide);
  };
  require(is_within(row, board.height) && is_within(column, board.width),
          "the start must be on the board");
  return solve_at(board, (row * std::min(board.width, spill::kMaxSide)) + column, limits);
}

}  // namespace gridbox::solver
