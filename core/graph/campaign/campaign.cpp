#include "graph/campaign/campaign.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "common/hash.hpp"
#include "common/text.hpp"
#include "graph/campaign/daily_level.hpp"
#include "graph/campaign/lessons.hpp"
#include "graph/campaign/levels.hpp"

namespace gridbox::graph {
namespace {

std::int64_t serial_of(std::string_view id) {
  return parse_integer(id.substr(kSharedPrefix.size())).value_or(0);
}

}  // namespace

DayResult day_result(const LevelSession& session, const std::optional<BestResult>& best) {
  DayResult result{.assists = {.hints = session.coach.hints()},
                   .puzzle = DayResult::puzzle_id(hash_of_puzzle(session.level.puzzle))};
  if (session.level.stars) result.expert = session.level.stars->three;
  if (session.has_edits()) result.stage = DayResult::Stage::Begun;
  if (best) result.stage = DayResult::Stage::Solved;
  if (best) result.score = best->cost;
  return result;
}

Result<> Campaign::open(std::string_view id) {
  awaited_day.reset();
  if (id == current) return {};
  if (const CampaignLevel* const built_in = find_built_in(id)) {
    // An attempt has its own copy of the level, which may differ from this release's. It takes the
    // new version, unless the puzzle has changed and the player has already built on the old one.
    LevelSession& saved = parked[std::string(id)];
    Level level = built_in->read();
    if (saved.level.puzzle == level.puzzle) {
      saved.level = std::move(level);
    } else if (!saved.has_edits()) {
      saved = LevelSession(std::move(level));
    }
  }
  if (!parked.contains(id)) {
    return fail(phrase("graph.refusal.noSuchLevel", {{"name", one_line(id, kMaxNameLength)}}));
  }
  switch_to(id);
  if (const std::optional<int> number = level_number(current)) {
    attempt.controls.piece = new_piece_lesson(*number, attempt).value_or(attempt.controls.piece);
  }
  return {};
}

Result<> Campaign::open_daily(const DailyPuzzleRequest& asked) {
  const Result<Day> day = daily.open(asked);
  if (!day) return fail(day.error());
  if (daily.dealt != *day || !open(kDailyLevel)) awaited_day = *day;
  return {};
}

std::optional<LevelAttempt> Campaign::put_in_play(LevelAttempt incoming) {
  awaited_day.reset();
  Level level = incoming.attempt.level;
  const bool has_own_slot =
      incoming.id == kDraftLevel || incoming.id == kDailyLevel || is_built_in(incoming.id);
  const std::string id = has_own_slot ? incoming.id : id_for_shared(level);
  LevelSession& slot = slot_of(id);
  const bool is_known = slot.level.puzzle == level.puzzle;
  if (!is_known && !is_built_in(id)) bests.erase(id);

  const std::optional<Day> old_day =
      incoming.day ? std::exchange(daily.dealt, incoming.day) : std::nullopt;
  std::optional<LevelAttempt> displaced;
  if (is_known && !incoming.attempt.has_edits()) {
    if (!level.stars) level.stars = slot.level.stars;
    slot.level = std::move(level);
  } else {
    displaced = {.id = old_day || is_built_in(id) ? id : "",
                 .attempt = replace_session(slot, std::move(incoming.attempt)),
                 .day = old_day};
  }
  if (id != current) switch_to(id);

  const std::vector<std::string> ids = shared_ids();
  // A merge can leave too many. Each then waits its turn, so that no other attempt is lost for it.
  const bool can_displace = !displaced || !displaced->attempt.has_edits();
  if (can_displace && ids.size() > kMaxSharedLevels && ids.front() != current) {
    displaced = {.id = ids.front(), .attempt = std::move(parked.extract(ids.front()).mapped())};
    bests.erase(ids.front());
  }
  return displaced;
}

void Campaign::record_result(Day today) {
  if (attempt.is_won) {
    const int cost = attempt.world().cost();
    const BestResult now{.stars = attempt.level.stars_for(cost), .cost = cost};
    const int earlier =
        is_built_in(current) ? best_of(current).value_or(BestResult{}).stars : now.stars;
    for (int star = earlier + 1; star <= now.stars; ++star) {
      stars.add({.key = hash_of({hash_range(current), star}),
                 .help = attempt.coach.hints() > 0 ? HelpLevel::Advice : HelpLevel::None,
                 .detail = cost},
                today);
    }
    add_best(current, now);
  }
  if (current == kDailyLevel) {
    daily.record(daily.dealt, day_result(attempt, best_of(kDailyLevel)), today);
  }
}

void Campaign::add_best(const std::string& id, BestResult result) {
  BestResult& best = bests.try_emplace(id, result).first->second;
  best = best.with(result);
}

std::vector<std::string> Campaign::shared_ids() const {
  std::vector<std::string> ids{current};
  for (const std::string& id : parked | std::views::keys) ids.push_back(id);
  std::erase_if(ids, [](const std::string& id) { return !id.starts_with(kSharedPrefix); });
  std::ranges::sort(ids, {}, serial_of);
  return ids;
}

const LevelSession* Campaign::find(std::string_view id) const {
  if (id == current) return &attempt;
  const auto found = parked.find(id);
  return found == parked.end() ? nullptr : &found->second;
}

std::optional<BestResult> Campaign::best_of(std::string_view id) const {
  const auto found = bests.find(id);
  return found == bests.end() ? std::nullopt : std::optional(found->second);
}

std::string Campaign::id_for_shared(const Level& level) const {
  const std::vector<std::string> ids = shared_ids();
  for (const std::string& id : ids) {
    if (find(id)->level.puzzle == level.puzzle) return id;
  }
  return std::string(kSharedPrefix) + std::to_string(ids.empty() ? 1 : serial_of(ids.back()) + 1);
}

/// Puts a parked attempt on the screen. The one that is parked instead loses its log and its plan.
void Campaign::switch_to(std::string_view id) {
  LevelSession left = replace_session(attempt, std::move(parked.extract(parked.find(id)).mapped()));
  left.log = {};
  left.coach = Coach(left.coach.hints());
  parked[std::exchange(current, id)] = std::move(left);
}

}  // namespace gridbox::graph
