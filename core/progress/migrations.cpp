#include "progress/migrations.hpp"

#include <algorithm>

#include "common/message_json.hpp"
#include "common/text.hpp"
#include "host/migration.hpp"

namespace gridbox {
namespace {

/// The most days of an old streak that become dated results. Only an edited save has a longer one.
constexpr std::int64_t kLongestOldStreak = 3660;

/// Old saves listed each day as a JSON object, and not as packed numbers.
struct OldDay : DatedResult {};
BOOST_DESCRIBE_STRUCT(OldDay, (DatedResult), ())

/// Old saves held a streak as its length and its last day.
struct OldDailyResults {
  std::optional<Day> dealt;
  std::vector<OldDay> days;
  std::optional<Day> finished;
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;
};
BOOST_DESCRIBE_STRUCT(OldDailyResults, (), (dealt, days, finished, streak, best_streak))
void validate(const OldDailyResults& old, Validator& validator) {
  const auto misplaced = std::ranges::adjacent_find(old.days, std::greater_equal{}, &OldDay::day);
  validator.require(old.days, misplaced == old.days.end(), "must be in order");
  validator.range(0, kLastDay, old.dealt, old.finished);
  validator.range<std::int64_t>(0, kMaxCount, old.streak, old.best_streak);
}

/// `complete` adds the results that the old save did not list.
Result<> migrate_daily(Json& daily, const auto& complete) {
  host::add_missing(daily, {{"days", Json::array()}});
  for (Json& day : host::OldSave::items_of(daily, "days")) {
    host::add_missing(day, {{"extendsStreak", false}, {"lacksScore", false}, {"isLost", false}});
  }
  const Result<OldDailyResults> old = read_json<OldDailyResults>(daily);
  if (!old) return fail(phrase("common.daily.damaged", {{"detail", old.error().message}}));

  DailyResults results{.dealt = old->dealt,
                       .days = {old->days.begin(), old->days.end()},
                       .best_streak = std::max(old->best_streak, old->streak)};
  for (DatedResult& result : results.days) {
    result.extends_streak = result.is_done() && !result.is_late && !result.assists.had_advice();
  }
  complete(results, old->finished);
  const Day last = old->finished.value_or(-1);
  const Day first = last + 1 - static_cast<Day>(std::min(old->streak, kLongestOldStreak));
  for (Day day = std::max(first, 0); day <= last; ++day) {
    results.find_or_add(day).extends_streak = true;
  }

  daily.erase("finished");
  daily.erase("streak");
  daily.update(json_of(results));
  return {};
}

}  // namespace

Result<> migrate_daily_puzzles(Json& daily, const std::optional<DayResult>& in_play) {
  return migrate_daily(daily, [&in_play](DailyResults& results, std::optional<Day> /*finished*/) {
    if (in_play && results.in_play() == nullptr) {
      results.record(results.dealt, *in_play, /*today=*/0);
    }
  });
}

Result<> migrate_daily_runs(Json& daily, std::int64_t last_score) {
  return migrate_daily(daily, [last_score](DailyResults& results, std::optional<Day> finished) {
    if (results.dealt) results.find_or_add(*std::exchange(results.dealt, std::nullopt));
    if (!finished) return;
    DatedResult& last = results.find_or_add(*finished);
    last.stage = DayResult::Stage::Final;
    last.score = last_score;
  });
}

Result<> check_old_counts(Json& object, std::initializer_list<const char*> keys) {
  for (const char* const key : keys) {
    if (read_json<std::int64_t>(member_of(object, key)) != old_count(object, key)) {
      return fail(untranslated(quote(key) + " must be a whole number from 0 up"));
    }
  }
  return {};
}

std::int64_t old_count(Json& object, const char* key) {
  const std::int64_t count = read_json<std::int64_t>(member_of(object, key)).value_or(0);
  return std::clamp<std::int64_t>(count, 0, kMaxCount);
}

}  // namespace gridbox
