#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <limits>
#include <memory>

#include "cli/batch.hpp"
#include "cli/command.hpp"
#include "cli/graph/level_file.hpp"
#include "cli/machine.hpp"
#include "common/json.hpp"
#include "graph/planner/planner.hpp"

namespace gridbox::cli {
namespace {

using graph::planner::PlannerResult;

struct GraphSolveFlags {
  std::string level;
  double seconds = 10;
  int threads = 1;
  bool json = false;
};

PlannerResult plan_within(const graph::Level& level, const GraphSolveFlags& flags,
                          const ProgressBar& progress, ThreadPool& pool) {
  const auto run_tasks = [&pool](int count, const std::function<void(int)>& task) {
    std::atomic<int> next = 0;
    pool.run([&](int /*thread*/) {
      for (int index = next++; index < count; index = next++) task(index);
    });
  };
  const auto should_stop = [&] {
    return InterruptGuard::is_interrupted() || progress.seconds() >= flags.seconds;
  };
  return graph::planner::solve(level.puzzle, {.rounds = std::numeric_limits<int>::max(),
                                              .should_stop = should_stop,
                                              .threads = flags.threads,
                                              .run_tasks = run_tasks});
}

std::string_view status_of(const PlannerResult& result) {
  if (result.plan) return result.is_optimal() ? "proven" : "best known";
  return result.is_impossible() ? "impossible" : "unknown";
}

std::string describe_result(const PlannerResult& result) {
  if (!result.lower_bound) return "no network can win this level";
  if (!result.plan) {
    return fmt::format("{} ended the search before it found a win; one would cost at least {}",
                       InterruptGuard::is_interrupted() ? "Ctrl-C" : "the time limit",
                       *result.lower_bound);
  }
  if (result.is_optimal()) return fmt::format("cost {}, proven", result.plan->cost);
  return fmt::format("cost {}, best known; none costs less than {}", result.plan->cost,
                     *result.lower_bound);
}

void solve_level(const GraphSolveFlags& flags) {
  const graph::Level level = read_level_file(flags.level);
  const InterruptGuard interrupt;
  const std::size_t total = static_cast<std::size_t>(flags.seconds) + 1;
  ProgressBar progress(total, kHowToStopSearch);
  ParallelBatch<PlannerResult> batch(1, flags.threads,
                                     [&](std::size_t /*index*/, ThreadPool& pool) {
                                       return plan_within(level, flags, progress, pool);
                                     });
  const PlannerResult result = batch.take(
      0, [&] { progress.update(std::min(total, static_cast<std::size_t>(progress.seconds()))); });
  progress.clear();

  const auto& [plan, lower_bound] = result;
  if (flags.json) {
    print_result(to_text(Json{{"status", status_of(result)},
                              {"cost", plan ? Json(plan->cost) : Json()},
                              {"lower_bound", lower_bound ? Json(*lower_bound) : Json()},
                              {"optimal", result.is_optimal()},
                              {"script", plan ? Json(plan->script) : Json()},
                              {"message", describe_result(result)},
                              {"ms", std::lround(1000 * progress.seconds())}}));
  } else {
    std::string text = fmt::format("# {}\n{}", describe_result(result), plan ? plan->script : "");
    text.pop_back();
    print_result(text);
  }
}

}  // namespace

void add_graph_solve(CLI::App& graph) {
  const auto flags = std::make_shared<GraphSolveFlags>();
  CLI::App& command =
      *graph.add_subcommand("solve", "Find a level's cheapest network, and try to prove it");
  command.add_option("LEVEL", flags->level, "A level's file, or - for standard input")
      ->type_name("")
      ->required();
  add_number_option(command, "--time-limit", flags->seconds, 0, 1e9,
                    "Stop the search after this long (default: 10)")
      ->type_name("SECONDS");
  add_threads(command, flags->threads);
  command.add_flag("--json", flags->json, "Print the result as JSON");
  command.footer(R"(Examples:
  gridbox graph solve my-level.txt
  gridbox graph solve --time-limit 60 --json my-level.txt
  gridbox graph solve my-level.txt | gridbox graph run --level my-level.txt -

It prints a script that wins the level. The first line gives the cost, and says "proven" or gives a
true lower bound. With no win, it says whether none exists or the time limit ended the search.
Ctrl-C ends the search too, and prints the best network so far.)");
  command.callback([flags] { solve_level(*flags); });
}

}  // namespace gridbox::cli
