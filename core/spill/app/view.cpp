#include "spill/app/view.hpp"

#include <algorithm>

#include "spill/app/tiles.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill {
namespace {

ParView par_of(const Solution& line) { return {.moves = line.length(), .proven = line.optimal()}; }

PlaybackView replay_of(const Moves& moves, int step) {
  return {.step = step, .moves = {moves.begin(), moves.end()}};
}

ReviewView review_of(const Game& game, const GameReview& review, int step) {
  const Moves& moves = game.state().moves.done;
  ReviewView view{replay_of(moves, step)};
  for (int move = 0; move < std::ssize(moves); ++move) {
    view.verdicts.push_back(review.verdict(move));
  }
  view.is_done = !review.question();
  if (view.is_done) {
    for (const int move : review.main_mistakes(game.state().setup.limit)) {
      view.main_mistakes.push_back({.move = move, .better = review.better_line(move).front()});
    }
    view.losing_move = review.losing_move(game.state().setup.limit);
  }
  if (const auto comparison = step < std::ssize(moves) ? review.compare(step) : std::nullopt) {
    view.lesson = explain_mistake(review.position(step, /*better_moves=*/0), *comparison);
    view.better = replay_of(comparison->best, game.better_moves_shown());
  }
  view.can_retry = step < std::ssize(moves) && game.can_win_from(step);
  return view;
}

GameView game_of(const Game& game, const Flood& shown) {
  const Game::State& state = game.state();
  GameView view{state.setup};
  view.status = game.status();
  view.color = shown.color();
  view.owned = shown.owned();
  for (int color = 0; color < state.setup.options.shape.colors; ++color) {
    view.gains.push_back(shown.gain(static_cast<Color>(color)));
  }
  view.moves = static_cast<int>(state.moves.done.size());
  view.moves_left = game.moves_left();
  if (state.keeps_going) view.moves_over = view.moves - state.setup.limit.value_or(0);
  view.is_perfect = game.is_perfect();
  if (state.par) view.par = par_of(*state.par);
  view.wants_hint = state.wants_hint;
  if (const std::optional<Solution> hint = game.hint()) {
    view.hint = {explain_hint(shown, hint->moves.front()), par_of(*hint),
                 !state.keeps_going && hint->lower_bound > view.moves_left.value_or(kMaxMoves)};
  }
  if (state.par && state.solution_step) {
    view.solution = replay_of(state.par->moves, *state.solution_step);
  }
  if (const std::optional<GameReview>& review = game.review(); review && state.review_step) {
    view.review = review_of(game, *review, *state.review_step);
  }
  view.help = state.help;
  view.limit_asked = state.limit_asked;
  view.link = link_of(state.setup);
  return view;
}

std::optional<LiveCoachView> live_coach_of(const Game& game) {
  const Game::State& state = game.state();
  if (!state.par || game.status() != GameStatus::Playing) return std::nullopt;
  const std::optional<int> limit = state.setup.limit;
  return LiveCoachView{.par = game.reachability(state.par->length()),
                       .win = limit ? std::optional(game.reachability(*limit)) : std::nullopt};
}

LadderView ladder_of(const LadderProgress& progress) {
  LadderView view{.rung = progress.rung, .next = progress.next_after(progress.rung)};
  for (int rung = 0; rung < std::ssize(progress.medals); ++rung) {
    view.rungs.push_back({.medal = progress.medals[rung], .is_open = progress.is_open(rung)});
  }
  return view;
}

std::optional<IntroView> intro_of(const PlayerState& player) {
  if (!player.intro || player.progress.mode != Mode::Free) return std::nullopt;
  return IntroView{.index = player.intro->index, .pointed_color = player.intro->pointed_color()};
}

std::optional<DealOptions> easier_options(const PlayerState& player) {
  const GameStatus status = player.game.status();
  const bool has_lost = status == GameStatus::Lost || status == GameStatus::OverLimit;
  const bool has_ever_won = std::ranges::any_of(player.progress.log.totals(), &GameTotals::won);
  if (player.progress.mode != Mode::Free || !has_lost || has_ever_won ||
      player.game.state().setup.options != DealOptions{}) {
    return std::nullopt;
  }
  const int side = kPresetSides.front();
  return DealOptions{.shape = {.width = side, .height = side}, .level = Difficulty::Easy};
}

}  // namespace

View view_of(const PlayerState& player, Day today) {
  const Game& game = player.played();
  const Flood shown = game.shown();
  return {.options = player.options,
          .look = player.look,
          .taught = player.taught,
          .mode = player.progress.mode,
          .game = game_of(game, shown),
          .live = player.look.live_coach ? live_coach_of(game) : std::nullopt,
          .daily = daily_puzzle_view(player.progress.daily, today),
          .ladder = ladder_of(player.progress.ladder),
          .intro = intro_of(player),
          .easier = easier_options(player),
          .question = player.question(),
          .data = bytes_of(tiles_of(shown))};
}

OptionsPreview preview_options(const BoardSpec& shape) {
  const Board sample = deal(shape, /*seed=*/1);
  OptionsPreview preview{.data = bytes_of(tiles_of(Flood(sample)))};
  for (const Difficulty level : kDifficultyNames.values()) {
    preview.slack.emplace(kDifficultyNames.of(level), slack_of(level, shape));
  }
  return preview;
}

}  // namespace gridbox::spill
