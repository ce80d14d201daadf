#include "dig/expedition/camp_advice.hpp"

#include <algorithm>
#include <cmath>

#include "dig/analyst/value_estimator.hpp"
#include "dig/expedition/tool_values.hpp"

namespace gridbox::dig::expedition {
namespace {

/// Lists the ways to take an offer. With a full belt, there is one for each tool to give up.
std::vector<ToolChoice> ways_to_take(Tool tool, const CampChoices& camp) {
  const ToolBelt& belt = camp.equipment.belt;
  if (!needs_room(belt, camp.belt_size, tool)) return {{.tool = tool}};
  std::vector<ToolChoice> ways;
  for (const Tool carried : kinds_on(belt)) ways.push_back({.tool = tool, .instead_of = carried});
  return ways;
}

double expected_score(const SiteSpec& spec, const Equipment& equipment, Analyst& analyst) {
  // The analyst's multiplier is about this much for each find, if it gets nearly all of them.
  constexpr double kMultiplierPerFind = 0.25;
  constexpr double kMultiplierPerLayer = 1.7;

  // Before the first dig, all stacks of a site look the same, so any seed will do.
  Random random(0);
  Position start = position_of(round_at(spec, deal_layers(spec, random), equipment));
  for (LayerKnowledge& layer : start.layers) layer.full_value = layer.find_value;
  start.value_of_clearing = 0;
  const std::optional<PebbleBelief> belief = analyst.posterior(start);
  if (!belief) return 0;
  const ValueEstimator estimator(start, *belief, 0);
  const double pebble = estimator.expected_pebble(0, estimator.remainder(0), start.digs);

  const double share = std::min(1.0, pebble / spec.total_pebble());
  const double per_layer =
      (kMultiplierPerFind * start.here().finds_left) + (kMultiplierPerLayer * share * share);
  return pebble * (1 + (share * start.size.depth * per_layer)) * strength_of(equipment.belt);
}

}  // namespace

std::optional<ToolChoice> best_tool(const CampChoices& camp) {
  std::optional<ToolChoice> best;
  double best_strength = strength_of(camp.equipment.belt);
  for (const Tool tool : camp.offers) {
    for (const ToolChoice way : ways_to_take(tool, camp)) {
      const double strength = strength_of(belt_after(camp.equipment.belt, way));
      if (strength <= best_strength) continue;
      best_strength = strength;
      best = way;
    }
  }
  return best;
}

SiteKind best_site(const CampChoices& camp, Analyst& analyst) {
  if (camp.sites.size() == 1) return SiteKind::Wide;
  const auto appeal_of = [&](const SiteSpec& spec) {
    // The quota is at risk unless the expected score is well above it.
    constexpr double kSafeMargin = 2.5;
    const double score = expected_score(spec, camp.equipment, analyst);
    return score - (2 * std::max(0.0, (kSafeMargin * spec.quota) - score));
  };
  return appeal_of(camp.sites[0]) >= appeal_of(camp.sites[1]) ? SiteKind::Wide : SiteKind::Deep;
}

CampAdvice camp_advice_for(const Run& run, Analyst& analyst) {
  const CampChoices camp = run.camp();
  if (run.stage == RunStage::Fork) {
    const bool is_boss = camp.sites.size() == 1;
    return {.site = best_site(camp, analyst),
            .reason = is_boss ? phrase("dig.reason.boss") : phrase("dig.reason.site")};
  }
  const std::optional<ToolChoice> choice = best_tool(camp);
  if (!choice) return {.reason = phrase("dig.reason.keepTools")};
  const ToolBelt& belt = camp.equipment.belt;
  const double gain = (strength_of(belt_after(belt, *choice)) / strength_of(belt)) - 1;
  return {.choice = choice,
          .reason = phrase("dig.reason.takeTool", {{"percent", 5 * std::ceil(20 * gain)}})};
}

}  // namespace gridbox::dig::expedition
