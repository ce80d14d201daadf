#include "spill/app/color_spill.hpp"

#include <algorithm>

#include "spill/balance/par.hpp"
#include "spill/game/link.hpp"

namespace gridbox::spill {
namespace {

using ActionEffects = ColorSpill::ActionEffects;

/// Whether a link describes this game. A link without a move limit matches a game with any limit.
bool is_game_of(GameSetup link, const Game& game) {
  const GameSetup& playing = game.state().setup;
  if (!link.limit) link.limit = playing.limit;
  return link == playing;
}

/// Applies each type of action to the player's state.
struct ActionHandler {
  PlayerState* player;
  Game* game;
  ActionEffects* effects;

  Result<> operator()(action::Pick pick) const {
    return play([&] { return game->pick(pick.color); });
  }
  Result<> operator()(action::Redo /*redo*/) const {
    return play([&] { return game->redo(); });
  }
  Result<> operator()(action::Undo /*undo*/) const { return emit(Event::WentBack, game->undo()); }
  Result<> operator()(action::AskHint /*ask*/) const {
    return emit(Event::Hinted, game->ask_hint());
  }

  Result<> operator()(action::KeepGoing /*keep*/) const { return game->keep_going(); }
  Result<> operator()(action::OpenReview /*open*/) const { return game->open_review(); }

  Result<> operator()(action::Retry retry) const {
    return emit(Event::Dealt, game->retry(retry.kept.value_or(0)));
  }

  Result<> operator()(action::ShowSolution show) const {
    const int owned = game->shown().owned();
    return emit_step(owned, game->show_solution(show.step));
  }

  Result<> operator()(action::ShowReview show) const {
    const int owned = game->shown().owned();
    return emit_step(owned, game->show_review(show.step, show.better_moves.value_or(0)));
  }

  Result<> operator()(action::ShowGame /*show*/) const {
    game->show_game();
    return {};
  }

  Result<> operator()(const action::Answer& solved) const {
    return game->answer(solved.question, solved.answer);
  }

  Result<> operator()(const action::SetAppearance& set) const {
    player->look = set.look;
    return {};
  }

  Result<> operator()(const action::DealBoard& deal) const {
    const DealOptions options = deal.options.value_or(player->options);
    if (auto ok = check(options.shape); !ok) return ok;
    player->options = options;
    effects->starts = {.game = Game({.options = options, .seed = deal.seed})};
    return emit(Event::Dealt);
  }

  Result<> operator()(action::StartIntro /*start*/) const {
    if (!player->intro && !ColorSpill::has_progress(*player)) player->intro = Intro::at(0);
    return {};
  }

  Result<> operator()(action::AdvanceIntro /*advance*/) const {
    const int next = player->intro ? player->intro->index + 1 : kIntroBoards;
    player->intro = next < kIntroBoards ? std::optional(Intro::at(next)) : std::nullopt;
    return emit(Event::Dealt);
  }

  Result<> operator()(action::SkipIntro /*skip*/) const {
    player->intro.reset();
    return emit(Event::Dealt);
  }

  Result<> operator()(action::OpenFreePlay /*open*/) const {
    player->progress.mode = Mode::Free;
    return {};
  }

  Result<> operator()(action::OpenDaily open) const {
    DailyBoardHistory& daily = player->progress.daily;
    const Result<Day> day = daily.open(open);
    if (!day) return fail(day.error());
    if (daily.dealt == *day) {
      player->progress.mode = Mode::Daily;
    } else {
      effects->starts = {.game = Game(daily_setup(*day)), .mode = Mode::Daily, .day = *day};
    }
    return {};
  }

  Result<> operator()(action::OpenLadder open) const {
    const LadderProgress& ladder = player->progress.ladder;
    const bool is_unsolved = ladder.game && ladder.game->status() != GameStatus::Won;
    const int usual =
        is_unsolved ? ladder.rung : ladder.next_after(ladder.game ? ladder.rung : -1).value_or(0);
    const int rung = open.rung.value_or(usual);
    if (!ladder.is_open(rung)) return fail(phrase("spill.refusal.locked"));
    if (is_unsolved && rung == ladder.rung) {
      player->progress.mode = Mode::Ladder;
    } else {
      effects->starts = {.game = Game(rung_setup(rung)), .mode = Mode::Ladder, .rung = rung};
    }
    return emit(Event::Dealt);
  }

  /// Calls `move`, and reports what it did if it was a move.
  [[nodiscard]] Result<> play(const auto& move) const {
    const std::size_t moves = game->state().moves.done.size();
    const int owned = game->shown().owned();
    if (auto ok = move(); !ok || game->state().moves.done.size() == moves) return ok;
    effects->events.push_back(game->shown().owned() > owned ? Event::Flooded : Event::TookNothing);
    if (game->status() == GameStatus::Playing) return {};
    return emit(game->status() == GameStatus::Lost ? Event::Lost : Event::Won);
  }

  [[nodiscard]] Result<> emit(Event event, Result<> done = {}) const {
    if (done) effects->events.push_back(event);
    return done;
  }

  [[nodiscard]] Result<> emit_step(int owned_before, Result<> done) const {
    const bool has_grown = game->shown().owned() > owned_before;
    return emit(has_grown ? Event::Flooded : Event::WentBack, std::move(done));
  }
};

}  // namespace

Result<PlayerState> ColorSpill::start(const host::StartParams& params) {
  return PlayerState{.game = Game({.options = {}, .seed = params.seed})};
}

/// Converts a tap on the board into picking the colour of the cell under it.
Result<std::vector<Action>> ColorSpill::interpret(const PlayerState& player, const Input& input,
                                                  ActionEffects& /*effects*/) {
  const auto [x, y] = std::get<Tap>(input);
  if (std::min(x, y) < 0 || std::max(x, y) > 1) return fail(phrase("spill.refusal.offBoard"));
  const Board board = player.played().shown().snapshot();
  const int column = std::min(static_cast<int>(x * board.width), board.width - 1);
  const int row = std::min(static_cast<int>(y * board.height), board.height - 1);
  return std::vector<Action>{action::Pick{board.cells[(row * board.width) + column]}};
}

Result<> ColorSpill::apply(PlayerState& player, const Action& action, ActionEffects& effects) {
  const ActionHandler handler{.player = &player, .game = &player.played(), .effects = &effects};
  if (auto ok = std::visit(handler, action); !ok) return ok;
  if (!effects.starts) player.update_progress(effects.today);
  return {};
}

OptionsPreview ColorSpill::answer(const PlayerState& /*player*/, const GetOptionsPreview& preview) {
  return preview_options(preview.options.shape);
}

Solution ColorSpill::answer(const PlayerState& /*player*/, const ComputeAnswer& compute,
                            const std::function<void(const Solution&)>& on_progress) {
  return find_par(compute.question, on_progress);
}

std::optional<GameInMode> ColorSpill::exchange(PlayerState& player, GameInMode attempt) {
  auto& [mode, log, daily, ladder] = player.progress;
  mode = attempt.mode;
  player.intro.reset();
  if (mode == Mode::Free) {
    return GameInMode{.game = std::exchange(player.game, std::move(attempt.game))};
  }

  std::optional<Game> old =
      std::exchange(mode == Mode::Daily ? daily.game : ladder.game, std::move(attempt.game));
  const int old_rung = mode == Mode::Ladder ? std::exchange(ladder.rung, attempt.rung) : 0;
  const std::optional<Day> old_day =
      mode == Mode::Daily ? std::exchange(daily.dealt, attempt.day) : std::nullopt;
  if (!old) return std::nullopt;
  return GameInMode{.game = *std::move(old), .mode = mode, .rung = old_rung, .day = old_day};
}

bool ColorSpill::is_same(const GameInMode& wanted, const GameInMode& aside) {
  return wanted.mode == aside.mode && is_game_of(wanted.game.state().setup, aside.game);
}

bool ColorSpill::has_progress(const PlayerState& player) {
  const auto& [mode, log, daily, ladder] = player.progress;
  return player.taught || player.options != DealOptions{} || player.look != Appearance{} ||
         player.game.is_begun() || !log.is_empty() || daily.has_progress() ||
         (ladder.game && ladder.game->is_begun());
}

bool ColorSpill::has_progress(const GameInMode& attempt) {
  return attempt.game.status() == GameStatus::Playing && attempt.game.is_begun();
}

Phrase ColorSpill::summary(const PlayerState& player) {
  const auto& [mode, log, daily, ladder] = player.progress;
  const auto solved =
      std::ssize(ladder.medals) - std::ranges::count(ladder.medals, RungMedal::None);
  return phrase("spill.summary.player", {{"games", log.played()}, {"puzzles", solved}});
}

Phrase ColorSpill::summary(const GameInMode& attempt) {
  const Flood flood = attempt.game.shown();
  const Board board = flood.snapshot();
  const std::size_t moves = attempt.game.state().moves.done.size();
  if (attempt.day) {
    return phrase("spill.summary.daily", {{"date", date_of(*attempt.day)}, {"moves", moves}});
  }
  if (attempt.mode == Mode::Ladder) {
    return phrase("spill.summary.puzzle", {{"number", attempt.rung + 1}, {"moves", moves}});
  }
  return phrase("spill.summary.game", {{"width", board.width},
                                       {"height", board.height},
                                       {"moves", moves},
                                       {"percent", 100 * flood.owned() / board.size()}});
}

std::optional<std::string> ColorSpill::link(const PlayerState& player) {
  return link_of(player.played().state().setup);
}

Result<> ColorSpill::open_link(PlayerState& player, std::string_view query,
                               ActionEffects& effects) {
  const Result<GameSetup> setup = from_query(query);
  if (!setup) return fail(setup.error());
  player.progress.mode = Mode::Free;
  player.intro.reset();
  if (!is_game_of(*setup, player.game)) effects.starts = {.game = Game(*setup)};
  return {};
}

}  // namespace gridbox::spill
