#include "dig/expedition/offers.hpp"

#include <algorithm>
#include <cstddef>

#include "dig/expedition/site_plan.hpp"

namespace gridbox::dig::expedition {
namespace {

/// Whether a new tool would do anything for this player at this site.
bool is_useful(Tool tool, const Route& route, int site_index, const ToolBelt& belt) {
  if (tool == Tool::Canary || tool == Tool::Helmet) return may_have_hazard(route, site_index);
  if (tool != Tool::Bell) return true;
  return holds(belt, Tool::Charm) || holds(belt, Tool::Broom) || holds(belt, Tool::Helmet);
}

std::size_t offer_count(const Route& route) {
  if (route.variant == RunVariant::LuckyDip) return 1;
  return route.rank >= kRankOfFewerOffers ? 2 : 3;
}

}  // namespace

std::vector<Tool> offers_before(const Route& route, int site_index, const ToolBelt& belt) {
  auto tools = kToolNames.values();
  shuffle_from(0, tools, route.random_for(RouteDraw::Offers, site_index));
  std::vector<Tool> fresh;
  std::vector<Tool> upgrades;
  for (const Tool tool : tools) {
    if (holds(belt, tool)) {
      if (level_of(belt, tool) < kTopToolLevel) upgrades.push_back(tool);
    } else if (!holds(route.locked, tool) && is_useful(tool, route, site_index, belt)) {
      fresh.push_back(tool);
    }
  }

  // One offer is an upgrade. A lone offer is one only when the belt is full.
  const std::size_t count = offer_count(route);
  const bool is_full = std::ssize(kinds_on(belt)) >= route.belt_size();
  upgrades.resize(std::min<std::size_t>(upgrades.size(), count > 1 || is_full ? 1 : 0));
  fresh.resize(std::min(fresh.size(), count - upgrades.size()));
  fresh.insert(fresh.end(), upgrades.begin(), upgrades.end());
  return fresh;
}

bool needs_room(const ToolBelt& belt, int belt_size, Tool tool) {
  return !holds(belt, tool) && std::ssize(kinds_on(belt)) >= belt_size;
}

ToolBelt belt_after(ToolBelt belt, ToolChoice choice) {
  if (choice.instead_of) {
    std::ranges::replace(belt, *choice.instead_of, choice.tool);
  } else {
    belt.push_back(choice.tool);
  }
  return belt;
}

}  // namespace gridbox::dig::expedition
