#include "dig/migrations/migrations.hpp"

#include "common/message_json.hpp"
#include "dig/modes/json.hpp"
#include "progress/migrations.hpp"

namespace gridbox::dig::migrations {
namespace {

void add_text_parameters(Json& script) {
  host::add_missing(member_of(script, "setup"), {{"texts", Json::object()}});
}

}  // namespace

Result<> add_flags_and_hints(host::OldSave& save) {
  host::OldSave::Parts states = save.set_aside();
  states.emplace_back(save.data());
  for (Json& state : states) {
    for (const char* const key : {"round", "otherRound"}) {
      host::add_missing(member_of(state, key), {{"flags", Json::array()}, {"hints", 0}});
    }
  }
  return {};
}

Result<> add_waiting_daily_rounds(host::OldSave& save) {
  Json& daily = member_of(member_of(save.data(), "career"), "daily");
  host::add_missing(daily, {{"waiting", Json::array()}});
  return {};
}

/// The oldest saves have no result for their daily stack, so it is worked out from the round.
Result<> convert_daily_stack_results(host::OldSave& save) {
  Json& career = member_of(save.data(), "career");
  const bool is_on_daily = member_of(career, "onDaily") == true;
  const auto round = read_json<Round>(member_of(save.data(), is_on_daily ? "round" : "otherRound"));
  return migrate_daily_puzzles(member_of(career, "daily"),
                               round ? std::optional(daily_result_of(*round)) : std::nullopt);
}

Result<> convert_daily_run_streak(host::OldSave& save) {
  Json last_run = member_of(save.data(), "lastDaily");
  const bool is_won = member_of(last_run, "isWon") == true;
  const int purse = read_json<int>(member_of(last_run, "purse")).value_or(0);
  return migrate_daily_runs(member_of(save.data(), "daily"), is_won ? std::max(0, purse) : 0);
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
