// Plays simulated players through Dig's modes, and prints a row of figures for each case.
// `dig.js` turns them into tables.

#include <iostream>
#include <string_view>

#include "dig/modes/motherlode.hpp"
#include "dig/modes/normal.hpp"
#include "dig/modes/prospector.hpp"
#include "dig_players.hpp"

namespace {

using namespace gridbox::dig;
using namespace gridbox::dig::simulated;

constexpr int kRounds = 20'000;
constexpr int kCareers = 1000;

void print_row(std::string_view table, auto... shapes) {
  ((std::cout << table) << ... << (" " + std::to_string(shapes))) << '\n';
}

void play_normal() {
  const std::vector<double> staying = rounds_per_level(lateral_plan, kCareers);
  const std::vector<double> diving = rounds_per_level(linear_plan, kCareers);
  for (int level = 1; level <= kTopLevel; ++level) {
    const RulesAndHideMethods original{{.terms = original_terms(level)}, {{.method = "normal1"}}};
    const BalanceReport before = report_on(original, kRounds / 10);

    const RulesAndHideMethods rules = Normal{.level = level}.rules();
    const Outcome lateral = play_out(rules, blind(lateral_plan(rules.terms)), kRounds);
    const Outcome linear = play_out(rules, blind(linear_plan(rules.terms)), kRounds);
    const bool is_top = level == kTopLevel;
    print_row("normal", level, before.linear.mean / before.lateral.mean, linear.mean / lateral.mean,
              lateral.nothing, linear.nothing, is_top ? 0 : staying[level - 1],
              is_top ? 0 : diving[level - 1]);
  }
}

void play_motherlode() {
  for (const int streak : {0, 3, 7}) {
    const RulesAndHideMethods rules = Motherlode{.streak = {.now = streak}}.rules();
    print_row("motherlode", streak, rules.terms.size.depth, rules.terms.digs,
              1 - play_out(rules, blind(report_on(rules, kRounds).best.plan), kRounds).nothing,
              1 - play_out(rules, hunter, kRounds).nothing);
  }
}

void play_prospector() {
  for (const UpgradeLevels grades : {UpgradeLevels{},
                                     {.digs = 4},
                                     {.pick = 2},
                                     {.scanner = 4},
                                     {.digs = 4, .pick = 2, .scanner = 4}}) {
    const RulesAndHideMethods rules = Prospector{.grades = grades}.rules();
    print_row("prospector", rules.terms.digs, rules.pick, rules.tools.size(),
              best_blind_mean(rules, kRounds / 4), play_out(rules, clue_reader, kRounds / 4).mean);
  }
}

}  // namespace

int main() {
  play_normal();
  play_motherlode();
  play_prospector();
}
