#include "dig/expedition/camp_advice.hpp"

#include <algorithm>

#include <cmath>
#include <utility>

#include "dig/analyst/value_estimator.hpp"
#include "dig/expedition/tool_values.hpp"

namespace gridbox::dig::expedition {
namespace {

/// Estimates what a tool is worth over the rest of the run, in pebble.
double pebble_value_of(Tool tool, const CampChoices& camp) {
  const ToolPriceAndSavings value = value_of(tool);
  return kSpareDigValue * (kSites - camp.site_index) *
         (value.digs_saved_wide + value.digs_saved_deep) / 2;
}

double expected_surplus(SiteKind kind, const CampChoices& camp, Analyst& analyst) {
  const SiteSpec& spec = kind == SiteKind::Wide ? camp.wide : camp.deep;
  double digs = spec.digs + camp.equipment.digs - (spec.danger ? 1 : 0);
  for (const Tool tool : camp.equipment.belt) {
    digs +=
        kind == SiteKind::Wide ? value_of(tool).digs_saved_wide : value_of(tool).digs_saved_deep;
  }

  // Before the first dig, all stacks of a site look the same, so any seed will do.
  Random random(0);
  const Equipment equipment{.digs = static_cast<int>(digs) - spec.digs};
  const Position start = position_of(round_at(spec, deal_layers(spec, random), equipment));
  const std::optional<PebbleBelief> belief = analyst.posterior(start);
  if (!belief) return 0;
  const auto expected_pebble = [&](double spare_dig) {
    const ValueEstimator estimator(start, *belief, spare_dig);
    return estimator.expected_pebble(0, estimator.remainder(0), digs) - spec.quota;
  };
  // The quota is at risk if the expected surplus is less than two of the site's richest finds.
  const double bad_luck = 2.0 * spec.worths.back();
  const double shortfall_risk =
      std::max(0.0, bad_luck - expected_pebble(0) - std::min(camp.purse, kMostMadeUp));
  return expected_pebble(kSpareDigValue) - (2 * shortfall_risk);
}

}  // namespace

std::optional<ToolPurchase> best_purchase(const CampChoices& camp) {
  const ToolBelt& belt = camp.equipment.belt;
  const auto worth = [&camp](Tool tool) { return pebble_value_of(tool, camp); };
  std::optional<Tool> weakest;
  if (std::ssize(belt) >= camp.belt_size) weakest = std::ranges::min(belt, {}, worth);

  std::optional<ToolPurchase> best;
  double best_gain = weakest ? worth(*weakest) : 0;
  for (const ToolOffer& offer : camp.offers) {
    if (offer.price > camp.purse || worth(offer.tool) - offer.price <= best_gain) continue;
    best_gain = worth(offer.tool) - offer.price;
    best = {.tool = offer.tool, .instead_of = weakest};
  }
  return best;
}

SiteKind best_site(const CampChoices& camp, Analyst& analyst) {
  const bool is_wide = expected_surplus(SiteKind::Wide, camp, analyst) >=
                       expected_surplus(SiteKind::Deep, camp, analyst);
  return is_wide ? SiteKind::Wide : SiteKind::Deep;
}

CampAdvice camp_advice_for(const Run& run, Analyst& analyst) {
  const CampChoices camp = run.camp();
  if (run.stage == RunStage::Fork) {
    return {.site = best_site(camp, analyst), .reason = phrase("dig.reason.site")};
  }
  const std::optional<ToolPurchase> purchase = best_purchase(camp);
  if (!purchase) return {.reason = phrase("dig.reason.buyNothing")};
  const double given_up = purchase->instead_of ? pebble_value_of(*purchase->instead_of, camp) : 0;
  const double digs = (pebble_value_of(purchase->tool, camp) - given_up) / kSpareDigValue;
  return {.purchase = purchase, .reason = phrase("dig.reason.buy", {{"digs", std::ceil(digs)}})};
}

}  // namespace gridbox::dig::expedition
