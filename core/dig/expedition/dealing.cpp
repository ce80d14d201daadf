#include "dig/expedition/dealing.hpp"

#include <algorithm>
#include <utility>

#include "dig/expedition/site_plan.hpp"

namespace gridbox::dig::expedition {

Site deal_site(const Route& route, int site_index, SiteKind kind, Equipment equipment,
               Analyst& analyst) {
  // Weak tools can put a quota out of reach, so it falls by a tenth after this many failed deals.
  constexpr int kDealsPerCut = 4;
  Random random = route.random_for(RouteDraw::Layers, site_index, kind);
  SiteSpec spec = plan_site(route, site_index, kind);
  for (int deals = 1;; ++deals) {
    std::vector<SiteLayer> layers = deal_layers(spec, random);
    // The seed breaks the analyst's ties, so two seeds give two different lines of play.
    const Round trial = round_at(spec, layers, {.belt = equipment.belt});
    if (analyst_meets_quota(trial, analyst, route.seed) &&
        analyst_meets_quota(trial, analyst, ~route.seed)) {
      return {.spec = spec, .layers = std::move(layers), .equipment = std::move(equipment)};
    }
    if (deals % kDealsPerCut == 0) spec.quota = std::max(1, spec.quota * 9 / 10);
  }
}

bool analyst_meets_quota(Round round, Analyst& analyst, std::uint64_t seed) {
  while (!round.is_over() && round.score() < round.rules().quota) {
    const std::optional<MoveAnalysis> analysis = analyst.analyse(position_of(round), seed);
    if (!analysis || !round.play(analysis->best())) return false;
  }
  return round.score() >= round.rules().quota;
}

}  // namespace gridbox::dig::expedition
