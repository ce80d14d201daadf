#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "cli/batch.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "common/json.hpp"
#include "graph/frontier/players.hpp"

namespace gridbox::cli {
namespace {

struct GraphSimulateFlags {
  graph::SimulatedPlayer player = graph::SimulatedPlayer::Planner;
  int runs = 10;
  std::uint64_t seed = 1;
  int threads = 1;
  bool json = false;
};

struct RunResult {
  std::int64_t score = 0;
  std::int64_t seconds = 0;
};

std::vector<RunResult> play_runs(const GraphSimulateFlags& flags) {
  ParallelBatch<RunResult> batch(
      flags.runs, flags.threads, [&flags](std::size_t index, ThreadPool& /*pool*/) {
        const auto run =
            graph::play_frontier(flags.player, static_cast<std::uint32_t>(flags.seed + index));
        if (!run) {
          throw std::runtime_error("a simulated action was refused: " +
                                   english(run.error().message));
        }
        return RunResult{.score = run->score(), .seconds = run->tick};
      });
  ProgressBar progress(flags.runs);
  std::vector<RunResult> results(flags.runs);
  for (int run = 0; run < flags.runs; ++run) {
    results[run] = batch.take(run, [&] { progress.update(batch.finished()); });
  }
  return results;
}

/// Returns the minimum, the median and the maximum of one field of the results.
std::array<double, 3> min_median_max(std::vector<RunResult> results,
                                     std::int64_t RunResult::* figure) {
  std::ranges::sort(results, {}, figure);
  const auto at = [&](std::size_t index) { return static_cast<double>(results[index].*figure); };
  const std::size_t last = results.size() - 1;
  return {at(0), (at(last / 2) + at((last + 1) / 2)) / 2, at(last)};
}

void simulate_frontier(const GraphSimulateFlags& flags) {
  const std::vector<RunResult> results = play_runs(flags);
  const auto [lowest, score, highest] = min_median_max(results, &RunResult::score);
  const auto [shortest, seconds, longest] = min_median_max(results, &RunResult::seconds);
  const std::string_view player = graph::kPlayerNames.of(flags.player);
  if (flags.json) {
    print_result(to_text({{"player", player},
                          {"runs", flags.runs},
                          {"median_score", score},
                          {"min_score", lowest},
                          {"max_score", highest},
                          {"median_seconds", seconds},
                          {"min_seconds", shortest},
                          {"max_seconds", longest}}));
    return;
  }
  print_result(fmt::format("{} played {}", player, count_of(flags.runs, "run")));
  print_result(fmt::format("  score    median {:g}, from {:g} to {:g}", score, lowest, highest));
  print_result(fmt::format("  minutes  median {:.1f}, from {:.1f} to {:.1f}", seconds / 60,
                           shortest / 60, longest / 60));
}

}  // namespace

void add_graph_simulate(CLI::App& graph) {
  const auto flags = std::make_shared<GraphSimulateFlags>();
  CLI::App& command =
      *graph.add_subcommand("simulate", "Play whole runs of Frontier with a simulated player");
  add_enum_option(command, "--player", flags->player, graph::kPlayerNames,
                  "Who plays (default: planner)");
  add_integer_option(command, "--runs", flags->runs, 1, 1'000'000, "Runs to play (default: 10)");
  add_integer_option<std::uint64_t>(command, "--seed", flags->seed, 0, UINT64_MAX,
                                    "The first run's seed (default: 1)");
  add_threads(command, flags->threads);
  command.add_flag("--json", flags->json, "Print one line of JSON");
  command.footer(R"(Examples:
  gridbox graph simulate --player greedy --runs 100 --seed 1 --json

The idle player builds nothing. The greedy one joins each dark beacon by a shortest line, and never
rebuilds. The planner changes whatever it must.)");
  command.callback([flags] { simulate_frontier(*flags); });
}

}  // namespace gridbox::cli
