#include "dig/expedition/run.hpp"

#include <algorithm>
#include <utility>

#include "dig/expedition/run_steps.hpp"

namespace gridbox::dig::expedition {

Run Run::start(Route route, Analyst& analyst) {
  return {.route = route, .site = route.deal(0, SiteKind::Wide, {}, analyst), .steps = ""};
}

Result<Events> Run::play(Move move) {
  Result<Events> events = site.round.play(move);
  if (events) note_move(*this, move);
  if (!events || !site.round.is_over()) return events;

  const SiteSpec& spec = site.spec;
  const auto won = static_cast<int>(site.round.score());
  visits.push_back({.shape = shape, .pattern = spec.pattern, .quota = spec.quota, .won = won});
  if (won + std::min(purse, kMostMadeUp) < spec.quota) {
    stage = RunStage::Lost;
    return events;
  }
  purse += won - spec.quota;
  outfit.digs = site.round.spared();
  stage = std::ssize(visits) == kSites ? RunStage::Won : RunStage::Tally;
  return events;
}

Result<> Run::make_camp() {
  if (stage != RunStage::Tally) return fail(phrase("dig.refusal.notNow"));
  stage = RunStage::Tools;
  return {};
}

Result<> Run::take_tool(Tool tool, std::optional<Tool> instead_of, Analyst& analyst) {
  if (stage != RunStage::Tools) return fail(phrase("dig.refusal.notNow"));
  const std::vector<ToolOffer> offers = camp().offers;
  const auto offer = std::ranges::find(offers, tool, &ToolOffer::tool);
  if (offer == offers.end()) return fail(phrase("dig.refusal.notOnOffer"));
  if (offer->price > purse) {
    return fail(phrase("dig.refusal.tooFewPebbles", {{"pebbles", offer->price - purse}}));
  }

  ToolBelt& belt = outfit.belt;
  if (std::ssize(belt) < route.belt_size()) {
    belt.push_back(tool);
  } else if (instead_of && holds(belt, *instead_of)) {
    std::ranges::replace(belt, *instead_of, tool);
  } else {
    return fail(phrase("dig.refusal.tooManyTools"));
  }
  purse -= offer->price;
  note_purchase(*this, tool, instead_of);
  return take_no_tool(analyst);
}

Result<> Run::take_no_tool(Analyst& analyst) {
  if (stage != RunStage::Tools) return fail(phrase("dig.refusal.notNow"));
  for (const SiteKind kind : kSiteKindNames.values()) {
    ahead.push_back(route.deal(site_index() + 1, kind, outfit, analyst));
  }
  stage = RunStage::Fork;
  return {};
}

Result<> Run::choose_site(SiteKind chosen) {
  if (stage != RunStage::Fork) return fail(phrase("dig.refusal.notNow"));
  site = std::exchange(ahead, {})[std::to_underlying(chosen)];
  shape = chosen;
  note_site(*this, chosen);
  stage = RunStage::Digging;
  return {};
}

int Run::sites_passed() const {
  return static_cast<int>(visits.size()) - (stage == RunStage::Lost ? 1 : 0);
}

CampChoices Run::camp() const {
  const int next = site_index() + 1;
  return {.site_index = next,
          .purse = purse,
          .equipment = outfit,
          .belt_size = route.belt_size(),
          .offers = route.offers(next, outfit.belt),
          .wide = ahead.empty() ? SiteSpec{} : ahead.front().spec,
          .deep = ahead.empty() ? SiteSpec{} : ahead.back().spec};
}

}  // namespace gridbox::dig::expedition
