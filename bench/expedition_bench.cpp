// Measures what the analyst gains from Expedition's tools, alone and in pairs, and how many misses
// each pattern costs. `expedition.js` turns its rows into tables.
// Usage: expedition_bench misses|tools|pairs|combinations TRIALS

#include <iostream>
#include <map>
#include <set>
#include <string_view>

#include "common/text.hpp"
#include "dig/expedition/site_plan.hpp"
#include "dig/expedition/tool_values.hpp"
#include "dig/simulation/players.hpp"

namespace {

using namespace gridbox;
using namespace gridbox::dig;
using namespace gridbox::dig::expedition;

/// Plays a site to its end, as the analyst if one is given, and otherwise by the numbers alone.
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

/// Compares belts on the same stacks: sites 3 to 8 of rank 1, wide and deep in turn.
class BeltScale {
public:
  explicit BeltScale(std::uint32_t trials) : trials_(trials), bare_(mean_score({})) {}

  /// Returns by how many percent the belt raises the score.
  double gain_of(const ToolBelt& belt) { return 100 * ((mean_score(belt) / bare_) - 1); }

private:
  /// Each score counts as a multiple of its site's pebble, so that rich sites weigh no more.
  double mean_score(const ToolBelt& belt) {
    double sum = 0;
    for (std::uint32_t seed = 0; seed < trials_; ++seed) {
      Random random(seed);
      const auto kind = static_cast<SiteKind>(seed / 6 % 2);
      SiteSpec spec = plan_site({.seed = seed}, 2 + static_cast<int>(seed % 6), kind);
      spec.most_spared = 0;
      const Round site =
          played(round_at(spec, deal_layers(spec, random), {.belt = belt}), &analyst_, random);
      sum += static_cast<double>(site.score()) / spec.total_pebble();
    }
    return sum / trials_;
  }

  Analyst analyst_;
  std::uint32_t trials_;
  double bare_;
};

void print_tools(BeltScale scale) {
  for (const Tool tool : kToolNames.values()) {
    std::cout << kToolNames.of(tool) << ' ' << scale.gain_of({tool}) << ' '
              << scale.gain_of(ToolBelt(kTopToolLevel, tool)) << '\n';
  }
}

/// Prints the gain of each tool of a pair, and of both. `is_wanted` chooses the pairs.
void print_pairs(BeltScale scale, auto is_wanted) {
  std::map<Tool, double> alone;
  for (const Tool tool : kToolNames.values()) alone[tool] = scale.gain_of({tool});
  for (const Tool first : kToolNames.values()) {
    for (const Tool second : kToolNames.values()) {
      if (first >= second || !is_wanted(first, second)) continue;
      std::cout << kToolNames.of(first) << ' ' << kToolNames.of(second) << ' ' << alone[first]
                << ' ' << alone[second] << ' ' << scale.gain_of({first, second}) << '\n';
    }
  }
}

double mean_misses(const SiteSpec& spec, Analyst* analyst, std::uint32_t trials) {
  double misses = 0;
  for (std::uint32_t seed = 0; seed < trials; ++seed) {
    Random random(seed);
    misses +=
        played(round_at(spec, deal_layers(spec, random), {}), analyst, random).scoring().misses;
  }
  return misses / trials;
}

/// Prints the misses in clearing one layer of each pattern and each boss.
void print_misses(std::uint32_t trials) {
  Analyst analyst;
  std::set<std::pair<std::optional<Boss>, HidePattern>> sites;
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    for (const SiteKind kind : kSiteKindNames.values()) {
      const SiteSpec spec = plan_site({.seed = seed}, static_cast<int>(seed % kSites), kind);
      sites.emplace(spec.boss, spec.pattern);
    }
  }
  for (const auto& [boss, pattern] : sites) {
    const SiteSpec spec{
        .pattern = pattern, .digs = TileSet::kCapacity, .quota = 1000, .boss = boss};
    std::cout << (boss ? kBossNames.of(*boss) : kShapeMethodNames.of(pattern.method)) << ' '
              << pebble_tiles_per_layer(pattern) << ' ' << mean_misses(spec, nullptr, trials) << ' '
              << mean_misses(spec, &analyst, trials) << '\n';
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view task = argc == 3 ? argv[1] : "";
  const std::uint32_t trials = parse_integer<std::uint32_t>(argc == 3 ? argv[2] : "").value_or(0);
  if (trials > 0 && task == "misses") {
    print_misses(trials);
  } else if (trials > 0 && task == "tools") {
    print_tools(BeltScale(trials));
  } else if (trials > 0 && task == "pairs") {
    print_pairs(BeltScale(trials), [](Tool, Tool) { return true; });
  } else if (trials > 0 && task == "combinations") {
    print_pairs(BeltScale(trials),
                [](Tool first, Tool second) { return !partners_of(first, {second}).empty(); });
  } else {
    std::cerr << "usage: expedition_bench misses|tools|pairs|combinations TRIALS\n";
    return 2;
  }
}
