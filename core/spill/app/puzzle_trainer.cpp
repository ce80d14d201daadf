#include "spill/app/puzzle_trainer.hpp"

#include <algorithm>

#include "common/hash.hpp"
#include "spill/app/board_challenges.hpp"
#include "spill/puzzles/rating.hpp"
#include "spill/rules/solution.hpp"

namespace gridbox::spill::puzzles {
namespace {

using ActionEffects = PuzzleTrainer::ActionEffects;

constexpr int kRatedPuzzlesPerMistake = 2;

bool is_playable(const Board& board) {
  return check(custom_setup(board, std::nullopt)).has_value();
}

int colors_of(const Board& board) { return custom_setup(board, std::nullopt).options.shape.colors; }

/// Returns the board on screen. In a solved puzzle, the computer has played any moves that were
/// left.
Board position_of(const PuzzleAttempt& attempt) {
  const Board position = Flood(attempt.puzzle.board, attempt.moves).snapshot();
  return attempt.is_solved() ? Flood(position, find_par(position).moves).snapshot() : position;
}

PuzzleRequest next_request(const TrainerState& training) {
  const std::int64_t rated_since = training.tried - training.last_practice.value_or(-1);
  const bool is_mistake_due = training.theme == PuzzleTheme::Any && !training.slips.empty() &&
                              rated_since >= kRatedPuzzlesPerMistake;
  return {.seed = training.seed,
          .rating = training.rating,
          .theme = training.theme,
          .slip = is_mistake_due ? std::optional(training.slips.front()) : std::nullopt};
}

/// Updates the rating by a puzzle's first result, and ignores later ones. A past mistake that the
/// player gets wrong again is queued again.
void count_result(TrainerState& training, PuzzleAttempt& attempt, bool is_solved, Day today) {
  if (attempt.change) return;
  attempt.change = 0;
  if (attempt.puzzle.is_own) {
    if (!is_solved) training.slips.push_back(attempt.puzzle.board);
    return;
  }
  const PlayerRating next = training.after(attempt.puzzle.rating, is_solved);
  const GameResult result{.key = attempt.key(),
                          .outcome = is_solved ? Outcome::Won : Outcome::Lost,
                          .help = attempt.wants_hint ? HelpLevel::Advice : HelpLevel::None,
                          .score = next.rating,
                          .detail = attempt.puzzle.rating};
  if (!training.log.add(result, today)) return;
  attempt.change = next.rating - training.rating;
  static_cast<PlayerRating&>(training) = next;
}

void count_help(PuzzleAttempt& attempt, int Assists::* kind) {
  int& count = (attempt.help ? *attempt.help : attempt.help.emplace()).*kind;
  count = std::min(count + 1, Assists::kMost);
}

/// Returns the current attempt if it is waiting for a move, and an error otherwise.
Result<PuzzleAttempt*> open_attempt(TrainerState& training) {
  if (!training.now || training.now->is_solved() || training.now->slip) {
    return fail(phrase("spill.refusal.noPuzzle"));
  }
  return &*training.now;
}

Result<> act(TrainerState& training, action::Pick pick, ActionEffects& effects) {
  const Result<PuzzleAttempt*> open = open_attempt(training);
  if (!open) return fail(open.error());
  PuzzleAttempt& attempt = **open;
  if (pick.color >= colors_of(attempt.puzzle.board)) {
    return fail(phrase("spill.refusal.noSuchColor"));
  }
  const Board position = position_of(attempt);
  // A move that absorbs nothing is treated as a mis-tap, and does not count as a wrong answer.
  if (Flood(position).gain(pick.color) == 0) {
    effects.events.push_back(Event::TookNothing);
    return {};
  }
  attempt.wants_hint = false;
  if (!is_optimal(compare_move(position, pick.color))) {
    attempt.slip = pick.color;
    count_help(attempt, &Assists::retries);
    count_result(training, attempt, /*is_solved=*/false, effects.today);
    effects.events.push_back(Event::Lost);
    return {};
  }
  attempt.moves.push_back(pick.color);
  effects.events.push_back(Event::Flooded);
  if (!attempt.is_solved()) return {};
  count_result(training, attempt, /*is_solved=*/true, effects.today);
  effects.events.push_back(Event::Won);
  return {};
}

Result<> act(TrainerState& training, action::AskHint /*ask*/, ActionEffects& effects) {
  const Result<PuzzleAttempt*> open = open_attempt(training);
  if (!open) return fail(open.error());
  if (!std::exchange((*open)->wants_hint, true)) count_help(**open, &Assists::hints);
  count_result(training, **open, /*is_solved=*/false, effects.today);
  effects.events.push_back(Event::Hinted);
  return {};
}

Result<> act(TrainerState& training, UndoWrongMove /*again*/, ActionEffects& effects) {
  if (!training.now) return fail(phrase("spill.refusal.noPuzzle"));
  training.now->slip.reset();
  effects.events.push_back(Event::WentBack);
  return {};
}

Result<> act(TrainerState& training, NextPuzzle next, ActionEffects& effects) {
  if (training.now && training.now->puzzle.is_own) {
    count_result(training, *training.now, /*is_solved=*/false, effects.today);
  }
  training.now.reset();
  training.theme = next.theme;
  training.seed = static_cast<std::uint32_t>(Random(training.seed).next());
  return {};
}

Result<> act(TrainerState& training, PractiseTheme practise, ActionEffects& effects) {
  training.theme = practise.theme;
  if (training.now && PuzzleTrainer::has_progress(*training.now)) return {};
  return act(training, NextPuzzle{practise.theme}, effects);
}

Result<> act(TrainerState& training, const AddMistakes& offer, ActionEffects& /*effects*/) {
  if (offer.slips.size() > PastBoards::kMaxMistakes) {
    return fail(untranslated("there are too many positions"));
  }
  for (const Board& slip : offer.slips) {
    const bool is_new = is_playable(slip) && std::ranges::count(training.taken, slip) == 0;
    if (is_new && training.slips.size() < kMaxQueuedMistakes) training.slips.push_back(slip);
  }
  training.taken = offer.slips;
  return {};
}

Result<> act(TrainerState& training, const Answer& made, ActionEffects& effects) {
  if (training.now || made.question != next_request(training)) return {};
  if (made.question.slip) {
    training.slips.erase(training.slips.begin());
    training.last_practice = training.tried;
  }
  training.now = {.puzzle = made.answer, .seed = training.seed};
  effects.events.push_back(Event::Dealt);
  return {};
}

}  // namespace

std::uint32_t PuzzleAttempt::key() const { return hash_of({seed, hash_range(puzzle.board.cells)}); }

void validate(const Puzzle& puzzle, Validator& validator) {
  validator.require(puzzle.board, is_playable(puzzle.board), "cannot be played");
  validator.range(1, kMaxMoves, puzzle.par);
  validator.range(kLowestRating, kHighestRating, puzzle.rating);
}

void validate(const PuzzleRequest& request, Validator& validator) {
  validator.range(kLowestRating, kHighestRating, request.rating);
  validator.require(request.slip, !request.slip || is_playable(*request.slip), "cannot be played");
}

void validate(const PuzzleAttempt& attempt, Validator& validator) {
  const int colors = colors_of(attempt.puzzle.board);
  Flood flood(attempt.puzzle.board);
  const bool is_legal =
      play_if_legal(flood, attempt.moves, colors) && (attempt.is_solved() || !flood.complete());
  validator.require(attempt.moves, is_legal, "break the rules");
  validator.range(0, attempt.is_solved() ? -1 : colors - 1, attempt.slip);
  validator.require(attempt.wants_hint, !attempt.wants_hint || !attempt.is_solved(),
                    "comes after the end");
}

void validate(const TrainerState& training, Validator& validator) {
  validate(static_cast<const PlayerRating&>(training), validator);
  validator.range<std::int64_t>(0, kMaxCount, training.last_practice);
  validator.require(training.slips, std::ranges::all_of(training.slips, is_playable),
                    "cannot be played");
}

Result<> PuzzleTrainer::apply(TrainerState& training, const Action& action,
                              ActionEffects& effects) {
  return std::visit([&](const auto& one) { return act(training, one, effects); }, action);
}

TrainerView PuzzleTrainer::view(const TrainerState& training, Day /*today*/) {
  TrainerView view{
      .rating = training.rating, .totals = training.log.totals_of(0), .theme = training.theme};
  if (!training.now) {
    view.question = next_request(training);
    return view;
  }
  const auto& [puzzle, moves, slip, change, wants_hint, seed, help] = *training.now;
  const Board position = position_of(*training.now);
  const Flood flood(position);
  view.data = bytes_of(tiles_of(flood));
  PuzzleView shown{puzzle, colors_of(puzzle.board), flood.color()};
  shown.found = static_cast<int>(moves.size());
  shown.wanted = puzzle.moves_to_solve();
  shown.change = change;
  if (wants_hint) shown.hint = find_par(position).moves.front();
  if (slip) shown.lesson = view_of(flood, compare_move(position, static_cast<Color>(*slip)));
  view.puzzle = std::move(shown);
  return view;
}

Result<host::FinishedGame> PuzzleTrainer::answer(const TrainerState& training,
                                                 GetFinishedGame /*get*/) {
  if (!training.now || !training.now->is_solved()) {
    return fail(phrase("common.challenge.notFinished"));
  }
  const PuzzleAttempt& attempt = *training.now;
  const Board& board = attempt.puzzle.board;
  Moves moves = attempt.moves;
  const Moves computers = find_par(Flood(board, moves).snapshot()).moves;
  moves.insert(moves.end(), computers.begin(), computers.end());
  Assists help = attempt.help.value_or(Assists{});
  help.was_coached = !computers.empty();
  return finished_board(custom_setup(board, static_cast<int>(moves.size())), moves, help);
}

Phrase PuzzleTrainer::summary(const TrainerState& training) {
  return phrase("spill.summary.rating", {{"rating", training.rating}, {"puzzles", training.tried}});
}

Phrase PuzzleTrainer::summary(const PuzzleAttempt& attempt) {
  if (attempt.puzzle.is_own) return phrase("spill.summary.practice");
  return phrase("spill.summary.rated", {{"rating", attempt.puzzle.rating}});
}

Result<> PuzzleTrainer::open_link(TrainerState& /*training*/, std::string_view /*query*/,
                                  ActionEffects& /*effects*/) {
  return fail(phrase("spill.refusal.noLinks"));
}

}  // namespace gridbox::spill::puzzles
