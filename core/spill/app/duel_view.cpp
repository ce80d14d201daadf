#include "spill/app/duel_view.hpp"

#include <algorithm>

#include "spill/app/tiles.hpp"
#include "spill/duel/review.hpp"

namespace gridbox::spill::duel {
namespace {

Seat seat_of(Side side, Side near_side) { return side == near_side ? Seat::Near : Seat::Far; }

std::optional<Seat> turn_in(const Position& position, Side near_side) {
  if (position.is_over()) return std::nullopt;
  return seat_of(position.to_move(), near_side);
}

std::optional<Outcome> outcome_in(const Position& position, Side near_side) {
  if (!position.is_over()) return std::nullopt;
  return outcome_for(near_side, position.lead());
}

std::vector<CellView> view_cells(const Position& position, Side near_side) {
  const Board& board = position.board();
  std::vector<CellView> cells;
  cells.reserve(board.cells.size());
  for (const Color color : board.cells) {
    cells.push_back({.color = color, .depth = CellDisplay::kBeyond});
  }
  for (int color = 0; color < position.colors(); ++color) {
    for (const int cell : position.cells_taken_by(color)) cells[cell].depth = CellDisplay::kBorder;
  }
  for (const Side side : {Side::First, Side::Second}) {
    const auto is_owned = [&](int cell) { return position.owner(cell) == side; };
    for_each_distance(board, position.corner(side), is_owned, [&](int cell, int distance) {
      cells[cell].depth = distance;
      cells[cell].owner = seat_of(side, near_side);
    });
  }
  // Reversing the cells turns the board half-way round.
  if (near_side == Side::Second) std::ranges::reverse(cells);
  return cells;
}

}  // namespace

PositionView view_position(const Position& start, std::span<const Color> moves, Side near_side) {
  PositionView view{.width = start.board().width, .height = start.board().height};
  Position position = start;
  for (const Color color : moves) {
    const Seat by = seat_of(position.to_move(), near_side);
    view.last_move = {.by = by, .color = color, .taken = position.play(color)};
  }
  view.cells = view_cells(position, near_side);
  view.near = {.color = position.color(near_side), .area = position.area(near_side)};
  view.far = {.color = position.color(other(near_side)), .area = position.area(other(near_side))};
  view.gains.resize(position.colors());
  for (int color = 0; color < position.colors(); ++color) {
    if (position.can_pick(color)) view.gains[color] = position.cells_taken_by(color).size();
  }
  view.idle_moves_left = kMaxIdleMoves - position.idle_moves();
  view.turn = turn_in(position, near_side);
  view.outcome = outcome_in(position, near_side);
  return view;
}

DuelReviewView view_review(const Match& match, std::span<const Evaluation> evaluations, int step) {
  const Moves& moves = match.game.moves;
  DuelReviewView view{.step = step, .turning_move = turning_move(moves, evaluations)};
  for (const Evaluation& evaluation : evaluations) {
    view.leads.push_back(match.near_side == Side::First ? evaluation.lead : -evaluation.lead);
    if (!evaluation.is_exact) view.exact_from = static_cast<int>(view.leads.size());
  }
  for (int move = 0; move < match.move_count(); ++move) {
    const int cost = cost_of_move(moves, evaluations, move);
    view.moves.push_back({.by = seat_of(mover_of(move), match.near_side),
                          .color = moves[move],
                          .cost = cost,
                          .better = cost > 0 ? evaluations[move].move : std::nullopt});
  }
  return view;
}

MatchSummary summarize(const Match& match) {
  const Position position = match.game.position();
  return {match.setup(),
          match.friend_name,
          match.day,
          position.area(match.near_side),
          position.area(other(match.near_side)),
          turn_in(position, match.near_side),
          outcome_in(position, match.near_side),
          match.has_unsent_move()};
}

}  // namespace gridbox::spill::duel
