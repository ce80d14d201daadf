// Prints the next 52 lines of core/graph/campaign/daily_choices.inc.

#include <fmt/format.h>

#include "graph/campaign/daily_level.hpp"

int main() {
  using namespace gridbox::graph;
  gridbox::Day monday = kFirstListedDay;
  while (listed_daily_choice(monday)) monday += 7;

  for (int week = 0; week < 52; ++week, monday += 7) {
    for (gridbox::Day day = monday; day < monday + 7; ++day) {
      const auto [index, cost] = planner::choose_puzzle(day, daily_difficulty(day));
      fmt::print("{}, {}, ", index, cost);
    }
    fmt::print(" // {}\n", gridbox::date_of(monday));
  }
}
