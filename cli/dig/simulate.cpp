#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "cli/batch.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "dig/simulation/simulator.hpp"

namespace gridbox::cli {
namespace {

namespace expedition = dig::expedition;

enum class SimulatedMode : std::uint8_t { Expedition };
constexpr EnumNames<SimulatedMode, 1> kModeNames{{"expedition"}};

struct SimulateFlags {
  SimulatedMode mode = SimulatedMode::Expedition;
  expedition::Strategy strategy;
  int runs = 100;
  std::uint64_t seed = 1;
  int rank = 1;
  int threads = 1;
  bool json = false;
};

expedition::SimulationTotals simulate(const SimulateFlags& flags) {
  const auto play = [&flags](std::size_t run, ThreadPool& /*pool*/) {
    // An analyst takes a while to model each new pattern, so each thread reuses one for all its
    // runs.
    thread_local expedition::Simulator simulator(flags.strategy);
    const auto totals =
        simulator.play({.seed = static_cast<std::uint32_t>(flags.seed + run), .rank = flags.rank});
    if (!totals) {
      throw std::runtime_error("a simulated move was refused: " + english(totals.error().message));
    }
    return *totals;
  };
  ParallelBatch<expedition::SimulationTotals> batch(flags.runs, flags.threads, play);
  ProgressBar progress(flags.runs);
  expedition::SimulationTotals totals;
  for (int run = 0; run < flags.runs; ++run) {
    totals += batch.take(run, [&] { progress.update(batch.finished()); });
  }
  return totals;
}

double ratio(std::int64_t part, std::int64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// Returns the mean score of each site, over the runs that played it. It is 0 if none did.
std::vector<double> mean_site_scores(const expedition::SimulationTotals& totals) {
  std::vector<double> means(expedition::kSites);
  std::ranges::transform(totals.site_scores, totals.site_visits, means.begin(), ratio);
  return means;
}

/// Names each set of tools that won a run, as in "charge+basket", with its number of wins.
Json wins_by_build(const expedition::SimulationTotals& totals) {
  Json builds = Json::object();
  for (const auto& [build, wins] : totals.wins_by_build) {
    std::string name;
    for (const dig::Tool tool : build) {
      name += (name.empty() ? "" : "+") + std::string(dig::kToolNames.of(tool));
    }
    builds[name] = wins;
  }
  return builds;
}

void print_json(const SimulateFlags& flags, const expedition::SimulationTotals& totals) {
  Json tools;
  for (const dig::Tool tool : dig::kToolNames.values()) {
    tools[dig::kToolNames.of(tool)] = totals.wins_with[std::to_underlying(tool)];
  }
  print_result(to_text({{"player", expedition::kPlayerNames.of(flags.strategy.player)},
                        {"rank", flags.rank},
                        {"runs", totals.runs},
                        {"won", totals.won},
                        {"mean_sites", ratio(totals.sites_passed, totals.runs)},
                        {"mean_score", ratio(totals.brought_home, totals.runs)},
                        {"mean_site_scores", mean_site_scores(totals)},
                        {"deep_share", ratio(totals.went_deep, totals.forks)},
                        {"wins_with", tools},
                        {"wins_by_build", wins_by_build(totals)}}));
}

void print_table(const SimulateFlags& flags, const expedition::SimulationTotals& totals) {
  print_result(fmt::format(
      "{} won {} of {} at rank {} ({:.1f}%)", expedition::kPlayerNames.of(flags.strategy.player),
      totals.won, count_of(totals.runs, "run"), flags.rank, 100 * ratio(totals.won, totals.runs)));
  print_result(fmt::format("  sites passed  {:.1f} of {}", ratio(totals.sites_passed, totals.runs),
                           expedition::kSites));
  print_result(fmt::format("  score         {:.1f}, with 0 for a loss",
                           ratio(totals.brought_home, totals.runs)));
  print_result(fmt::format("  by site       {:.0f}", fmt::join(mean_site_scores(totals), ", ")));
  print_result(fmt::format("  went deep     at {:.0f}% of forks",
                           100 * ratio(totals.went_deep, totals.forks)));
  if (totals.won == 0) return;
  print_result("\n  tool      in wins");
  for (const dig::Tool tool : dig::kToolNames.values()) {
    print_result(fmt::format("  {:<9} {:>6.0f}%", dig::kToolNames.of(tool),
                             100 * ratio(totals.wins_with[std::to_underlying(tool)], totals.won)));
  }
}

}  // namespace

void add_dig_simulate(CLI::App& dig) {
  const auto flags = std::make_shared<SimulateFlags>();
  CLI::App& command =
      *dig.add_subcommand("simulate", "Play whole expeditions with a simulated player");
  add_enum_option(command, "--mode", flags->mode, kModeNames, "The mode");
  add_enum_option(command, "--player", flags->strategy.player, expedition::kPlayerNames,
                  "Who plays (default: analyst)");
  add_enum_option(command, "--always", flags->strategy.always, expedition::kSiteKindNames,
                  "Go this way at every fork");
  command.add_flag("--ignore-hazards", flags->strategy.ignores_hazards,
                   "Dig as if there were no hazards");
  add_integer_option(command, "--runs", flags->runs, 1, 1'000'000, "Runs to play (default: 100)");
  add_integer_option<std::uint64_t>(command, "--seed", flags->seed, 0, UINT64_MAX,
                                    "The first run's seed (default: 1)");
  add_integer_option(command, "--rank", flags->rank, 1, expedition::kTopRank,
                     "The rank (default: 1)");
  add_threads(command, flags->threads);
  command.add_flag("--json", flags->json, "Print one line of JSON");
  command.footer(R"(Examples:
  gridbox dig simulate --mode expedition --player clues --runs 1000 --seed 1 --json
  gridbox dig simulate --player analyst --always deep --rank 6

The blind player reads no number. The clues player combines all the numbers, but ignores the shape.
The analyst uses both, and each site is dealt so that it can win. None sees more than a person does.)");
  command.callback([flags] { (flags->json ? print_json : print_table)(*flags, simulate(*flags)); });
}

}  // namespace gridbox::cli
