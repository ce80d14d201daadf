#include "spill/migrations/migrations.hpp"

#include "common/message_json.hpp"
#include "progress/migrations.hpp"
#include "spill/game/json.hpp"

namespace gridbox::spill::migrations {
namespace {

/// Adds each key of the JSON object `defaults` that `object` lacks.
void add_defaults(Json& object, std::string_view defaults) {
  host::add_missing(object, parse_json(defaults).value_or(Json::object()));
}

/// Before version 5 the daily board's result was not stored, so this replays the game to find it.
/// A game that cannot be read is left for the final validation to report.
Result<> convert_daily_results(Json& daily) {
  const Result<Game> game = read_json<Game>(member_of(daily, "game"));
  return migrate_daily_puzzles(daily, game ? std::optional(day_result_of(*game)) : std::nullopt);
}

/// Up to version 5 there were only lifetime totals, and the seeds of the last 500 games.
Result<GameLog> log_of_old_totals(Json& progress, Json& memory) {
  UndatedTotals old;
  for (Json& stats : host::OldSave::items_of(progress, "records")) {
    const Result<BoardKind> kind = read_json<BoardKind>(stats);
    if (!kind) return fail(kind.error());
    const Result<> counts =
        check_old_counts(stats, {"played", "won", "perfect", "streak", "bestStreak"});
    if (!counts) return fail(counts.error());
    GameTotals& totals = totals_for(old.totals, kind->code());
    totals.played = old_count(stats, "played");
    totals.won = old_count(stats, "won");
    totals.perfect = old_count(stats, "perfect");
    totals.wins = {.now = old_count(stats, "streak"), .best = old_count(stats, "bestStreak")};
    if (const Result<int> over_par = read_json<int>(stats["bestOverPar"])) {
      totals.best = totals.best_unaided = -std::int64_t{*over_par};
    }
  }
  for (const Json& seed : host::OldSave::items_of(memory, "counted")) {
    const std::uint32_t key = read_json<std::uint32_t>(seed).value_or(0);
    old.keys.insert(std::ranges::lower_bound(old.keys, key), key);
  }
  return GameLog::from_undated(std::move(old));
}

/// Up to version 5, no game could go on past its limit.
void add_keeps_going(host::OldSave& save) {
  Json& progress = member_of(save.data(), "progress");
  host::OldSave::Parts holders = save.set_aside();
  holders.insert(holders.end(),
                 {save.data(), member_of(progress, "daily"), member_of(progress, "ladder")});
  for (Json& holder : holders) add_defaults(member_of(holder, "game"), R"({"keepsGoing": false})");
}

}  // namespace

Result<> add_modes_and_coach(host::OldSave& save) {
  add_defaults(save.data(), R"({"progress": {"mode": "free", "records": [],
      "daily": {"streak": 0, "bestStreak": 0},
      "ladder": {"medals": "000000000000000000000000000000", "rung": 0}}})");
  add_defaults(member_of(save.data(), "look"), R"({"liveCoach": false})");
  for (const char* const key : {"game", "ownGame"}) {
    Json& game = save.data()[key];
    if (!game.is_object()) continue;
    add_defaults(game, R"({"wasReviewed": false, "isRecorded": false})");
    add_defaults(game["help"], R"({"coached": false})");
  }
  return {};
}

/// Version 2 could keep one game that a link had interrupted, as "ownGame".
Result<> set_interrupted_game_aside(host::OldSave& save) {
  if (const Json& game = member_of(save.data(), "ownGame"); !game.is_null()) {
    save.envelope["aside"] = Json::array({{{"game", game}, {"mode", "free"}, {"rung", 0}}});
  }
  return {};
}

Result<> add_past_boards(host::OldSave& save) {
  add_defaults(save.data(), R"({"memory": {"counted": [], "slips": []}})");
  add_defaults(member_of(member_of(save.data(), "progress"), "ladder"), R"({"told": []})");
  return {};
}

Result<> convert_results(host::OldSave& save) {
  add_keeps_going(save);
  Json& progress = member_of(save.data(), "progress");
  Json& memory = member_of(save.data(), "memory");
  const Result<GameLog> log = log_of_old_totals(progress, memory);
  if (!log) return fail(log.error());
  member_of(progress, "log") = json_of(*log);
  member_of(memory, "recent") = Json::array();
  return convert_daily_results(member_of(progress, "daily"));
}

Result<> add_puzzle_log(host::OldSave& save) {
  Json& data = save.data();
  if (auto ok = check_old_counts(data, {"tried", "solved"}); !ok) return ok;
  const GameTotals totals{.played = old_count(data, "tried"), .won = old_count(data, "solved")};
  data["log"] = json_of(GameLog::from_undated({.totals = {totals}}));
  data["undated"] = {{"tried", data["tried"]}, {"rating", data["rating"]}};
  host::add_missing(data["now"], {{"seed", data["seed"]}});
  return {};
}

Result<> move_previous_draft_to_undo(host::OldSave& save) {
  host::move_before_to_undo(save.envelope, "draft");
  return {};
}

Result<> turn_doubtful_cells_into_doubts(host::OldSave& save) {
  host::OldSave::Parts states = save.set_aside();
  states.emplace_back(save.data());
  for (Json& state : states) {
    if (!state.is_object() || !state["job"].is_object()) continue;
    Json& job = state["job"];
    Json doubts = Json::array();
    for (const Json& cell : host::OldSave::items_of(job, "doubtful")) {
      doubts.push_back(
          {{"kind", "unclearSquare"}, {"cells", Json::array({cell})}, {"colors", Json::array()}});
    }
    Json draft = {{"question", job["question"]}, {"paints", job["paints"]}, {"doubts", doubts}};
    job["draft"] = std::move(draft);
    job["history"] = {{"done", Json::array()}};
  }
  return {};
}

}  // namespace gridbox::spill::migrations
