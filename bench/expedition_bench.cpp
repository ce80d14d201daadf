// Measures what the analyst gains from each of Expedition's tools, and how many misses each
// pattern costs. `expedition.js` turns its rows into tables.

#include <iostream>
#include <map>
#include <string>

#include "dig/expedition/players.hpp"

namespace {

using namespace gridbox;
using namespace gridbox::dig;
using namespace gridbox::dig::expedition;

constexpr std::uint32_t kTrials = 1000;

/// Plays a site to its end, as the analyst if one is given, and otherwise by single clues.
Site played(Site site, Analyst* analyst, Random& random) {
  const auto next_move = [&] {
    const Position position = site.position();
    const auto analysis =
        analyst != nullptr ? analyst->analyse(position, random.next()) : std::nullopt;
    return analysis ? analysis->best() : clue_move(position, random);
  };
  while (!site.is_over() && site.play(next_move())) {
  }
  return site;
}

/// The pebble won, with the worth of the digs that are carried on.
double mean_haul(Shape shape, const Outfit& outfit, Analyst& analyst) {
  double haul = 0;
  for (std::uint32_t seed = 0; seed < kTrials; ++seed) {
    Random random(seed);
    const Plot plot = Route{.seed = seed}.plot(1 + static_cast<int>(seed % (kSites - 1)), shape);
    const Site site = played({plot, bury(plot, random), outfit}, &analyst, random);
    haul += site.won() + (kSpareDig * site.spared());
  }
  return haul / kTrials;
}

void measure_tools(Analyst& analyst) {
  std::map<Tool, std::string> rows;
  for (const Shape shape : kShapeNames.values()) {
    const double bare = mean_haul(shape, {.digs = 2}, analyst);
    const double per_dig = (mean_haul(shape, {.digs = 4}, analyst) - bare) / 2;
    for (const Tool tool : kToolNames.values()) {
      rows[tool] +=
          " " +
          std::to_string((mean_haul(shape, {.belt = {tool}, .digs = 2}, analyst) - bare) / per_dig);
    }
  }
  for (const auto& [tool, row] : rows) std::cout << "tool " << kToolNames.of(tool) << row << '\n';
}

/// In one layer of each pattern that the first rank's routes begin with.
void measure_misses(Analyst& analyst) {
  for (const Shape shape : kShapeNames.values()) {
    for (int stop = 1; stop <= 6; ++stop) {
      const Plot plot{
          .pattern = Route{}.plot(stop, shape).pattern, .digs = Tiles::kCapacity, .quota = 1000};
      std::cout << "misses " << kMethodNames.of(plot.pattern.method) << ' ' << kShapeNames.of(shape)
                << ' ' << finds_of(plot.pattern);
      for (Analyst* const player : {static_cast<Analyst*>(nullptr), &analyst}) {
        double digs = 0;
        for (std::uint32_t seed = 0; seed < kTrials; ++seed) {
          Random random(seed);
          digs += plot.digs - played({plot, bury(plot, random), {}}, player, random).digs_left();
        }
        std::cout << ' ' << (digs / kTrials) - finds_of(plot.pattern);
      }
      std::cout << '\n';
    }
  }
}

}  // namespace

int main() {
  Analyst analyst;
  measure_misses(analyst);
  measure_tools(analyst);
}
