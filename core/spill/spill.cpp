#include "spill/spill.hpp"

#include <algorithm>

#include "spill/balance/par.hpp"
#include "spill/game/link.hpp"
#include "spill/words.hpp"

namespace gridbox::spill {
namespace {

using Turn = ColorSpill::Turn;

/// A link without a limit leaves it to the level, so it matches any.
bool is_game_of(Challenge link, const Game& game) {
  const Challenge& playing = game.state().challenge;
  if (!link.limit) link.limit = playing.limit;
  return link == playing;
}

/// Moves that were undone still count, but not those that a retry dropped.
bool is_begun(const Game& game) {
  return !game.state().moves.done.empty() || game.state().help.undos > 0;
}

/// An overload for each action.
struct Handler {
  Session* session;
  Game* game;
  Turn* turn;

  Result<> operator()(action::Pick pick) const { return game->pick(pick.color); }
  Result<> operator()(action::Redo /*redo*/) const { return game->redo(); }
  Result<> operator()(action::Undo /*undo*/) const { return tell(Event::WentBack, game->undo()); }
  Result<> operator()(action::AskHint /*ask*/) const {
    return tell(Event::Hinted, game->ask_hint());
  }

  Result<> operator()(action::Retry retry) const {
    return tell(Event::Dealt, game->retry(retry.kept.value_or(0)));
  }

  Result<> operator()(action::ShowSolution show) const {
    const int owned = game->shown().owned();
    return tell_step(owned, game->show_solution(show.step));
  }

  Result<> operator()(action::ShowReview show) const {
    const int owned = game->shown().owned();
    return tell_step(owned, game->show_review(show.step));
  }

  Result<> operator()(action::ShowGame /*show*/) const {
    game->show_game();
    return {};
  }

  Result<> operator()(const action::Answer& solved) const {
    return game->answer(solved.question, solved.answer);
  }

  Result<> operator()(const action::SetLook& set) const {
    session->look = set.look;
    return {};
  }

  Result<> operator()(const action::Deal& deal) const {
    const Options options = deal.options.value_or(session->options);
    if (auto ok = check(options.shape); !ok) return ok;
    session->options = options;
    turn->starts = {.game =
                        Game({.shape = options.shape, .seed = deal.seed, .level = options.level})};
    return tell(Event::Dealt);
  }

  Result<> operator()(action::OpenFreePlay /*open*/) const {
    session->progress.mode = Mode::Free;
    return {};
  }

  Result<> operator()(action::OpenDaily open) const {
    Daily& daily = session->progress.daily;
    const Result<Day> day = daily.open(open);
    if (!day) return fail(day.error());
    if (daily.dealt == *day) {
      session->progress.mode = Mode::Daily;
    } else {
      turn->starts = {.game = Game(daily_challenge(*day)), .mode = Mode::Daily, .day = *day};
    }
    return {};
  }

  Result<> operator()(action::OpenLadder open) const {
    const Ladder& ladder = session->progress.ladder;
    const bool is_unsolved = ladder.game && ladder.game->status() != Status::Won;
    const int usual =
        is_unsolved ? ladder.rung : ladder.next_after(ladder.game ? ladder.rung : -1).value_or(0);
    const int rung = open.rung.value_or(usual);
    if (!ladder.is_open(rung)) return fail(words::kRungIsClosed);
    if (is_unsolved && rung == ladder.rung) {
      session->progress.mode = Mode::Ladder;
    } else {
      turn->starts = {.game = Game(rung_challenge(rung)), .mode = Mode::Ladder, .rung = rung};
    }
    return tell(Event::Dealt);
  }

  [[nodiscard]] Result<> tell(Event event, Result<> done = {}) const {
    if (done) turn->events.push_back(event);
    return done;
  }

  [[nodiscard]] Result<> tell_step(int owned_before, Result<> done) const {
    const bool has_grown = game->shown().owned() > owned_before;
    return tell(has_grown ? Event::Flooded : Event::WentBack, std::move(done));
  }
};

/// Adds keys that an older version did not have.
void add_missing(Json& object, const Json& defaults) {
  if (!object.is_object()) return;
  for (const auto& [key, value] : defaults.items()) object.emplace(key, value);
}

}  // namespace

Result<Session> ColorSpill::start(const host::Opening& opening) {
  return Session{.game = Game({.shape = {}, .seed = opening.seed})};
}

/// A tap picks the colour under it.
Result<std::vector<Action>> ColorSpill::interpret(const Session& session, const Input& input,
                                                  Turn& /*turn*/) {
  const auto [x, y] = std::get<Tap>(input);
  if (std::min(x, y) < 0 || std::max(x, y) > 1) return fail(words::kOffTheBoard);
  const Board board = session.played().shown().snapshot();
  const int column = std::min(static_cast<int>(x * board.width), board.width - 1);
  const int row = std::min(static_cast<int>(y * board.height), board.height - 1);
  return std::vector<Action>{action::Pick{board.cells[(row * board.width) + column]}};
}

Result<> ColorSpill::apply(Session& session, const Action& action, Turn& turn) {
  Game& game = session.played();
  const std::size_t moves = game.state().moves.done.size();
  const int owned = game.shown().owned();
  const Handler handler{.session = &session, .game = &game, .turn = &turn};
  if (auto ok = std::visit(handler, action); !ok) return ok;

  if (game.state().moves.done.size() > moves) {
    turn.events.push_back(game.shown().owned() > owned ? Event::Flooded : Event::TookNothing);
    if (game.status() == Status::Won) turn.events.push_back(Event::Won);
    if (game.status() == Status::Lost) turn.events.push_back(Event::Lost);
  }
  if (!turn.starts) session.update_progress();
  return {};
}

Offer ColorSpill::answer(const Session& /*session*/, const Preview& preview) {
  return offer_for(preview.options.shape);
}

Solution ColorSpill::answer(const Session& /*session*/, const Consult& consult,
                            const std::function<void(const Solution&)>& on_progress) {
  return find_par(consult.question, on_progress);
}

std::optional<Attempt> ColorSpill::exchange(Session& session, Attempt attempt) {
  auto& [mode, records, daily, ladder] = session.progress;
  mode = attempt.mode;
  if (mode == Mode::Free) {
    return Attempt{.game = std::exchange(session.game, std::move(attempt.game))};
  }

  std::optional<Game> old =
      std::exchange(mode == Mode::Daily ? daily.game : ladder.game, std::move(attempt.game));
  const int old_rung = mode == Mode::Ladder ? std::exchange(ladder.rung, attempt.rung) : 0;
  const std::optional<Day> old_day =
      mode == Mode::Daily ? std::exchange(daily.dealt, attempt.day) : std::nullopt;
  if (!old) return std::nullopt;
  return Attempt{.game = *std::move(old), .mode = mode, .rung = old_rung, .day = old_day};
}

bool ColorSpill::is_same(const Attempt& wanted, const Attempt& aside) {
  return wanted.mode == aside.mode && is_game_of(wanted.game.state().challenge, aside.game);
}

bool ColorSpill::has_progress(const Session& session) {
  const auto& [mode, records, daily, ladder] = session.progress;
  return session.taught || session.options != Options{} || session.look != Look{} ||
         is_begun(session.game) || daily.has_play() || (ladder.game && is_begun(*ladder.game));
}

bool ColorSpill::has_progress(const Attempt& attempt) {
  return attempt.game.status() == Status::Playing && is_begun(attempt.game);
}

std::string ColorSpill::summary(const Session& session) {
  const auto& [mode, records, daily, ladder] = session.progress;
  std::size_t games = 0;
  for (const Tally& tally : records.tallies) games += tally.played;
  return words::progress(history(session).done.size(), games,
                         ladder.medals.size() - std::ranges::count(ladder.medals, Medal::None));
}

std::string ColorSpill::summary(const Attempt& attempt) {
  const Flood flood = attempt.game.shown();
  const Board board = flood.snapshot();
  std::string name = words::game(board);
  if (attempt.mode == Mode::Ladder) name = words::rung(attempt.rung);
  if (attempt.day) name = "the board of " + date_of(*attempt.day);
  return words::attempt(name, attempt.game.state().moves.done.size(),
                        100 * flood.owned() / board.size());
}

/// An older save has no entry for its daily board.
Result<Session> ColorSpill::load(const Json& data, std::string_view /*record*/) {
  Result<Session> session = read_json<Session>(data);
  if (session && session->progress.daily.in_play() == nullptr) session->progress.daily.note_game();
  return session;
}

std::optional<std::string> ColorSpill::link(const Session& session) {
  return link_of(session.played().state().challenge);
}

Result<> ColorSpill::open_link(Session& session, std::string_view query, Turn& turn) {
  const Result<Challenge> challenge = from_query(query);
  if (!challenge) return fail(challenge.error());
  session.progress.mode = Mode::Free;
  if (!is_game_of(*challenge, session.game)) turn.starts = {.game = Game(*challenge)};
  return {};
}

/// Version 2 added keys. Version 3 moved the one game that a link could interrupt, "ownGame", to
/// the work that is set aside. Version 4 added the memory, and the rungs that were told.
/// Version 5 added the diary's days.
void ColorSpill::migrate(Json& envelope, int /*version*/) {
  Json& data = envelope["data"];
  add_missing(member_of(data, "look"), {{"liveCoach", false}});
  add_missing(data, {{"progress", json_of(Progress{})}, {"memory", json_of(Memory{})}});
  if (data["progress"].is_object()) {
    add_missing(data["progress"]["ladder"], {{"told", Json::array()}});
    add_missing(data["progress"]["daily"], {{"days", Json::array()}});
  }
  for (const char* const key : {"game", "ownGame"}) {
    Json& game = data[key];
    if (!game.is_object()) continue;
    add_missing(game, {{"wasReviewed", false}, {"isRecorded", false}});
    add_missing(game["help"], {{"coached", false}});
  }
  if (const Json& own = data["ownGame"]; !own.is_null()) {
    envelope["aside"] = Json::array({{{"game", own}, {"mode", "free"}, {"rung", 0}}});
  }
}

}  // namespace gridbox::spill
