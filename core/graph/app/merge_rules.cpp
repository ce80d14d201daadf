#include "graph/app/merge_rules.hpp"

#include "common/packed_numbers.hpp"
#include "graph/world/blueprint.hpp"
#include "progress/merge.hpp"

namespace gridbox::graph {
namespace {

/// A link names a level by a short hash of its ID, so that levels can be reordered or added.
constexpr std::uint32_t kLevelHashes = 1U << 14U;
std::uint32_t short_hash(std::string_view id) { return hash_range(id) % kLevelHashes; }

}  // namespace

std::string to_dto(const BuiltInBests& bests, TypeTag<BuiltInBests> /*tag*/) {
  std::string text;
  write_number(text, std::ssize(bests.by_id));
  for (const auto& [id, best] : bests.by_id) {
    write_number(text, short_hash(id));
    write_number(text, best.stars);
    write_number(text, best.cost);
  }
  return text;
}

/// Levels that this release does not have are skipped.
Result<BuiltInBests> from_dto(const std::string& text, TypeTag<BuiltInBests> /*tag*/) {
  NumberReader reader(text);
  BuiltInBests bests;
  for (std::size_t left = reader.count(/*digits=*/3); left > 0; --left) {
    const std::int64_t hash = reader.number(0, kLevelHashes);
    const BestResult best{.stars = static_cast<int>(reader.number(1, 3)),
                          .cost = static_cast<int>(reader.number(0, INT32_MAX))};
    for (const CampaignLevel& level : campaign_levels()) {
      if (short_hash(level.id) == hash) bests.by_id.emplace(level.id, best);
    }
  }
  if (!reader.is_complete()) return fail(untranslated("its list of levels is garbled"));
  return bests;
}

bool continues_world(const Session& later, const Session& earlier) {
  if (later.world().age() < earlier.world().age()) return false;
  const std::vector<Edit>& edits = earlier.simulation.history().done;
  return (!edits.empty() && host::starts_with(later.simulation.history().done, edits)) ||
         player_layout(later.world()) == player_layout(earlier.world());
}

}  // namespace gridbox::graph

namespace gridbox::host {
namespace {

using CampaignRules = MergeRules<graph::CampaignMode>;

bool has_named_slot(const graph::LevelAttempt& work) {
  return !work.id.empty() && !work.id.starts_with(graph::kSharedPrefix);
}

}  // namespace

graph::CampaignProgress CampaignRules::progress(const State& campaign) {
  Progress progress{.log = campaign.stars, .daily = campaign.daily};
  for (const auto& [id, best] : campaign.bests) {
    if (graph::is_built_in(id)) progress.bests.by_id.emplace(id, best);
  }
  return progress;
}

void CampaignRules::add_progress(State& campaign, const Progress& other) {
  merge_logs(campaign.stars, other.log);
  merge_daily_results(campaign.daily, other.daily, graph::CampaignMode::kWantsHighScore);
  const bool was_unplayed = !campaign.attempt.has_edits() && !campaign.best_of(campaign.current);
  for (const auto& [id, best] : other.bests.by_id) campaign.add_best(id, best);

  // If the other device has won the level that is waiting here, go on to one that is still to win.
  if (!was_unplayed || !campaign.best_of(campaign.current)) return;
  const auto levels = graph::campaign_levels();
  const auto next = std::ranges::find_if_not(
      levels,
      [&campaign](const graph::CampaignLevel& level) { return campaign.bests.contains(level.id); });
  if (next != levels.end()) std::ignore = campaign.open(next->id);
}

/// Each device numbers its shared levels itself, so they are matched by their puzzles.
void CampaignRules::add_extras(State& campaign, const SaveContents<graph::CampaignMode>& other) {
  for (const std::string& other_id : other.state.shared_ids()) {
    const graph::Level& level = other.state.find(other_id)->level;
    const std::string id = campaign.id_for_shared(level);
    if (campaign.find(id) == nullptr) campaign.slot_of(id) = graph::LevelSession(level);
    if (const auto best = other.state.best_of(other_id)) campaign.add_best(id, *best);
  }
}

std::vector<graph::LevelAttempt> CampaignRules::work_in_play(const State& campaign) {
  std::vector<Work> attempts{{.id = campaign.current, .attempt = campaign.attempt}};
  for (const auto& [id, session] : campaign.parked) {
    attempts.push_back({.id = id, .attempt = session});
  }
  for (Work& work : attempts) {
    if (work.id == graph::kDailyLevel) work.day = campaign.daily.dealt;
    if (!has_named_slot(work)) work.id.clear();
  }
  return attempts;
}

bool CampaignRules::is_same_slot(const Work& one, const Work& other) {
  if (has_named_slot(one) || has_named_slot(other)) return one.id == other.id;
  return one.attempt.level.puzzle == other.attempt.level.puzzle;
}

void CampaignRules::put_in_slot(State& campaign, Work work) {
  const std::string id =
      has_named_slot(work) ? work.id : campaign.id_for_shared(work.attempt.level);
  graph::LevelSession& slot = campaign.slot_of(id);
  if (slot.level.puzzle != work.attempt.level.puzzle && !graph::is_built_in(id)) {
    campaign.bests.erase(id);
  }
  if (work.day) campaign.daily.dealt = work.day;
  slot = std::move(work.attempt);
}

/// Of two networks that win a level, only the cheaper is worth keeping.
bool CampaignRules::continues(const Work& later, const Work& earlier) {
  const graph::LevelSession& now = later.attempt;
  const graph::LevelSession& then = earlier.attempt;
  if (!is_same_slot(later, earlier) || now.level.puzzle != then.level.puzzle) return false;
  if (now.is_won && then.is_won) return now.world().cost() <= then.world().cost();
  return !then.has_edits() || (now.has_edits() && graph::continues_world(now, then));
}

ItemCounts CampaignRules::count(const State& campaign) {
  ItemCounts counts{.daily_results = campaign.daily.count_done(),
                    .levels = std::ssize(campaign.shared_ids())};
  for (const auto& [id, best] : campaign.bests) {
    counts.stars += graph::is_built_in(id) ? best.stars : 0;
  }
  return counts;
}

void MergeRules<graph::FrontierMode>::add_progress(State& frontier, const Progress& other) {
  merge_logs(frontier.runs, other.log);
  merge_daily_results(frontier.daily, other.daily_runs, /*wants_high_score=*/true);
  auto& [best_score, longest, earlier_score, earlier_longest, old_best] = frontier.records;
  best_score = std::max(best_score, other.best_score);
  longest = std::max(longest, other.longest);
  earlier_score = std::max(earlier_score, other.earlier_score);
  earlier_longest = std::max(earlier_longest, other.earlier_longest);
  old_best = std::max(old_best, other.old_best);
}

}  // namespace gridbox::host
