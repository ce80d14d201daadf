// Measures what the analyst gains from each of Expedition's tools, and how many misses each
// pattern costs. `expedition.js` turns its rows into tables.

#include <iostream>
#include <map>
#include <string>

#include "dig/simulation/players.hpp"

namespace {

using namespace gridbox;
using namespace gridbox::dig;
using namespace gridbox::dig::expedition;

constexpr std::uint32_t kTrials = 1000;

/// Plays a site to its end, as the analyst if one is given, and otherwise by single clues.
Round played(Round site, Analyst* analyst, Random& random) {
  const auto next_move = [&] {
    const Position position = position_of(site);
    const auto analysis =
        analyst != nullptr ? analyst->analyse(position, random.next()) : std::nullopt;
    return analysis ? analysis->best() : clue_move(position, random);
  };
  while (!site.is_over() && site.play(next_move())) {
  }
  return site;
}

/// The pebble won, with the worth of the digs that are carried on.
double mean_haul(SiteKind shape, const Equipment& outfit, Analyst& analyst) {
  double expected_pebble = 0;
  for (std::uint32_t seed = 0; seed < kTrials; ++seed) {
    Random random(seed);
    const SiteSpec spec =
        Route{.seed = seed}.spec(1 + static_cast<int>(seed % (kSites - 1)), shape);
    const Round site = played(round_at(spec, deal_layers(spec, random), outfit), &analyst, random);
    expected_pebble += static_cast<double>(site.score()) + (kSpareDigValue * site.spared());
  }
  return expected_pebble / kTrials;
}

void measure_tools(Analyst& analyst) {
  std::map<Tool, std::string> rows;
  for (const SiteKind shape : kSiteKindNames.values()) {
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
  for (const SiteKind shape : kSiteKindNames.values()) {
    for (int site_index = 1; site_index <= 6; ++site_index) {
      const SiteSpec spec{.pattern = Route{}.spec(site_index, shape).pattern,
                          .digs = TileSet::kCapacity,
                          .quota = 1000};
      std::cout << "misses " << kShapeMethodNames.of(spec.pattern.method) << ' '
                << kSiteKindNames.of(shape) << ' ' << pebble_tiles_per_layer(spec.pattern);
      for (Analyst* const player : {static_cast<Analyst*>(nullptr), &analyst}) {
        double digs = 0;
        for (std::uint32_t seed = 0; seed < kTrials; ++seed) {
          Random random(seed);
          digs += spec.digs -
                  played(round_at(spec, deal_layers(spec, random), {}), player, random).digs_left();
        }
        std::cout << ' ' << (digs / kTrials) - pebble_tiles_per_layer(spec.pattern);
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
