#include "graph/play/campaign.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <utility>

#include "common/text.hpp"
#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

std::int64_t serial_of(std::string_view id) {
  return parse_integer(id.substr(kSharedPrefix.size())).value_or(0);
}

/// A save holds its own copy of a designed level, which this release may have changed. One that the
/// player has worked on keeps its map.
void bring_up_to_date(Session& session, Level level) {
  const Level* const saved = session.run.level();
  if (saved != nullptr && saved->puzzle == level.puzzle) {
    session.run.quest = std::move(level);
  } else if (!session.has_edits()) {
    session = Session::first(std::move(level));
  }
}

}  // namespace

Result<> Campaign::open(Session& playing, std::string_view id) {
  awaited_day.reset();
  if (id == current) return {};
  const auto designed = std::ranges::find(designed_levels(), id, &DesignedLevel::id);
  if (designed != designed_levels().end()) {
    Result<Level> level = read_level(designed->file);
    if (!level) return fail(level.error());
    bring_up_to_date(parked[std::string(id)], *std::move(level));
  }
  if (!parked.contains(id)) return fail(words::no_such_level(id));
  switch_to(playing, id);
  return {};
}

Result<> Campaign::open_daily(Session& playing, const OpenDay& asked) {
  const Result<Day> day = daily.open(asked);
  if (!day) return fail(day.error());
  if (daily.dealt != *day || !open(playing, kDailyLevel)) awaited_day = *day;
  return {};
}

std::optional<Attempt> Campaign::take_in(Session& playing, Attempt attempt) {
  awaited_day.reset();
  Level level = *attempt.attempt.run.level();
  const bool has_own_slot = attempt.id == kDraftLevel || attempt.id == kDailyLevel;
  const std::string id = has_own_slot ? attempt.id : id_for_shared(playing, level);
  Session& slot = id == current ? playing : parked[id];
  const bool is_known = slot.run.level() != nullptr && slot.run.level()->puzzle == level.puzzle;
  if (!is_known) bests.erase(id);

  const std::optional<Day> old_day =
      attempt.day ? std::exchange(daily.dealt, attempt.day) : std::nullopt;
  std::optional<Attempt> displaced;
  if (is_known && !attempt.attempt.has_edits()) {
    if (!level.stars) level.stars = slot.run.level()->stars;
    slot.run.quest = std::move(level);
  } else {
    displaced = {.id = std::string(old_day ? kDailyLevel : ""),
                 .attempt = slot.exchange(std::move(attempt.attempt)),
                 .day = old_day};
  }
  if (id != current) switch_to(playing, id);

  const std::vector<std::string> ids = shared_ids();
  if (ids.size() > kMostSharedLevels && ids.front() != current) {
    displaced = {.id = ids.front(), .attempt = std::move(parked.extract(ids.front()).mapped())};
    bests.erase(ids.front());
  }
  return displaced;
}

std::string Campaign::id_for_shared(const Session& playing, const Level& level) const {
  const std::vector<std::string> ids = shared_ids();
  for (const std::string& id : ids) {
    if (session_at(playing, id)->run.level()->puzzle == level.puzzle) return id;
  }
  return std::string(kSharedPrefix) + std::to_string(ids.empty() ? 1 : serial_of(ids.back()) + 1);
}

std::vector<std::string> Campaign::shared_ids() const {
  std::vector<std::string> ids{current};
  for (const std::string& id : parked | std::views::keys) ids.push_back(id);
  std::erase_if(ids, [](const std::string& id) { return !id.starts_with(kSharedPrefix); });
  std::ranges::sort(ids, {}, serial_of);
  return ids;
}

const Session* Campaign::session_at(const Session& playing, std::string_view id) const {
  if (id == current) return &playing;
  const auto found = parked.find(id);
  return found == parked.end() ? nullptr : &found->second;
}

void Campaign::switch_to(Session& playing, std::string_view id) {
  Session left = playing.exchange(std::move(parked.extract(parked.find(id)).mapped()));
  left.log = {};
  left.coach = Coach(left.coach.hints());
  if (left.run.level() != nullptr) parked[current] = std::move(left);
  current = id;
}

void Campaign::review(const Session& playing) {
  const Level* const level = playing.run.level();
  if (level == nullptr || !playing.run.is_won) return;
  const int cost = playing.run.game.world().cost();
  const Best now{.stars = level->stars_for(cost), .cost = cost};
  Best& best = bests.try_emplace(current, now).first->second;
  best = {.stars = std::max(best.stars, now.stars), .cost = std::min(best.cost, cost)};
}

void Campaign::note_daily(const Session& playing) {
  const Session* const session = session_at(playing, kDailyLevel);
  const Level* const level = session != nullptr ? session->run.level() : nullptr;
  if (level == nullptr) return;
  DayResult now{.assists = {.hints = session->coach.hints()}};
  if (level->stars) now.expert = level->stars->three;
  if (session->has_edits()) now.stage = DayResult::Stage::Begun;
  if (const auto best = bests.find(kDailyLevel); best != bests.end()) {
    now.stage = DayResult::Stage::Solved;
    now.score = best->second.cost;
  }
  daily.note(now);
}

std::optional<int> Campaign::number() const {
  const std::span levels = designed_levels();
  const auto here = std::ranges::find(levels, current, &DesignedLevel::id);
  if (here == levels.end()) return std::nullopt;
  return static_cast<int>(here - levels.begin()) + 1;
}

std::optional<std::string_view> Campaign::next() const {
  const std::optional<int> here = number();
  if (!here || *here == std::ssize(designed_levels())) return std::nullopt;
  return designed_levels()[*here].id;
}

}  // namespace gridbox::graph
