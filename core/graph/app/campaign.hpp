#pragma once

#include <ranges>

#include "common/text.hpp"
#include "graph/app/hosted_mode.hpp"
#include "graph/campaign/challenges.hpp"
#include "graph/campaign/view.hpp"

namespace gridbox::graph {
namespace action {

/// Switches to one of the campaign's levels, or to a shared level that it already holds.
struct OpenLevel {
  std::string id;
};
BOOST_DESCRIBE_STRUCT(OpenLevel, (), (id))

/// Plays a level file, either the editor's draft or a shared level.
struct PlayLevelFile {
  bool is_draft = false;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(PlayLevelFile, (), (is_draft))

}  // namespace action

struct GetLevels {};
struct GetDraftBestCost {};

/// Asks for the query of a link to the current level, with this text in it. The campaign's own
/// levels have no text in their files, so the page supplies it from the catalogue.
struct GetLevelLink {
  std::string name;
  std::string idea;
  std::string tip;
};
BOOST_DESCRIBE_STRUCT(GetLevelLink, (), (name, idea, tip))

/// The editor's level as it was last played, and the lowest cost at which it was won.
struct DraftBestCost {
  std::string link;
  int cost = 0;
};
BOOST_DESCRIBE_STRUCT(DraftBestCost, (), (link, cost))

/// The campaign, as the host runs it.
struct CampaignMode
    : HostedModeBase<Campaign, LevelAttempt, action::OpenLevel, action::PlayLevelFile,
                     action::OpenDaily, action::Hint, action::HideHint, action::ShowSolution,
                     action::Answer<CampaignAnswer>> {
  static constexpr std::array kRecords{
      host::Record{.name = "graph-campaign", .migrations = migrations::kCampaign}};
  static constexpr bool kWantsHighScore = false;

  using Challenges = LevelChallenges;
  using Queries = mp11::mp_push_back<HostedModeBase::Queries, GetLevels, GetDraftBestCost,
                                     GetLevelLink, ComputeAnswer<CampaignQuestion>>;

  static Result<Campaign> start(const host::StartParams& params) {
    const CampaignLevel& first = campaign_levels().front();
    return started_at({.current = std::string(first.id), .attempt = LevelSession(first.read())},
                      params);
  }

  static Result<> apply(Campaign& campaign, const Action& action, ActionEffects& effects) {
    const host::Overloaded answer_handler{
        [&](const planner::PlannerResult& it) { return apply_to_session(campaign, it, effects); },
        [&](const DailyLevel& daily) {
          if (daily.day != campaign.awaited_day) return Result<>{};
          effects.starts = {.id = std::string(kDailyLevel),
                            .attempt = LevelSession(daily.level),
                            .day = daily.day};
          return Result<>{};
        }};
    const host::Overloaded handler{
        [&](const auto& other) { return apply_to_session(campaign, other, effects); },
        [&](const action::OpenLevel& level) { return campaign.open(level.id); },
        [&](const action::OpenDaily& day) { return campaign.open_daily(day); },
        [&](const action::PlayLevelFile& file) {
          return start_level(read_level(file.data), file.is_draft ? kDraftLevel : "", effects);
        },
        [&](const action::Answer<CampaignAnswer>& it) {
          return std::visit(answer_handler, it.answer);
        }};
    Result<> result = std::visit(handler, action);
    if (result) campaign.record_result(effects.today);
    return result;
  }

  static CampaignView view(const Campaign& campaign, Day today) {
    return campaign_view(campaign, today);
  }

  using HostedModeBase::answer;
  static LevelList answer(const Campaign& campaign, GetLevels /*query*/) {
    return level_list(campaign);
  }

  static std::optional<DraftBestCost> answer(const Campaign& campaign, GetDraftBestCost /*query*/) {
    const LevelSession* const draft = campaign.find(kDraftLevel);
    const std::optional<BestResult> best = campaign.best_of(kDraftLevel);
    if (draft == nullptr || !best) return std::nullopt;
    return DraftBestCost{.link = level_query(draft->level), .cost = best->cost};
  }

  static std::string answer(const Campaign& campaign, const GetLevelLink& text) {
    Level level = campaign.attempt.level;
    level.name = one_line(text.name, kMaxNameLength);
    level.idea = one_line(text.idea, kMaxIdeaLength);
    level.tip = one_line(text.tip, kMaxIdeaLength);
    return level_query(level);
  }

  static CampaignAnswer answer(const Campaign& /*campaign*/,
                               const ComputeAnswer<CampaignQuestion>& job) {
    return answer_to(job.question);
  }

  static std::optional<LevelAttempt> exchange(Campaign& campaign, LevelAttempt next) {
    return campaign.put_in_play(std::move(next));
  }

  static bool is_same(const LevelAttempt& wanted, const LevelAttempt& aside) {
    if (wanted.day || aside.day) return wanted.day == aside.day;
    return wanted.id.empty() && wanted.attempt.level == aside.attempt.level;
  }

  static bool has_progress(const Campaign& campaign) {
    return campaign.attempt.has_edits() || !campaign.bests.empty() ||
           campaign.daily.has_progress() || !campaign.shared_ids().empty() ||
           std::ranges::any_of(campaign.parked | std::views::values, &Session::has_edits);
  }

  /// A shared level is always worth keeping, because the player may have no other copy of it.
  static bool has_progress(const LevelAttempt& work) {
    return work.id.starts_with(kSharedPrefix) || (work.attempt.has_edits() && !work.attempt.is_won);
  }

  static bool may_drop(const LevelAttempt& work) { return !work.id.starts_with(kSharedPrefix); }

  static Phrase summary(const Campaign& campaign) {
    std::size_t stars = 0;
    for (const auto& [id, best] : campaign.bests) stars += best.stars;
    return phrase("graph.summary.campaign", {{"levels", campaign.bests.size()}, {"stars", stars}});
  }

  static Phrase summary(const LevelAttempt& work) {
    const int buildings = work.attempt.world().network().size();
    if (work.day) {
      return phrase("graph.summary.daily",
                    {{"date", date_of(*work.day)}, {"buildings", buildings}});
    }
    if (const std::optional<int> number = level_number(work.id)) {
      return phrase("graph.summary.builtIn", {{"number", *number}, {"buildings", buildings}});
    }
    return phrase("graph.summary.shared",
                  {{"name", title_of(work.attempt.level)}, {"buildings", buildings}});
  }

  static const DailyResults& daily_results(const Campaign& campaign) { return campaign.daily; }
  static std::optional<std::string> link(const Campaign& campaign) {
    return level_query(campaign.attempt.level);
  }

  /// A query without a level, such as one that a tracker added, is ignored.
  static Result<> open_link(Campaign& /*campaign*/, std::string_view query,
                            ActionEffects& effects) {
    return QueryString(query).has("level") ? start_level(level_from_query(query), "", effects)
                                           : Result<>{};
  }

private:
  static Result<> start_level(Result<Level> level, std::string_view id, ActionEffects& effects) {
    if (!level) return fail(with_line(level.error()));
    effects.starts = {.id = std::string(id), .attempt = LevelSession(*std::move(level))};
    return {};
  }
};

}  // namespace gridbox::graph
