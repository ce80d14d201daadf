#include "graph/migrations/migrations.hpp"

#include "graph/campaign/campaign.hpp"
#include "graph/frontier/frontier.hpp"
#include "graph/migrations/endless_frontier.hpp"
#include "graph/migrations/slow_frontier.hpp"
#include "progress/migrations.hpp"

namespace gridbox::graph::migrations {
namespace {

/// Returns `object[key]`, after setting it to `fallback` if it is missing or null.
Json& with_default(Json& object, const char* key, const Json& fallback) {
  Json& value = member_of(object, key);
  if (value.is_null()) value = fallback;
  return value;
}

/// Returns the old daily results in `owner`. They were left out until a daily puzzle was opened.
Json& old_daily(Json& owner) {
  return with_default(owner, "daily", {{"streak", 0}, {"bestStreak", 0}});
}

/// Turns a list of objects with an "id" into one object that has those IDs as its keys.
Result<> index_by_id(Json& list) {
  if (!list.is_array()) return fail(untranslated("its levels must be a list"));
  Json object = Json::object();
  for (Json& item : list) {
    const Result<std::string> id = read_json<std::string>(member_of(item, "id"));
    if (!id) return fail(untranslated("each of its levels must have an ID"));
    object[*id] = std::move(item);
  }
  list = std::move(object);
  return {};
}

/// Replaces each piece of set-aside work, which was an object with an "attempt", by that attempt.
/// Returns the current world, followed by those attempts.
host::OldSave::Parts unwrap_attempts(host::OldSave& save) {
  for (Json& work : save.set_aside()) work = Json(std::move(member_of(work, "attempt")));
  host::OldSave::Parts sessions = save.set_aside();
  sessions.insert(sessions.begin(), save.data());
  return sessions;
}

/// Works out the result of the daily level that a campaign holds, if it holds one.
std::optional<DayResult> daily_result(Json& data) {
  const bool is_current = data["current"] == kDailyLevel;
  const auto session = read_json<LevelSession>(
      is_current ? data["attempt"] : data["parked"].value(kDailyLevel, Json()));
  if (!session) return std::nullopt;
  const auto best = read_json<BestResult>(data["bests"].value(kDailyLevel, Json()));
  return day_result(*session, best ? std::optional(*best) : std::nullopt);
}

}  // namespace

Result<> add_control_settings(host::OldSave& save) {
  host::add_missing(save.data(), {{"piece", "farm"}, {"showsFlow", false}});
  return {};
}

Result<> convert_classic(host::OldSave& save) {
  for (Json& session : unwrap_attempts(save)) {
    with_default(session, "opened", 0);
    // The income's history had -1 for the time before it was recorded. That time now gets the
    // earliest income that is known.
    Json& history = with_default(session, "history", Json::array());
    if (!history.is_array()) continue;
    const auto known = std::ranges::find_if(history, [](const Json& it) { return it != -1; });
    std::fill(history.begin(), known, known == history.end() ? Json(0) : *known);
  }
  return {};
}

Result<> convert_campaign(host::OldSave& save) {
  Json& data = save.data();
  for (const char* const key : {"bests", "parked"}) {
    if (auto ok = index_by_id(member_of(data, key)); !ok) return ok;
  }
  const auto add_hints = [](Json& owner) { with_default(member_of(owner, "attempt"), "hints", 0); };
  add_hints(data);
  for (Json& work : save.set_aside()) add_hints(work);
  for (Json& level : data["parked"]) {
    add_hints(level);
    level = Json(std::move(level["attempt"]));
  }
  data["stars"] = json_of(GameLog{});
  return migrate_daily_puzzles(old_daily(data), daily_result(data));
}

Result<> convert_frontier(host::OldSave& save) {
  Json& records = with_default(save.data(), "records", json_of(FrontierRecords{}));
  set_slow_records_apart(records);
  for (Json& session : unwrap_attempts(save)) {
    if (!member_of(session, "frontier").is_null()) {
      const Result<int> best = convert_endless_world(session);
      if (!best) return fail(best.error());
      if (member_of(records, "oldBest") < *best) records["oldBest"] = *best;
      session["key"] = hash_of({old_count(member_of(session["run"], "terms"), "seed")});
    } else if (auto ok = convert_slow_run(session); !ok) {
      return ok;
    }
  }
  save.data()["runs"] = json_of(GameLog{});
  Json& daily = save.data()["daily"] = old_daily(records);
  return migrate_daily_runs(daily, old_count(records, "dailyScore"));
}

void set_slow_records_apart(Json& records) {
  member_of(records, "earlierScore") = std::exchange(member_of(records, "bestScore"), 0);
  records["earlierLongest"] = std::exchange(records["longest"], 0);
}

Result<> move_previous_level(host::OldSave& save) {
  host::move_before_to_undo(save.envelope, "level");
  return {};
}

}  // namespace gridbox::graph::migrations
