#include "graph/campaign/view.hpp"

#include "graph/campaign/lessons.hpp"

namespace gridbox::graph {
namespace {

constexpr std::size_t kMaxStructsDescribed = 200;

CoachView coach_view(const Coach& coach) {
  CoachView view{.depth = coach.depth(),
                 .step = coach.step(),
                 .shows_solution = coach.solution().has_value(),
                 .hints = coach.hints()};
  if (const std::optional<planner::PlannerResult>& result = coach.result()) {
    view.plan = {.cost = result->plan ? std::optional(result->plan->cost) : std::nullopt,
                 .is_proven = result->is_optimal() || result->is_impossible()};
  }
  return view;
}

LevelView level_view(const Campaign& campaign) {
  const std::string& id = campaign.current;
  const LevelSession& session = campaign.attempt;
  const bool has_been_won = session.is_won || campaign.best_of(id);
  const Level& level = session.level;
  LevelView view{.id = id,
                 .number = level_number(id),
                 .name = level.name,
                 .idea = level.idea,
                 .tip = level.tip,
                 .star_costs = has_been_won ? level.stars : std::nullopt,
                 .stars = session.is_won ? level.stars_for(session.world().cost()) : 0,
                 .area = level.puzzle.map.area};
  if (view.number) {
    const std::span levels = campaign_levels();
    if (*view.number < std::ssize(levels)) view.next = levels[*view.number].id;
    view.new_piece = new_piece_lesson(*view.number, session);
  }

  const World& world = session.shown().world();
  world.network().for_each([&](StructId each) {
    if (view.structs.size() == kMaxStructsDescribed) return;
    view.structs.push_back(struct_view(world, each, session.controls.camera));
  });
  return view;
}

void add_move_lesson(CampaignView& view, const LevelSession& session) {
  if (!view.level.number || view.tutorial || view.coach.step) return;
  view.tutorial = move_lesson(*view.level.number, session);
  if (view.tutorial) view.hand = hand_view(gesture_for(*view.tutorial), session);
}

}  // namespace

CampaignView campaign_view(const Campaign& campaign, Day today) {
  const LevelSession& session = campaign.attempt;
  CampaignView view{session_view(session), level_view(campaign), coach_view(session.coach),
                    session.coach.question()};
  add_move_lesson(view, session);
  if (campaign.awaited_day) view.question = MakeDailyLevel{*campaign.awaited_day};
  if (campaign.current == kDailyLevel) view.daily = daily_puzzle_view(campaign.daily, today);
  return view;
}

LevelList level_list(const Campaign& campaign) {
  const auto item = [&campaign](std::string_view id, const Level& level) {
    const int stars = campaign.best_of(id).value_or(BestResult{}).stars;
    return LevelListItem{.id = std::string(id), .name = level.name, .stars = stars};
  };
  LevelList list;
  for (const CampaignLevel& it : campaign_levels()) list.built_in.push_back(item(it.id, it.read()));
  for (const std::string& id : campaign.shared_ids()) {
    list.shared.push_back(item(id, campaign.find(id)->level));
  }
  return list;
}

}  // namespace gridbox::graph
