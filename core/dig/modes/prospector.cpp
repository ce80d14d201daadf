#include "dig/modes/prospector.hpp"

#include <algorithm>
#include <utility>

#include "dig/analyst/veins.hpp"
#include "dig/words.hpp"

namespace gridbox::dig {
namespace {

struct Ware {
  int top_grade;
  int first_effect;
  int effect_step;
  Pebble first_price;  ///< Each grade costs twice the last.
};

/// With everything bought there are just enough digs to clear a stack.
constexpr std::array kWares{
    Ware{.top_grade = 4, .first_effect = 36, .effect_step = 3, .first_price = 250},
    Ware{.top_grade = 2, .first_effect = 1, .effect_step = 1, .first_price = 1500},
    Ware{.top_grade = 4, .first_effect = 0, .effect_step = 1, .first_price = 400},
};

const Ware& ware_of(Upgrade upgrade) { return kWares[std::to_underlying(upgrade)]; }

}  // namespace

int top_grade(Upgrade upgrade) { return ware_of(upgrade).top_grade; }

int effect_of(Upgrade upgrade, int grade) {
  return ware_of(upgrade).first_effect + (grade * ware_of(upgrade).effect_step);
}

Round deal_daily(Day day) {
  Rules rules = Prospector{}.rules();
  rules.mechanics.scans = 1;
  return rules.deal(day);
}

void Daily::note_round(const Round& round, bool is_over) {
  using enum DayResult::Stage;
  const DayResult::Stage unfinished = round.moves().empty() ? Opened : Begun;
  note({.stage = is_over ? Final : unfinished,
        .score = round.won(),
        .assists = {.hints = round.hints()}});
}

Rules Prospector::rules() const {
  const auto effect = [this](Upgrade upgrade) { return effect_of(upgrade, grade(upgrade)); };
  return {.terms = {.size = {.width = 8, .height = 8, .depth = 5},
                    .total = 1000,
                    .hardness = {.softest = 1, .hardest = 3},
                    .digs = effect(Upgrade::Digs),
                    .drop_cost = 1},
          .recipe = {{.method = "veins", .params = {{{"seams", 2}, {"run", kVeinRun}}}}},
          .mechanics = {.clue = Clue::Neighbours,
                        .pick = effect(Upgrade::Pick),
                        .scans = effect(Upgrade::Scanner)}};
}

void Prospector::settle(const Round& round) {
  if (on_daily && daily.is_done()) return;
  earn(round.won());
  (on_daily ? daily.records : records).add(round);
  if (on_daily) daily.note_round(round, /*is_over=*/true);
}

Round Prospector::change_day(Day day, std::optional<Round> left) {
  std::vector<DatedRound>& waiting = daily.waiting;
  if (left && daily.dealt && !daily.is_done() && !left->moves().empty()) {
    waiting.push_back({.day = *daily.dealt, .round = *std::move(left)});
  }
  const auto found = std::ranges::find(waiting, day, &DatedRound::day);
  Round round = found != waiting.end() ? std::move(found->round) : deal_daily(day);
  if (found != waiting.end()) waiting.erase(found);

  // With no room to wait, the oldest ends where it stands, and pays what it had won.
  if (waiting.size() > Daily::kMostWaiting) {
    daily.dealt = waiting.front().day;
    daily.note_round(waiting.front().round, /*is_over=*/true);
    earn(waiting.front().round.won());
    waiting.erase(waiting.begin());
  }
  daily.dealt = day;
  return round;
}

std::optional<Pebble> Prospector::price(Upgrade upgrade) const {
  if (grade(upgrade) == top_grade(upgrade)) return std::nullopt;
  return ware_of(upgrade).first_price << grade(upgrade);
}

Result<> Prospector::buy(Upgrade upgrade) {
  const std::optional<Pebble> cost = price(upgrade);
  if (!cost) return fail(words::kTopGrade);
  if (*cost > purse) return fail(words::too_little_pebble(*cost - purse));
  purse -= *cost;
  ++(grades.*Grades::of(upgrade));
  return {};
}

}  // namespace gridbox::dig
