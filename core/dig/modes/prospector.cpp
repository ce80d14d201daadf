#include "dig/modes/prospector.hpp"

#include <algorithm>
#include <utility>

#include "dig/analyst/vein_model.hpp"

namespace gridbox::dig {
namespace {

struct UpgradeSpec {
  int top_level;
  int first_effect;
  int effect_step;
  Pebble first_price;  ///< Each further level costs twice as much as the one before.
};

/// With every upgrade bought, there are just enough digs to clear a stack.
constexpr std::array kUpgradeSpecs{
    UpgradeSpec{.top_level = 4, .first_effect = 36, .effect_step = 3, .first_price = 250},
    UpgradeSpec{.top_level = 2, .first_effect = 1, .effect_step = 1, .first_price = 1500},
    UpgradeSpec{.top_level = 4, .first_effect = 0, .effect_step = 1, .first_price = 400},
};

const UpgradeSpec& spec_of(Upgrade upgrade) { return kUpgradeSpecs[std::to_underlying(upgrade)]; }

}  // namespace

int top_level_of(Upgrade upgrade) { return spec_of(upgrade).top_level; }

int effect_of(Upgrade upgrade, int level) {
  return spec_of(upgrade).first_effect + (level * spec_of(upgrade).effect_step);
}

RulesAndHideMethods Prospector::rules() const {
  return {with_upgrades({.terms = {.size = {.width = 8, .height = 8, .depth = 5},
                                   .total = 1000,
                                   .hardness = {.softest = 1, .hardest = 3},
                                   .drop_cost = 1},
                         .clue = ClueKind::Neighbours}),
          {{.method = "veins", .params = {{{"seams", 2}, {"run", kVeinRun}}}}}};
}

Rules Prospector::with_upgrades(Rules rules) const {
  const auto effect = [this](Upgrade upgrade) { return effect_of(upgrade, level_of(upgrade)); };
  rules.terms.digs = effect(Upgrade::Digs);
  rules.pick = effect(Upgrade::Pick);
  rules.tools.assign(effect(Upgrade::Scanner), Tool::Scanner);
  return rules;
}

void Prospector::upgrade_if_not_begun(Round& round) const {
  if (!round.moves().empty()) return;
  Round upgraded(with_upgrades(round.rules()), round.stack());
  for (const TileAddress flag : round.flags()) upgraded.restore_flag(flag);
  upgraded.count_hints(round.hints());
  round = std::move(upgraded);
}

std::optional<Pebble> Prospector::price(Upgrade upgrade) const {
  if (level_of(upgrade) == top_level_of(upgrade)) return std::nullopt;
  return spec_of(upgrade).first_price << level_of(upgrade);
}

Pebble Prospector::spent() const {
  Pebble total = 0;
  for (const Upgrade upgrade : kUpgrades) {
    total += spec_of(upgrade).first_price * ((Pebble{1} << level_of(upgrade)) - 1);
  }
  return total;
}

Result<> Prospector::buy(Upgrade upgrade) {
  const std::optional<Pebble> cost = price(upgrade);
  if (!cost) return fail(phrase("dig.refusal.fullyUpgraded"));
  if (*cost > purse) return fail(phrase("dig.refusal.tooFewPebbles", {{"pebbles", *cost - purse}}));
  purse -= *cost;
  ++(grades.*UpgradeLevels::of(upgrade));
  return {};
}

}  // namespace gridbox::dig
