#include "dig/migrations/migrations.hpp"

#include <algorithm>
#include <utility>

#include "common/message_json.hpp"
#include "dig/modes/json.hpp"
#include "progress/migrations.hpp"

namespace gridbox::dig::migrations {
namespace {

void add_text_parameters(Json& script) {
  host::add_missing(member_of(script, "setup"), {{"texts", Json::object()}});
}

Result<> check_round_totals(Json& owner) {
  return check_old_counts(member_of(owner, "records"), {"rounds", "pebble", "bestRound"});
}

GameTotals old_round_totals(Json& records, int kind) {
  const std::int64_t rounds = old_count(records, "rounds");
  return {.kind = kind,
          .played = rounds,
          .won = rounds,
          .score = old_count(records, "pebble"),
          .best = old_count(records, "bestRound")};
}

/// Gives the ordinary round a key, and returns the old totals of the ordinary rounds.
UndatedTotals convert_ordinary_rounds(Json& data) {
  Json& career = member_of(data, "career");
  UndatedTotals old{.totals = {old_round_totals(member_of(career, "records"), kOrdinaryRound)}};
  const bool is_on_daily = member_of(career, "onDaily") == true;
  const Result<Round> round = read_json<Round>(data[is_on_daily ? "otherRound" : "round"]);
  // Motherlode deals the same stack quite often, so the count of earlier rounds is a part of the
  // key.
  const bool is_over = round && round->is_over();
  const std::uint32_t key = hash_of(
      {round ? hash_of_stack(round->stack()) : 0, old.totals[0].played - (is_over ? 1 : 0)});
  data["roundKey"] = key;
  if (is_over) old.keys.push_back(key);
  return old;
}

/// The old totals of the daily stacks include those that have a dated result. These go in the log.
GameLog log_with_daily_stacks(UndatedTotals old, GameTotals stacks, const DailyResults& daily) {
  std::vector<GameResult> games;
  for (const DatedResult& result : daily.days) {
    if (!result.is_done()) continue;
    games.push_back({.key = static_cast<std::uint32_t>(result.day),
                     .kind = kDailyRound,
                     .help = result.assists.had_advice() ? HelpLevel::Advice : HelpLevel::None,
                     .score = result.score,
                     .day = result.day});
    stacks.won = stacks.played = std::max<std::int64_t>(0, stacks.played - 1);
    stacks.score = std::max<std::int64_t>(0, stacks.score - result.score);
  }
  old.totals.push_back(stacks);
  GameLog log = GameLog::from_undated(std::move(old));
  for (const GameResult& game : games) log.add(game, game.day);
  return log;
}

DayResult result_of_daily_stack(const Round& round) {
  using enum DayResult::Stage;
  const DayResult::Stage unfinished = round.moves().empty() ? Opened : Begun;
  return {.stage = round.is_over() ? Final : unfinished,
          .score = round.score(),
          .assists = {.hints = round.hints()}};
}

bool is_under_way(const Json& saved) {
  const Result<Round> round = read_json<Round>(saved);
  return round && !round->moves().empty() && !round->is_over();
}

/// Each unfinished daily stack becomes an ordinary round, with its day as its key. One that was on
/// screen stays there, and any other round under way is set aside.
void convert_daily_stacks_to_rounds(host::OldSave& save) {
  Json& data = save.data();
  Json& daily = data["career"]["daily"];
  Json aside = Json::array();
  if (Json day = std::exchange(daily["dealt"], nullptr); !day.is_null()) {
    const bool is_on_daily = data["career"]["onDaily"] == true;
    Json shown = {{"round", data[is_on_daily ? "otherRound" : "round"]}, {"key", data["roundKey"]}};
    Json other = {{"round", data[is_on_daily ? "round" : "otherRound"]}, {"key", day}};
    if (is_on_daily && is_under_way(other["round"])) std::swap(shown, other);
    data["round"] = shown["round"];
    data["roundKey"] = shown["key"];
    if (is_under_way(other["round"])) aside.push_back(other);
  }
  // The unfinished stacks of other days waited in a list of their own, the oldest first.
  for (Json& waiting : host::OldSave::items_of(daily, "waiting") | std::views::reverse) {
    const Json day = member_of(waiting, "day");
    waiting["key"] = day;
    aside.push_back(waiting);
  }
  save.envelope["aside"] = std::move(aside);
}

/// A run finishes its present site as it was dealt, and goes on under today's rules.
void convert_run_to_multipliers(Json& run) {
  host::add_missing(member_of(run, "route"),
                    {{"variant", "standard"}, {"kit", "none"}, {"locked", Json::array()}});
  run["newTreasures"] = Json::array();
  run["score"] = run["purse"];
  run["day"] = nullptr;  // A daily expedition goes on as an ordinary run.

  // The purse could make up for a quota that was missed by this much, so the quota falls instead.
  constexpr std::int64_t kMostMadeUp = 10;
  if (run["stage"] == "digging") {
    Json& plot = member_of(run["site"], "plot");
    const std::int64_t made_up = std::min(old_count(run, "purse"), kMostMadeUp);
    member_of(plot, "quota") = std::max<std::int64_t>(1, old_count(plot, "quota") - made_up);
  }
  // The two sites of a fork were dealt for the old rules, so the run goes back to its camp.
  if (run["stage"] == "fork") run["stage"] = "tools";
  run["ahead"] = Json::array();
}

}  // namespace

Result<> add_flags_and_hints(host::OldSave& save) {
  for (const char* const key : {"round", "otherRound"}) {
    host::add_missing(member_of(save.data(), key), {{"flags", Json::array()}, {"hints", 0}});
  }
  return {};
}

Result<> add_round_log(host::OldSave& save) {
  if (auto ok = check_round_totals(member_of(save.data(), "career")); !ok) return ok;
  UndatedTotals old = convert_ordinary_rounds(save.data());
  if (Json& career = save.data()["career"]; career.contains("finds")) {
    old.totals[0].won = old_count(career, "finds");
    old.totals[0].wins = {.now = old_count(career, "streak"),
                          .best = old_count(career, "bestStreak")};
  }
  save.data()["log"] = json_of(GameLog::from_undated(std::move(old)));
  return {};
}

Result<> convert_prospector_results(host::OldSave& save) {
  Json& career = member_of(save.data(), "career");
  Json& daily = member_of(career, "daily");
  for (Json* const owner : {&career, &daily}) {
    if (auto ok = check_round_totals(*owner); !ok) return ok;
  }
  UndatedTotals old = convert_ordinary_rounds(save.data());

  // The oldest saves have no result for their daily stack, so it is worked out from the round.
  const auto round =
      read_json<Round>(save.data()[career["onDaily"] == true ? "round" : "otherRound"]);
  const Result<> converted = migrate_daily_puzzles(
      daily, round ? std::optional(result_of_daily_stack(*round)) : std::nullopt);
  if (!converted) return converted;
  save.data()["log"] =
      json_of(log_with_daily_stacks(std::move(old), old_round_totals(daily["records"], kDailyRound),
                                    read_json<DailyResults>(daily).value_or(DailyResults{})));
  convert_daily_stacks_to_rounds(save);
  return {};
}

Result<> convert_expedition(host::OldSave& save) {
  Json& data = save.data();
  if (auto ok = check_old_counts(data, {"runs", "wins"}); !ok) return ok;
  UndatedTotals old{
      .totals = {{.played = old_count(data, "runs"), .won = old_count(data, "wins")}}};
  host::OldSave::Parts runs = save.set_aside();
  runs.emplace_back(member_of(data, "run"));
  for (Json& run : runs) {
    Json& route = member_of(run, "route");
    const std::uint32_t key = hash_of({old_count(route, "seed"), old_count(route, "rank")});
    run["key"] = key;
    convert_run_to_multipliers(run);
    if (old.keys.empty() && (run["stage"] == "won" || run["stage"] == "lost")) old.keys = {key};
  }
  data["log"] = json_of(GameLog::from_undated(std::move(old)));

  // Scores are now far higher, so the old ones are kept apart.
  data["earlierBest"] = std::exchange(data["best"], Json::array());
  data["museum"] = {{"found", 0}};

  Json last_run = data["lastDaily"];
  const bool is_won = member_of(last_run, "isWon") == true;
  data["earlierDaily"] = std::exchange(data["daily"], json_of(DailyResults{}));
  return migrate_daily_runs(data["earlierDaily"], is_won ? old_count(last_run, "purse") : 0);
}

Result<> add_logs_to_received_modes(host::OldSave& save) {
  for (Json& mode : host::OldSave::items_of(save.data(), "modes")) {
    Json& tally = member_of(mode, "tally");
    if (auto ok = check_old_counts(tally, {"rounds", "wins"}); !ok) return ok;
    UndatedTotals old{
        .totals = {{.played = old_count(tally, "rounds"), .won = old_count(tally, "wins")}}};
    if (!tally["best"].is_null()) old.totals[0].best = old_count(tally, "best");
    if (mode["isOver"] == true) {
      old.keys = {static_cast<std::uint32_t>(old_count(mode["replay"], "seed"))};
    }
    mode["log"] = json_of(GameLog::from_undated(std::move(old)));
  }
  return {};
}

Result<> add_text_parameters_to_library(host::OldSave& save) {
  add_text_parameters(member_of(save.data(), "draft"));
  for (Json& script : host::OldSave::items_of(save.data(), "saved")) add_text_parameters(script);
  for (Json& work : save.set_aside()) add_text_parameters(member_of(work, "draft"));
  return {};
}

Result<> add_text_parameters_to_file(host::OldSave& save) {
  add_text_parameters(save.data());
  return {};
}

}  // namespace gridbox::dig::migrations
