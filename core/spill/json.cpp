#include "spill/json.hpp"

#include <algorithm>

#include "spill/coach/ladder.hpp"

namespace gridbox {

std::string to_form(const spill::Moves& colors, As<spill::Moves> /*as*/) {
  return spill::to_digits(colors);
}

Result<spill::Moves> from_form(const std::string& digits, As<spill::Moves> /*as*/) {
  constexpr std::size_t kMost = std::size_t{spill::kMaxSide} * spill::kMaxSide;
  if (auto colors = digits.size() <= kMost ? spill::from_digits(digits) : std::nullopt) {
    return *std::move(colors);
  }
  return fail("it must be at most " + std::to_string(kMost) + " base-36 digits");
}

MovesForm to_form(const spill::Game::Line& line, As<spill::Game::Line> /*as*/) {
  return {.moves = line.done, .undone = line.undone};
}

Result<spill::Game::Line> from_form(MovesForm form, As<spill::Game::Line> /*as*/) {
  return spill::Game::Line{.done = std::move(form.moves), .undone = std::move(form.undone)};
}

}  // namespace gridbox

namespace gridbox::spill {

void limit(const Board& board, Limits& limits) {
  limits.range(1, kMaxSide, board.width, board.height);
  const auto size = std::int64_t{board.width} * board.height;
  limits.require(board.cells, std::ssize(board.cells) == size, "must fill the board");
}

void limit(const Solution& solution, Limits& limits) {
  limits.range(0, kMaxMoves, solution.lower_bound);
}

void limit(const Shape& shape, Limits& limits) {
  limits.range(kMinDealSide, kMaxDealSide, shape.width, shape.height);
  limits.range(kMinDealColors, kMaxDealColors, shape.colors);
}

void limit(const Look& look, Limits& limits) {
  limits.require(look.scheme, look.scheme.size() <= 32, "is too long");
}

void limit(const Help& help, Limits& limits) {
  limits.range(0, 1'000'000'000, help.hints, help.undos, help.retries);
}

void limit(const ChallengeForm& form, Limits& limits) { limits.range(1, kMaxMoves, form.limit); }

ChallengeForm to_form(const Challenge& challenge, As<Challenge> /*as*/) {
  return {.options = {.shape = challenge.shape, .level = challenge.level},
          .seed = challenge.seed,
          .cells = challenge.is_own_board() ? std::optional(challenge.cells) : std::nullopt,
          .limit = challenge.limit};
}

Result<Challenge> from_form(ChallengeForm form, As<Challenge> /*as*/) {
  return Challenge{.shape = form.options.shape,
                   .seed = form.seed,
                   .level = form.options.level,
                   .limit = form.limit,
                   .cells = std::move(form.cells).value_or(Moves{})};
}

Game::State to_form(const Game& game, As<Game> /*as*/) { return game.state(); }

Result<Game> from_form(Game::State state, As<Game> /*as*/) {
  return Game::restore(std::move(state));
}

void limit(const Tally& tally, Limits& limits) {
  limits.range(kMinDealSide, kMaxDealSide, tally.width, tally.height);
  limits.range(kMinDealColors, kMaxDealColors, tally.colors);
  limits.range<std::int64_t>(0, kHighestTotal, tally.played, tally.won, tally.perfect);
  limits.range(-kMaxMoves, kMaxMoves, tally.best_over_par);
}

std::vector<Tally> to_form(const Records& records, As<Records> /*as*/) { return records.tallies; }

Result<Records> from_form(std::vector<Tally> tallies, As<Records> /*as*/) {
  return Records{std::move(tallies)};
}

Moves to_form(const std::vector<Medal>& medals, As<std::vector<Medal>> /*as*/) {
  Moves digits(medals.size());
  std::ranges::transform(medals, digits.begin(), std::to_underlying<Medal>);
  return digits;
}

/// A later release may have more rungs than the save.
Result<std::vector<Medal>> from_form(const Moves& digits, As<std::vector<Medal>> /*as*/) {
  std::vector<Medal> medals(ladder().size());
  for (std::size_t rung = 0; rung < digits.size(); ++rung) {
    if (rung == medals.size() || digits[rung] > std::to_underlying(Medal::Unaided)) {
      return fail("it must be a digit from 0 to 2 for each rung");
    }
    medals[rung] = static_cast<Medal>(digits[rung]);
  }
  return medals;
}

void limit(const Daily& daily, Limits& limits) {
  limit(static_cast<const DailyHabit&>(daily), limits);
  limits.require(daily.game, daily.game.has_value() == daily.dealt.has_value(),
                 "must go with the day that dealt it");
}

void limit(const Ladder& climb, Limits& limits) {
  limits.range<int>(0, std::ssize(ladder()) - 1, climb.rung);
}

void limit(const Progress& progress, Limits& limits) {
  const auto& [mode, records, daily, climb] = progress;
  limits.require(mode, mode == Mode::Free || (mode == Mode::Daily ? daily.game : climb.game),
                 "has no game");
}

void limit(const Attempt& attempt, Limits& limits) {
  limits.range<int>(0, std::ssize(ladder()) - 1, attempt.rung);
  limits.require(attempt.mode, attempt.mode != Mode::Daily, "must be free or ladder");
}

}  // namespace gridbox::spill
