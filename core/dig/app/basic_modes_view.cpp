#include "dig/app/basic_modes_view.hpp"

#include "dig/analyst/coach.hpp"
#include "host/game.hpp"

namespace gridbox::dig {
namespace {

/// A round's pebble is added to the level's progress when the round ends, but is shown at once.
NormalView view_of_normal(const Normal& normal, const ModeState& state) {
  if (state.has_friends_round()) {
    return {.level = normal.level, .progress = normal.progress, .goal = normal.goal()};
  }
  const Round& round = state.round;
  return {.level = normal.level,
          .progress = capped_sum(normal.progress, round.is_over() ? 0 : round.score()),
          .goal = normal.goal(),
          .levels_gained = round.is_over() ? normal.levels_gained : 0};
}

ProspectorView view_of_prospector(const Prospector& prospector) {
  ProspectorView view{.purse = prospector.purse};
  for (const Upgrade upgrade : kUpgrades) {
    const int level = prospector.level_of(upgrade);
    const std::optional<Pebble> price = prospector.price(upgrade);
    view.upgrades.push_back({.upgrade = upgrade,
                             .level = level,
                             .top_level = top_level_of(upgrade),
                             .effect = effect_of(upgrade, level),
                             .next_effect = effect_of(upgrade, level + 1),
                             .price = price,
                             .affordable = price && *price <= prospector.purse});
  }
  return view;
}

}  // namespace

BasicModeScreenView view_of(const ModeState& state) {
  BasicModeScreenView view{.mode = {},
                           .round = view_of(state.in_play()),
                           .has_coach = has_coach(state.round),
                           .is_practice = state.practice.has_value(),
                           .is_first_round = state.log.is_empty(),
                           .can_challenge = state.source.has_value()};
  std::visit(host::Overloaded{[&](const Normal& mode) { view.mode = view_of_normal(mode, state); },
                              [&](const Prospector& mode) { view.mode = view_of_prospector(mode); },
                              [&](const auto& mode) { view.mode = mode; }},
             state.career);
  return view;
}

}  // namespace gridbox::dig
