#include "spill/game/progress.hpp"

#include <algorithm>

namespace gridbox::spill {

namespace {

// The bases of the digits in a `BoardKind`'s code. Saves hold the code, so these must not change.
constexpr int kSideBase = 64;
constexpr int kColorBase = 16;
constexpr int kLevelBase = 8;

}  // namespace

int BoardKind::code() const {
  const int shape = (((width * kSideBase) + height) * kColorBase) + colors;
  return (shape * kLevelBase) + std::to_underlying(level);
}

BoardKind BoardKind::from_code(int code) {
  const int shape = code / kLevelBase;
  const int last_level = std::ssize(kDifficultyNames.words) - 1;
  return {.width = shape / kColorBase / kSideBase,
          .height = shape / kColorBase % kSideBase,
          .colors = shape % kColorBase,
          .level = static_cast<Difficulty>(std::min(code % kLevelBase, last_level))};
}

BoardKind BoardKind::of(const DealOptions& options) {
  const BoardSpec& shape = options.shape;
  return {
      .width = shape.width, .height = shape.height, .colors = shape.colors, .level = options.level};
}

GameResult result_of(const Game& game) {
  const Game::State& state = game.state();
  const bool is_won = game.status() == GameStatus::Won;
  const int par = state.par ? state.par->length() : 0;
  GameResult result{.key = state.setup.seed,
                    .kind = BoardKind::of(state.setup.options).code(),
                    .outcome = is_won ? Outcome::Won : Outcome::Lost,
                    .score = par - std::ssize(state.moves.done) - (is_won ? 0 : 1),
                    .detail = par};
  if (state.help != HelpUsed{}) {
    result.help = state.help.had_advice() ? HelpLevel::Advice : HelpLevel::Undos;
  } else if (is_won && result.score >= 0) {
    result.outcome = Outcome::Perfect;
  }
  return result;
}

bool LadderProgress::is_open(int index) const {
  if (index < 0 || index >= std::ssize(medals)) return false;
  return std::count(medals.begin(), medals.begin() + index, RungMedal::None) <= kSkips;
}

std::optional<int> LadderProgress::next_after(int index) const {
  const int rungs = static_cast<int>(medals.size());
  for (int step = 1; step <= rungs; ++step) {
    const int next = (index + step) % rungs;
    if (medals[next] == RungMedal::None && is_open(next)) return next;
  }
  return std::nullopt;
}

void LadderProgress::record(const Game& played) {
  const auto had_advice = [&] { return std::ranges::count(told, rung) > 0; };
  const Game::State& state = played.state();
  const bool is_won = played.status() == GameStatus::Won && state.par;
  if (!had_advice() && (state.help.had_advice() || (state.was_reviewed && !is_won))) {
    told.push_back(rung);
  }
  if (is_won) {
    medals[rung] = std::max(medals[rung], had_advice() ? RungMedal::Solved : RungMedal::Unaided);
  }
}

void PastBoards::add_recent(const Game& game) {
  const Game::State& state = game.state();
  if (state.help.had_advice()) return;
  if (recent.size() == kMaxRecent) recent.erase(recent.begin());
  recent.push_back({.setup = state.setup, .moves = state.moves.done});
}

void PastBoards::add_mistakes(const Game& game) {
  constexpr int kLongestFinish = 14;
  const std::optional<GameReview>& review = game.review();
  if (!review || review->question()) return;
  const Board board = game.state().setup.board();
  const Moves& moves = game.state().moves.done;
  for (int move = 0; move < std::ssize(moves); ++move) {
    const Flood flood(board, std::span(moves).first(move));
    const std::optional<MoveComparison> comparison = review->compare(move);
    if (!comparison || std::ssize(comparison->best) > kLongestFinish ||
        flood.gain(moves[move]) == 0) {
      continue;
    }
    if (std::ranges::count(slips, flood.snapshot()) > 0) continue;
    if (slips.size() == kMaxMistakes) slips.erase(slips.begin());
    slips.push_back(flood.snapshot());
  }
}

}  // namespace gridbox::spill
