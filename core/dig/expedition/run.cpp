#include "dig/expedition/run.hpp"

#include <utility>

#include "dig/expedition/dealing.hpp"
#include "dig/expedition/run_steps.hpp"

namespace gridbox::dig::expedition {

Run Run::start(const Route& route, Analyst& analyst) {
  const Equipment outfit{.belt = tools_in(route.kit)};
  return {.route = route,
          .site = deal_site(route, 0, SiteKind::Wide, outfit, analyst),
          .outfit = outfit,
          .steps = ""};
}

Result<Events> Run::play(Move move) {
  Result<Events> events = site.round.play(move);
  if (events) note_move(*this, move);
  if (!events || !site.round.is_over()) return events;

  const SiteSpec& spec = site.spec;
  const auto won = static_cast<int>(site.round.score());
  visits.push_back({.shape = shape,
                    .pattern = spec.pattern,
                    .quota = spec.quota,
                    .won = won,
                    .boss = spec.boss});
  score += won;
  if (won < spec.quota) {
    stage = RunStage::Lost;
    return events;
  }
  outfit.digs = site.round.spared();
  stage = std::ssize(visits) == route.site_count() ? RunStage::Won : RunStage::Tally;
  return events;
}

Result<> Run::make_camp() {
  if (stage != RunStage::Tally) return fail(phrase("dig.refusal.notNow"));
  stage = RunStage::Tools;
  return {};
}

Result<> Run::take_tool(ToolChoice choice, Analyst& analyst) {
  if (stage != RunStage::Tools) return fail(phrase("dig.refusal.notNow"));
  if (!holds(camp().offers, choice.tool)) return fail(phrase("dig.refusal.notOnOffer"));
  if (!needs_room(outfit.belt, route.belt_size(), choice.tool)) {
    choice.instead_of.reset();
  } else if (!choice.instead_of || !holds(outfit.belt, *choice.instead_of)) {
    return fail(phrase("dig.refusal.tooManyTools"));
  }
  outfit.belt = belt_after(outfit.belt, choice);
  note_tool(*this, choice);
  return take_no_tool(analyst);
}

Result<> Run::take_no_tool(Analyst& analyst) {
  if (stage != RunStage::Tools) return fail(phrase("dig.refusal.notNow"));
  const int next = site_index() + 1;
  ahead = {deal_site(route, next, SiteKind::Wide, outfit, analyst)};
  if (!route.boss_at(next)) {
    ahead.push_back(deal_site(route, next, SiteKind::Deep, outfit, analyst));
  }
  stage = RunStage::Fork;
  return {};
}

Result<> Run::choose_site(SiteKind chosen) {
  if (stage != RunStage::Fork) return fail(phrase("dig.refusal.notNow"));
  if (std::to_underlying(chosen) >= ahead.size()) return fail(phrase("dig.refusal.notNow"));
  new_treasures.clear();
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
  CampChoices camp{.site_index = next,
                   .equipment = outfit,
                   .belt_size = route.belt_size(),
                   .offers = offers_before(route, next, outfit.belt)};
  for (const Site& choice : ahead) camp.sites.push_back(choice.spec);
  return camp;
}

}  // namespace gridbox::dig::expedition
