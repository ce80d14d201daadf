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

/// Before version 5 the daily board's result was not stored, so this replays the game to find it.
/// A game that cannot be read is left for the final validation to report.
Result<> convert_daily_results(host::OldSave& save) {
  Json& daily = member_of(member_of(save.data(), "progress"), "daily");
  const Result<Game> game = read_json<Game>(member_of(daily, "game"));
  return migrate_daily_puzzles(daily, game ? std::optional(day_result_of(*game)) : std::nullopt);
}

Result<> move_previous_draft_to_undo(host::OldSave& save) {
  host::move_before_to_undo(save.envelope, "draft");
  return {};
}

}  // namespace gridbox::spill::migrations
