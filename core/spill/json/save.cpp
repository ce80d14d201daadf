#include "spill/json/save.hpp"

#include <algorithm>
#include <utility>

#include "spill/json/values.hpp"

namespace gridbox::spill {
namespace {

using json::write;

Json write_game(const Game& game) {
  const Game::State& state = game.state();
  const Challenge& challenge = state.challenge;
  return {{"options", write(Options{.shape = challenge.shape, .level = challenge.level})},
          {"seed", challenge.seed},
          {"cells", challenge.is_own_board() ? write(challenge.cells) : Json()},
          {"limit", or_null(challenge.limit)},
          {"moves", write(state.moves)},
          {"undone", write(state.undone)},
          {"par", write(state.par)},
          {"plan", write(state.plan)},
          {"wantsHint", state.wants_hint},
          {"solutionStep", or_null(state.solution_step)},
          {"reviewStep", or_null(state.review_step)},
          {"help", write(state.help)},
          {"wasReviewed", state.was_reviewed},
          {"isRecorded", state.is_recorded}};
}

Result<Game> read_game(const JsonReader& from) {
  const Options options = json::read_options(from.object("options"));
  Game::State state{.challenge = {.shape = options.shape,
                                  .seed = from.integer<std::uint32_t>("seed"),
                                  .level = options.level},
                    .moves = json::read_colors(from, "moves"),
                    .undone = json::read_colors(from, "undone"),
                    .wants_hint = from.flag("wantsHint"),
                    .help = json::read_help(from.object("help"))};
  state.challenge.limit = from.optional_integer("limit", 1, kMaxMoves);
  if (from.has("cells")) state.challenge.cells = json::read_colors(from, "cells");
  if (from.has("par")) state.par = json::read_solution(from.object("par"));
  if (from.has("plan")) state.plan = json::read_solution(from.object("plan"));
  state.solution_step = from.optional_integer("solutionStep", 0, kMaxMoves);
  state.review_step = from.optional_integer("reviewStep", 0, kMaxMoves);
  state.was_reviewed = from.has("wasReviewed") && from.flag("wasReviewed");
  state.is_recorded = from.has("isRecorded") && from.flag("isRecorded");

  if (auto ok = from.status(); !ok) return fail(ok.error());
  return Game::restore(std::move(state));
}

Json write_game_if_any(const std::optional<Game>& game) {
  return game ? write_game(*game) : Json();
}

Result<> read_game_if_any(const JsonReader& from, const char* key, std::optional<Game>& game) {
  if (!from.has(key)) return {};
  Result<Game> read = read_game(from.object(key));
  if (!read) return fail(read.error());
  game = *std::move(read);
  return {};
}

Json write_progress(const Session& session) {
  Moves medals(session.climb.medals.size());
  std::ranges::transform(session.climb.medals, medals.begin(),
                         [](Medal medal) { return static_cast<Color>(medal); });
  return {{"mode", kModeNames.of(session.mode)},
          {"records", write(session.records)},
          {"daily",
           {{"game", write_game_if_any(session.daily_game)},
            {"dealt", or_null(session.daily.dealt)},
            {"finished", or_null(session.daily.finished)},
            {"streak", session.daily.streak.now},
            {"bestStreak", session.daily.streak.best}}},
          {"ladder",
           {{"game", write_game_if_any(session.rung_game)},
            {"rung", session.rung},
            {"medals", write(medals)}}}};
}

Result<> read_daily(const JsonReader& from, Session& session) {
  const auto count = [&from](const char* key) {
    return from.integer<std::int64_t>(key, 0, kHighestTotal);
  };
  session.daily = {.dealt = from.optional_integer("dealt", 0, kLastDay),
                   .finished = from.optional_integer("finished", 0, kLastDay),
                   .streak = {.now = count("streak"), .best = count("bestStreak")}};
  if (from.has("game") != from.has("dealt")) {
    from.reject("game", "must go with the day that dealt it");
  }
  return read_game_if_any(from, "game", session.daily_game);
}

Result<> read_ladder(const JsonReader& from, Session& session) {
  std::vector<Medal>& medals = session.climb.medals;
  const Moves digits = json::read_colors(from, "medals");
  if (digits.size() > medals.size() ||
      std::ranges::any_of(digits, [](Color digit) { return digit > 2; })) {
    from.reject("medals", "must be a digit from 0 to 2 for each rung");
    return from.status();
  }
  std::ranges::transform(digits, medals.begin(),
                         [](Color digit) { return static_cast<Medal>(digit); });
  session.rung = from.integer("rung", 0, static_cast<int>(medals.size()) - 1);
  return read_game_if_any(from, "game", session.rung_game);
}

Result<> read_progress(const JsonReader& from, Session& session) {
  constexpr std::size_t kMostTallies = 100'000;  // More than there are shapes and levels.
  session.mode = from.choice("mode", kModeNames);
  for (const JsonReader& tally : from.objects("records", kMostTallies)) {
    session.records.tallies.push_back(json::read_tally(tally));
  }
  if (auto ok = read_daily(from.object("daily"), session); !ok) return ok;
  if (auto ok = read_ladder(from.object("ladder"), session); !ok) return ok;
  if (session.mode != Mode::Free && &session.played() == &session.game) {
    from.reject("mode", "has no game");
  }
  return from.status();
}

}  // namespace

std::string save(const Session& session) {
  return kRecord.seal({{"options", write(session.options)},
                       {"look", write(session.look)},
                       {"taught", session.taught},
                       {"game", write_game(session.game)},
                       {"ownGame", write_game_if_any(session.own_game)},
                       {"progress", write_progress(session)}});
}

/// Version 2 only added keys, so the missing ones of version 1 take their defaults.
Result<Session> load(std::string_view text) {
  const Result<Json> data = kRecord.open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);

  Result<Game> game = read_game(from.object("game"));
  if (!game) return fail(game.error());
  Session session{.options = json::read_options(from.object("options")),
                  .look = json::read_look(from.object("look")),
                  .taught = from.flag("taught"),
                  .game = *std::move(game)};
  if (auto ok = read_game_if_any(from, "ownGame", session.own_game); !ok) return fail(ok.error());
  if (from.has("progress")) {
    if (auto ok = read_progress(from.object("progress"), session); !ok) return fail(ok.error());
  }
  return from.finish(std::move(session));
}

}  // namespace gridbox::spill
