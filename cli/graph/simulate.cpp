#include <fmt/format.h>

#include <algorithm>
#include <map>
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
  int seconds_per_edit = 0;
  int threads = 1;
  bool json = false;
};

struct RunResult : graph::RunStatistics {
  std::int64_t score = 0;
  std::int64_t seconds = 0;
};

/// How the runs treated one kind of grant.
struct GrantTally {
  int offered = 0;
  int taken = 0;
  int used = 0;
};

std::vector<RunResult> play_runs(const GraphSimulateFlags& flags) {
  ParallelBatch<RunResult> batch(
      flags.runs, flags.threads, [&flags](std::size_t index, ThreadPool& /*pool*/) {
        const auto run = graph::play_frontier(
            flags.player, static_cast<std::uint32_t>(flags.seed + index), flags.seconds_per_edit);
        if (!run) {
          throw std::runtime_error("a simulated action was refused: " +
                                   english(run.error().message));
        }
        return RunResult{*run, run->session.run.score(), run->session.run.tick};
      });
  ProgressBar progress(flags.runs);
  std::vector<RunResult> results(flags.runs);
  for (int run = 0; run < flags.runs; ++run) {
    results[run] = batch.take(run, [&] { progress.update(batch.finished()); });
  }
  return results;
}

/// Returns the median, or nothing if there are no values.
std::optional<double> median_of(std::vector<std::int64_t> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  return static_cast<double>(values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Returns the minimum, the median and the maximum of one field of the results.
std::array<double, 3> min_median_max(const std::vector<RunResult>& results,
                                     std::int64_t RunResult::* figure) {
  std::vector<std::int64_t> values(results.size());
  std::ranges::transform(results, values.begin(), figure);
  const auto [min, max] = std::ranges::minmax(values);
  return {static_cast<double>(min), median_of(values).value_or(0), static_cast<double>(max)};
}

/// What the runs show about the game's pace and its grants.
struct PaceFigures {
  std::vector<std::int64_t> edit_gaps;
  std::vector<std::int64_t> first_rebuilds;
  std::map<std::string_view, GrantTally> grants;

  explicit PaceFigures(const std::vector<RunResult>& results) {
    for (const RunResult& run : results) {
      for (std::size_t i = 1; i < run.changes.size(); ++i) {
        edit_gaps.push_back(run.changes[i] - run.changes[i - 1]);
      }
      if (const auto seconds = run.first_rebuild) first_rebuilds.push_back(*seconds);
      for (const graph::GrantChoice& choice : run.grants) {
        ++grants[graph::kGrantNames.of(choice.declined)].offered;
        GrantTally& tally = grants[graph::kGrantNames.of(choice.taken)];
        ++tally.offered;
        ++tally.taken;
        tally.used += choice.is_used ? 1 : 0;
      }
    }
  }
};

void simulate_frontier(const GraphSimulateFlags& flags) {
  const std::vector<RunResult> results = play_runs(flags);
  const auto [lowest, score, highest] = min_median_max(results, &RunResult::score);
  const auto [shortest, seconds, longest] = min_median_max(results, &RunResult::seconds);
  const std::string_view player = graph::kPlayerNames.of(flags.player);
  const PaceFigures pace(results);
  const std::optional<double> gap = median_of(pace.edit_gaps);
  const std::optional<double> rebuild = median_of(pace.first_rebuilds);
  if (flags.json) {
    Json grants = Json::object();
    for (const auto& [name, it] : pace.grants) {
      grants[std::string(name)] = {{"offered", it.offered}, {"taken", it.taken}, {"used", it.used}};
    }
    print_result(to_text({{"player", player},
                          {"runs", flags.runs},
                          {"median_score", score},
                          {"min_score", lowest},
                          {"max_score", highest},
                          {"median_seconds", seconds},
                          {"min_seconds", shortest},
                          {"max_seconds", longest},
                          {"median_edit_gap_seconds", gap ? Json(*gap) : Json()},
                          {"median_first_rebuild_seconds", rebuild ? Json(*rebuild) : Json()},
                          {"runs_with_rebuild", pace.first_rebuilds.size()},
                          {"grants", grants}}));
    return;
  }
  print_result(fmt::format("{} played {}", player, count_of(flags.runs, "run")));
  print_result(fmt::format("  score    median {:g}, from {:g} to {:g}", score, lowest, highest));
  print_result(fmt::format("  minutes  median {:.1f}, from {:.1f} to {:.1f}", seconds / 60,
                           shortest / 60, longest / 60));
  if (gap) print_result(fmt::format("  edits    median {:g} s apart", *gap));
  if (rebuild) {
    print_result(fmt::format("  rebuild  first after a median {:g} s, in {}", *rebuild,
                             count_of(pace.first_rebuilds.size(), "run")));
  }
  for (const auto& [name, it] : pace.grants) {
    print_result(
        fmt::format("  {:8} offered {}, taken {}, used {}", name, it.offered, it.taken, it.used));
  }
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
  add_integer_option(command, "--seconds-per-edit", flags->seconds_per_edit, 0, 60,
                     "Game time that each edit takes (default: 0)");
  add_threads(command, flags->threads);
  command.add_flag("--json", flags->json, "Print one line of JSON");
  command.footer(R"(Examples:
  gridbox graph simulate --player greedy --runs 100 --seed 1 --json

The idle player builds nothing. The greedy one joins each dark beacon by a shortest line, and never
rebuilds. The planner changes whatever it must.)");
  command.callback([flags] { simulate_frontier(*flags); });
}

}  // namespace gridbox::cli
