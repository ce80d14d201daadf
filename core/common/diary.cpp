#include "common/diary.hpp"

#include <algorithm>

namespace gridbox {
namespace {

using Stage = DayResult::Stage;

DiaryEntry& entry_for(std::vector<DiaryEntry>& days, Day day) {
  const auto place = std::ranges::lower_bound(days, day, {}, &DiaryEntry::day);
  return place != days.end() && place->day == day ? *place : *days.insert(place, {{}, day});
}

/// A puzzle that is dealt again starts its counts again.
Assists most_of(const Assists& one, const Assists& other) {
  return {.hints = std::max(one.hints, other.hints),
          .undos = std::max(one.undos, other.undos),
          .retries = std::max(one.retries, other.retries),
          .was_coached = one.was_coached || other.was_coached};
}

}  // namespace

const DiaryEntry* Diary::find(Day day) const {
  const auto found = std::ranges::lower_bound(days, day, {}, &DiaryEntry::day);
  return found != days.end() && found->day == day ? &*found : nullptr;
}

bool Diary::has_play() const {
  return finished || std::ranges::any_of(days, [](const DiaryEntry& entry) {
           return entry.stage != Stage::Opened;
         });
}

Result<Day> Diary::open(const OpenDay& asked) {
  const Day day = asked.day.value_or(present_day(asked.today));
  // A friend in another time zone can be a day ahead.
  if (day > std::min(asked.today + 1, kLastDay)) return fail("that day has not come yet");
  if (day < 0) return fail("there is no puzzle before 1970");
  entry_for(days, day);
  for (DiaryEntry& entry : days) {
    const bool is_past = entry.day < asked.today;
    if (!entry.is_done()) entry.is_late = is_past;
    if (entry.stage == Stage::Solved && is_past && !entry.is_late) entry.stage = Stage::Final;
  }
  return day;
}

void Diary::note(const DayResult& now) {
  if (!dealt) return;
  DiaryEntry& entry = entry_for(days, *dealt);
  if (now.expert) entry.expert = now.expert;
  // Help that comes after an unaided result ends the chance to improve it, and takes nothing away.
  if (entry.is_done() && now.assists.had_advice() && !entry.assists.had_advice()) {
    entry.stage = Stage::Final;
  }
  const bool improves = now.is_done() && now.score < entry.score;
  if (entry.stage == Stage::Final || (entry.stage == Stage::Solved && !improves)) return;
  entry.stage = std::max(entry.stage, now.stage);
  entry.score = now.is_done() ? now.score : 0;
  entry.assists = most_of(entry.assists, now.assists);
}

void limit(const Diary& diary, Limits& limits) {
  limits.range(0, kLastDay, diary.dealt, diary.finished);
  const auto misplaced =
      std::ranges::adjacent_find(diary.days, std::greater_equal{}, &DiaryEntry::day);
  limits.require(diary.days, misplaced == diary.days.end(), "must be in order");
}

std::optional<DayView> view_of(const Diary& diary, Day today) {
  const DiaryEntry* const entry = diary.in_play();
  if (entry == nullptr) return std::nullopt;
  return DayView{*entry, entry->day < today};
}

}  // namespace gridbox
