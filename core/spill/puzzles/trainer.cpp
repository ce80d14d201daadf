#include "spill/puzzles/trainer.hpp"

#include <algorithm>
#include <cmath>

#include "spill/line.hpp"
#include "spill/puzzles/rating.hpp"
#include "spill/words.hpp"

namespace gridbox::spill::puzzles {
namespace {

using Turn = Trainer::Turn;

constexpr int kPuzzlesPerSlip = 3;
constexpr std::size_t kMostSlipsDue = 50;

// The most by which one result moves the rating. A new player's finds its level faster.
constexpr int kFirstResults = 10;
constexpr int kFirstStake = 120;
constexpr int kStake = 40;

bool is_playable(const Board& board) {
  return check(own_challenge(board, std::nullopt)).has_value();
}

int colors_of(const Board& board) { return own_challenge(board, std::nullopt).shape.colors; }

Board position_of(const Try& attempt) {
  return Flood(attempt.puzzle.board, attempt.moves).snapshot();
}

Order order_of(const Training& training) {
  const bool is_slip_due = training.theme == Theme::Any && !training.slips.empty() &&
                           training.tried % kPuzzlesPerSlip == 1;
  return {.seed = training.seed,
          .rating = training.rating,
          .theme = training.theme,
          .slip = is_slip_due ? std::optional(training.slips.front()) : std::nullopt};
}

void add_slip(Training& training, const Board& slip) {
  if (training.slips.size() < kMostSlipsDue) training.slips.push_back(slip);
}

/// Only a puzzle's first result counts. A slip that is failed again comes back again.
void count_result(Training& training, Try& attempt, bool is_solved) {
  if (attempt.change) return;
  const double surprise =
      (is_solved ? 1 : 0) - expected_score(training.rating, attempt.puzzle.rating);
  const auto change = static_cast<int>(
      std::lround(surprise * (training.tried < kFirstResults ? kFirstStake : kStake)));
  attempt.change =
      std::clamp(training.rating + change, kLowestRating, kHighestRating) - training.rating;
  training.rating += *attempt.change;
  training.tried = std::min(training.tried + 1, kHighestTotal);
  training.solved = std::min(training.solved + (is_solved ? 1 : 0), kHighestTotal);
  if (attempt.puzzle.is_own && !is_solved) add_slip(training, attempt.puzzle.board);
}

/// The puzzle, if it is waiting for a move.
Result<Try*> open_try(Training& training) {
  if (!training.now || training.now->is_solved() || training.now->slip) {
    return fail(words::kNoPuzzleYet);
  }
  return &*training.now;
}

Result<> act(Training& training, action::Pick pick, Turn& turn) {
  const Result<Try*> open = open_try(training);
  if (!open) return fail(open.error());
  Try& attempt = **open;
  if (pick.color >= colors_of(attempt.puzzle.board)) return fail(words::kNoSuchColor);
  const Board position = position_of(attempt);
  // A tap that takes nothing is a slip of the finger, and not of the mind.
  if (Flood(position).gain(pick.color) == 0) {
    turn.events.push_back(Event::TookNothing);
    return {};
  }
  attempt.wants_hint = false;
  if (!keeps_par(fork_at(position, pick.color))) {
    attempt.slip = pick.color;
    count_result(training, attempt, /*is_solved=*/false);
    turn.events.push_back(Event::Lost);
    return {};
  }
  attempt.moves.push_back(pick.color);
  turn.events.push_back(Event::Flooded);
  if (!attempt.is_solved()) return {};
  count_result(training, attempt, /*is_solved=*/true);
  turn.events.push_back(Event::Won);
  return {};
}

Result<> act(Training& training, action::AskHint /*ask*/, Turn& turn) {
  const Result<Try*> open = open_try(training);
  if (!open) return fail(open.error());
  (*open)->wants_hint = true;
  count_result(training, **open, /*is_solved=*/false);
  turn.events.push_back(Event::Hinted);
  return {};
}

Result<> act(Training& training, TryAgain /*again*/, Turn& turn) {
  if (!training.now) return fail(words::kNoPuzzleYet);
  training.now->slip.reset();
  turn.events.push_back(Event::WentBack);
  return {};
}

Result<> act(Training& training, Next next, Turn& /*turn*/) {
  if (training.now && !training.now->moves.empty()) {
    count_result(training, *training.now, /*is_solved=*/false);
  }
  training.now.reset();
  training.theme = next.theme;
  training.seed = static_cast<std::uint32_t>(Random(training.seed).next());
  return {};
}

Result<> act(Training& training, const TakeSlips& offer, Turn& /*turn*/) {
  if (offer.slips.size() > Memory::kMostSlips) return fail(words::kNoSuchBoard);
  for (const Board& slip : offer.slips) {
    if (is_playable(slip) && std::ranges::count(training.taken, slip) == 0) {
      add_slip(training, slip);
    }
  }
  training.taken = offer.slips;
  return {};
}

Result<> act(Training& training, const Answer& made, Turn& turn) {
  if (training.now || made.question != order_of(training)) return {};
  if (made.question.slip) training.slips.erase(training.slips.begin());
  training.now = {.puzzle = made.answer};
  turn.events.push_back(Event::Dealt);
  return {};
}

}  // namespace

void limit(const Puzzle& puzzle, Limits& limits) {
  limits.require(puzzle.board, is_playable(puzzle.board), "cannot be played");
  limits.range(1, kMaxMoves, puzzle.par);
  limits.range(kLowestRating, kHighestRating, puzzle.rating);
}

void limit(const Order& order, Limits& limits) {
  limits.range(kLowestRating, kHighestRating, order.rating);
  limits.require(order.slip, !order.slip || is_playable(*order.slip), "cannot be played");
}

void limit(const Try& attempt, Limits& limits) {
  const int colors = colors_of(attempt.puzzle.board);
  Flood flood(attempt.puzzle.board);
  const bool is_legal =
      play_if_legal(flood, attempt.moves, colors) && (attempt.is_solved() || !flood.complete());
  limits.require(attempt.moves, is_legal, "break the rules");
  limits.range(0, attempt.is_solved() ? -1 : colors - 1, attempt.slip);
  limits.require(attempt.wants_hint, !attempt.wants_hint || !attempt.is_solved(),
                 "comes after the end");
}

void limit(const Training& training, Limits& limits) {
  limits.range(kLowestRating, kHighestRating, training.rating);
  limits.range<std::int64_t>(0, kHighestTotal, training.tried, training.solved);
  limits.require(training.slips, std::ranges::all_of(training.slips, is_playable),
                 "cannot be played");
}

Result<> Trainer::apply(Training& training, const Action& action, Turn& turn) {
  return std::visit([&](const auto& one) { return act(training, one, turn); }, action);
}

TrainingView Trainer::view(const Training& training, Day /*today*/) {
  TrainingView view{.rating = training.rating,
                    .tried = training.tried,
                    .solved = training.solved,
                    .theme = training.theme};
  if (!training.now) {
    view.question = order_of(training);
    return view;
  }
  const auto& [puzzle, moves, slip, change, wants_hint] = *training.now;
  const Board position = position_of(*training.now);
  const Flood flood(position);
  view.data = bytes_of(tiles_of(flood));
  PuzzleView shown{.width = position.width,
                   .height = position.height,
                   .colors = colors_of(puzzle.board),
                   .color = flood.color(),
                   .par = puzzle.par,
                   .rating = puzzle.rating,
                   .theme = puzzle.theme,
                   .is_own = puzzle.is_own,
                   .found = static_cast<int>(moves.size()),
                   .wanted = puzzle.moves_to_solve(),
                   .change = change};
  if (wants_hint) shown.hint = find_par(position).moves.front();
  if (slip) shown.lesson = view_of(flood, fork_at(position, static_cast<Color>(*slip)));
  view.puzzle = std::move(shown);
  return view;
}

std::string Trainer::summary(const Training& training) {
  return words::training(training.rating, training.tried);
}

Result<> Trainer::open_link(Training& /*training*/, std::string_view /*query*/, Turn& /*turn*/) {
  return fail(words::kNoLinks);
}

}  // namespace gridbox::spill::puzzles
