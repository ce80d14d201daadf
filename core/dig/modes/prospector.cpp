#include "dig/modes/prospector.hpp"

#include <algorithm>
#include <utility>

#include "dig/analyst/vein_model.hpp"
#include "dig/rules/words.hpp"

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

Round deal_daily(Day day) {
  RulesAndHideMethods rules = Prospector{}.rules();
  rules.tools = {Tool::Scanner};
  return rules.deal(day);
}

DayResult daily_result_of(const Round& round) {
  using enum DayResult::Stage;
  const DayResult::Stage unfinished = round.moves().empty() ? Opened : Begun;
  return {.stage = round.is_over() ? Final : unfinished,
          .score = round.score(),
          .assists = {.hints = round.hints()}};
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

void Prospector::record_round(const Round& round) {
  if (on_daily && daily.is_done()) return;
  earn(round.score());
  (on_daily ? daily.records : records).add(round);
  if (on_daily) daily.record(daily_result_of(round));
}

Round Prospector::change_day(Day day, std::optional<Round> left) {
  std::vector<UnfinishedDailyRound>& waiting = daily.waiting;
  if (left && daily.dealt && !daily.is_done() && !left->moves().empty()) {
    waiting.push_back({.day = *daily.dealt, .round = *std::move(left)});
  }
  const auto found = std::ranges::find(waiting, day, &UnfinishedDailyRound::day);
  Round round = found != waiting.end() ? std::move(found->round) : deal_daily(day);
  if (found != waiting.end()) waiting.erase(found);

  // If too many rounds are waiting, the oldest one is ended, and the player keeps the pebble won in
  // it.
  if (waiting.size() > DailyStackHistory::kMostWaiting) {
    daily.dealt = waiting.front().day;
    DayResult result = daily_result_of(waiting.front().round);
    result.stage = DayResult::Stage::Final;
    daily.record(result);
    earn(waiting.front().round.score());
    waiting.erase(waiting.begin());
  }
  daily.dealt = day;
  return round;
}

std::optional<Pebble> Prospector::price(Upgrade upgrade) const {
  if (level_of(upgrade) == top_level_of(upgrade)) return std::nullopt;
  return spec_of(upgrade).first_price << level_of(upgrade);
}

Result<> Prospector::buy(Upgrade upgrade) {
  const std::optional<Pebble> cost = price(upgrade);
  if (!cost) return fail("that upgrade is at its best already");
  if (*cost > purse) return fail(words::too_little_pebble(*cost - purse));
  purse -= *cost;
  ++(grades.*UpgradeLevels::of(upgrade));
  return {};
}

}  // namespace gridbox::dig
