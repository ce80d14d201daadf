#include "progress/migrations.hpp"

#include <algorithm>

#include "common/message_json.hpp"
#include "host/migration.hpp"

namespace gridbox {
namespace {

/// The most days of an old streak that become dated results. Only an edited save has a longer one.
constexpr std::int64_t kLongestOldStreak = 3660;

/// Old saves held a streak as its length and its last day.
struct OldDailyResults : DailyResults {
  std::optional<Day> finished;
  std::int64_t streak = 0;
};
BOOST_DESCRIBE_STRUCT(OldDailyResults, (DailyResults), (finished, streak))
void validate(const OldDailyResults& old, Validator& validator) {
  gridbox::validate(static_cast<const DailyResults&>(old), validator);
  validator.range(0, kLastDay, old.finished);
  validator.range<std::int64_t>(0, kMaxCount, old.streak);
}

/// `complete` adds the results that the old save did not list.
Result<> migrate_daily(Json& daily, const auto& complete) {
  host::add_missing(daily, {{"days", Json::array()}});
  for (Json& day : host::OldSave::items_of(daily, "days")) {
    host::add_missing(day, {{"extendsStreak", false}});
  }
  Result<OldDailyResults> old = read_json<OldDailyResults>(daily);
  if (!old) return fail("in the daily results, " + old.error().message);

  for (DatedResult& result : old->days) {
    result.extends_streak = result.is_done() && !result.is_late && !result.assists.had_advice();
  }
  complete(*old);
  const Day last = old->finished.value_or(-1);
  const Day first = last + 1 - static_cast<Day>(std::min(old->streak, kLongestOldStreak));
  for (Day day = std::max(first, 0); day <= last; ++day) {
    old->find_or_add(day).extends_streak = true;
  }
  old->best_streak = std::max(old->best_streak, old->streak);

  daily.erase("finished");
  daily.erase("streak");
  daily.update(json_of<DailyResults>(*old));
  return {};
}

}  // namespace

Result<> migrate_daily_puzzles(Json& daily, const std::optional<DayResult>& in_play) {
  return migrate_daily(daily, [&in_play](OldDailyResults& old) {
    if (in_play && old.in_play() == nullptr) old.record(*in_play);
  });
}

Result<> migrate_daily_runs(Json& daily, std::int64_t last_score) {
  return migrate_daily(daily, [last_score](OldDailyResults& old) {
    if (old.dealt) old.find_or_add(*old.dealt);
    if (!old.finished) return;
    DatedResult& last = old.find_or_add(*old.finished);
    last.stage = DayResult::Stage::Final;
    last.score = last_score;
  });
}

}  // namespace gridbox
