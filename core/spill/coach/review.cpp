#include "spill/coach/review.hpp"

#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "spill/rules/flood.hpp"

namespace gridbox::spill {

GameReview::GameReview(Board board, Moves moves, const Solution& par)
    : board_(std::move(board)), moves_(std::move(moves)), positions_(moves_.size() + 1) {
  Flood flood(board_);
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    positions_[move + 1].after_idle_move = flood.gain(moves_[move]) == 0;
    flood.play(moves_[move]);
  }
  learn(0, par);
  if (flood.complete()) learn(static_cast<int>(moves_.size()), {});
}

std::optional<Board> GameReview::question() const {
  const std::optional<int> position = next_to_ask();
  if (!position) return std::nullopt;
  return Flood(board_, std::span(moves_).first(*position)).snapshot();
}

void GameReview::answer(const Solution& solution) {
  if (const std::optional<int> position = next_to_ask()) learn(*position, solution);
}

MoveVerdict GameReview::verdict(int move) const {
  if (positions_[move + 1].after_idle_move || better(move)) return MoveVerdict::Lost;
  const std::optional<Solution>& before = positions_[move].finish;
  const std::optional<Solution>& after = positions_[move + 1].finish;
  return before && after && after->length() < before->lower_bound ? MoveVerdict::Best
                                                                  : MoveVerdict::Unproved;
}

std::optional<Color> GameReview::better(int move) const {
  const std::optional<Solution>& before = positions_[move].finish;
  const std::optional<Solution>& after = positions_[move + 1].finish;
  if (!before || !after || after->lower_bound < before->length()) return std::nullopt;
  return before->moves.front();
}

std::optional<MoveComparison> GameReview::compare(int move) const {
  const std::optional<Solution>& before = positions_[move].finish;
  const std::optional<Solution>& after = positions_[move + 1].finish;
  if (!before || !after || !better(move)) return std::nullopt;
  return MoveComparison::of(before->moves, moves_[move], after->moves);
}

Moves GameReview::better_line(int move) const {
  const std::optional<MoveComparison> comparison =
      move < std::ssize(moves_) ? compare(move) : std::nullopt;
  return comparison ? comparison->best : Moves{};
}

Flood GameReview::position(int move, int better_moves) const {
  Flood flood(board_, std::span(moves_).first(move));
  const Moves better = better_line(move);
  for (const Color color : std::span(better).first(better_moves)) flood.play(color);
  return flood;
}

std::optional<int> GameReview::losing_move(std::optional<int> limit) const {
  for (int move = 0; limit && move < std::ssize(moves_); ++move) {
    const std::optional<Solution>& before = finish(move);
    if (before && better(move) && move + before->length() == *limit) return move;
  }
  return std::nullopt;
}

std::vector<int> GameReview::main_mistakes(std::optional<int> limit) const {
  constexpr std::size_t kMost = 3;
  const int losing = losing_move(limit).value_or(static_cast<int>(moves_.size()));
  std::set<std::tuple<bool, bool, bool, int>> ranked;
  Flood flood(board_);
  for (int move = 0; move < std::ssize(moves_); ++move) {
    if (const std::optional<MoveComparison> comparison = compare(move)) {
      const bool lacks_reason = explain_mistake(flood, *comparison).idea == MistakeReason::None;
      ranked.emplace(move != losing, move > losing, lacks_reason, move);
    }
    flood.play(moves_[move]);
  }
  std::vector<int> mistakes;
  for (const auto& rank : ranked) {
    if (mistakes.size() < kMost) mistakes.push_back(std::get<int>(rank));
  }
  return mistakes;
}

std::optional<int> GameReview::next_to_ask() const {
  for (int index = static_cast<int>(positions_.size()) - 1; index >= 0; --index) {
    const PositionAnalysis& position = positions_[index];
    if (position.after_idle_move || (position.finish && position.finish->optimal())) continue;
    if (position.was_asked) break;
    return index;
  }
  return std::nullopt;
}

/// Stores a solution for a position. Later positions get the rest of it, for as long as the
/// player's moves followed it or absorbed nothing.
void GameReview::learn(int position, const Solution& finish) {
  positions_[position].finish = finish;
  positions_[position].was_asked = true;
  for (std::size_t move = position; move < moves_.size(); ++move) {
    const std::optional<Solution>& before = positions_[move].finish;
    PositionAnalysis& next = positions_[move + 1];
    if (next.was_asked) return;
    std::optional<Solution> rest =
        next.after_idle_move ? before : rest_of(before, std::span(moves_).subspan(move, 1));
    if (!rest || (next.finish && next.finish->optimal())) return;
    next.finish = std::move(rest);
  }
}

}  // namespace gridbox::spill
