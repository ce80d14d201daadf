#include "dig/expedition/counsel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "dig/analyst/outlook.hpp"
#include "dig/analyst/words.hpp"

namespace gridbox::dig::expedition {
namespace {

/// The digs that a tool is worth at a site.
struct Saving {
  double wide;
  double deep;
};

/// In the order of `Tool`, as `bench/expedition_bench.cpp` measures them.
constexpr std::array<Saving, kToolNames.words.size()> kSavings{{
    {.wide = 1.4, .deep = 1.0},  // Scanner
    {.wide = 1.0, .deep = 1.4},  // Core
    {.wide = 0.9, .deep = 0.6},  // Charge
    {.wide = 1.5, .deep = 1.2},  // Rod
    {.wide = 1.4, .deep = 2.9},  // Ladder
    {.wide = 1.5, .deep = 1.3},  // Auger
    {.wide = 0.5, .deep = 0.7},  // Echo
    {.wide = 1.1, .deep = 1.0},  // Lantern
    {.wide = 0.8, .deep = 1.1},  // Canary
    {.wide = 1.2, .deep = 1.5},  // Helmet
    {.wide = 1.3, .deep = 1.9},  // Trowel
    {.wide = 1.5, .deep = 0.8},  // Charm
    {.wide = 1.0, .deep = 1.8},  // Broom
}};

Saving saving_of(Tool tool) { return kSavings[std::to_underlying(tool)]; }

/// In pebble, over the rest of the run.
double worth_of(Tool tool, const Camp& camp) {
  const Saving saving = saving_of(tool);
  return kSpareDig * (kSites - camp.stop) * (saving.wide + saving.deep) / 2;
}

double promise_of(Shape shape, const Camp& camp, Analyst& analyst) {
  const Plot& plot = shape == Shape::Wide ? camp.wide : camp.deep;
  double digs = plot.digs + camp.outfit.digs - (plot.danger ? 1 : 0);
  for (const Tool tool : camp.outfit.belt) {
    digs += shape == Shape::Wide ? saving_of(tool).wide : saving_of(tool).deep;
  }

  // Before the first dig, one stack of a plot looks like any other.
  Random random(0);
  const Outfit outfit{.digs = static_cast<int>(digs) - plot.digs};
  const Position start = Site(plot, bury(plot, random), outfit).position();
  const std::optional<Belief> belief = analyst.believe(start);
  if (!belief) return 0;
  const auto haul = [&](double spare_dig) {
    const Outlook outlook(start, *belief, spare_dig);
    return outlook.from(0, outlook.chore(0), digs) - plot.quota;
  };
  // A site that would not leave two of its best finds over might be missed.
  const double bad_luck = 2.0 * plot.worths.back();
  const double peril = std::max(0.0, bad_luck - haul(0) - std::min(camp.purse, kMostMadeUp));
  return haul(kSpareDig) - (2 * peril);
}

}  // namespace

std::optional<Purchase> best_purchase(const Camp& camp) {
  const Belt& belt = camp.outfit.belt;
  const auto worth = [&camp](Tool tool) { return worth_of(tool, camp); };
  std::optional<Tool> weakest;
  if (std::ssize(belt) >= camp.belt_size) weakest = std::ranges::min(belt, {}, worth);

  std::optional<Purchase> best;
  double best_gain = weakest ? worth(*weakest) : 0;
  for (const Ware& ware : camp.wares) {
    if (ware.price > camp.purse || worth(ware.tool) - ware.price <= best_gain) continue;
    best_gain = worth(ware.tool) - ware.price;
    best = {.tool = ware.tool, .instead_of = weakest};
  }
  return best;
}

Shape best_shape(const Camp& camp, Analyst& analyst) {
  const bool is_wide =
      promise_of(Shape::Wide, camp, analyst) >= promise_of(Shape::Deep, camp, analyst);
  return is_wide ? Shape::Wide : Shape::Deep;
}

Counsel counsel_for(const Run& run, Analyst& analyst) {
  const Camp camp = run.camp();
  if (run.stage == Stage::Fork) return {.shape = best_shape(camp, analyst), .reason = reasons::kGo};
  const std::optional<Purchase> purchase = best_purchase(camp);
  if (!purchase) return {.reason = reasons::kBuyNothing};
  const double given_up = purchase->instead_of ? worth_of(*purchase->instead_of, camp) : 0;
  const double digs = (worth_of(purchase->tool, camp) - given_up) / kSpareDig;
  return {.purchase = purchase, .reason = reasons::buy(static_cast<int>(std::ceil(digs)))};
}

}  // namespace gridbox::dig::expedition
