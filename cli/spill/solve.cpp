#include "spill/solver/solve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <new>
#include <optional>

#include "cli/batch.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/machine.hpp"
#include "cli/spill/boards.hpp"
#include "cli/spill/picture.hpp"
#include "cli/spill/search_timer.hpp"
#include "common/json.hpp"
#include "common/text.hpp"

namespace gridbox::cli {
namespace {

constexpr std::size_t kMegabyte = 1'000'000;

// The memory needed besides the search's states: the program itself, and each thread's tables.
constexpr std::size_t kReservedMemory = 10 * kMegabyte;
constexpr std::size_t kThreadBytesPerCell = 500;

struct SolveFlags {
  std::vector<std::string> files;
  StartOption start;
  std::optional<spill::BoardFormat> format;
  spill::screenshot::ReadingOptions picture;
  int threads = 1;
  std::optional<double> seconds;
  std::optional<double> megabytes;
  bool json = false;
};

/// A board's solution, and how long it took to find.
struct TimedSolution {
  spill::Solution solution;
  double milliseconds = 0;
};

/// The current lower and upper bounds on one board's solution, for the progress line.
struct SolutionBounds {
  std::atomic<int> at_least = 0;
  std::atomic<int> at_most = 0;

  [[nodiscard]] std::string describe(std::size_t index) const {
    if (at_most == 0) return "";
    return fmt::format("board {} takes {} to {} moves", index + 1, at_least.load(), at_most.load());
  }
};

/// How many threads to use, and how much memory each search may have.
struct ThreadAndMemoryBudget {
  int threads = 1;
  std::size_t bytes_per_search = 0;
};

/// Divides the memory among the searches. It uses fewer threads than requested if their tables
/// would take more than half of it.
ThreadAndMemoryBudget budget_for(const SolveFlags& flags, const std::vector<InputBoard>& boards) {
  const std::size_t total = flags.megabytes ? static_cast<std::size_t>(*flags.megabytes * kMegabyte)
                                            : available_memory() / 2;
  const std::size_t usable = total - std::min(total, kReservedMemory);

  std::size_t cells = 0;
  for (const InputBoard& input : boards) cells = std::max(cells, input.read.board.cells.size());
  const std::size_t tables = cells * kThreadBytesPerCell;
  const std::size_t threads = std::clamp<std::size_t>(usable / 2 / tables, 1, flags.threads);
  return {.threads = static_cast<int>(threads),
          .bytes_per_search =
              (usable - std::min(usable, threads * tables)) / std::min(boards.size(), threads)};
}

TimedSolution solve_timed(const spill::Board& board, std::optional<double> seconds,
                          std::size_t memory_limit, SolutionBounds& bounds, ThreadPool& pool) {
  const SearchTimer timer(seconds);
  spill::Solution best;
  const auto note_progress = [&](const spill::Solution& so_far) {
    best = so_far;
    bounds.at_least = best.lower_bound;
    bounds.at_most = best.length();
  };
  try {
    best = spill::solve(board, {.memory_limit = memory_limit,
                                .should_stop = [&] { return timer.should_stop(pool); },
                                .on_progress = note_progress,
                                .threads = {.most = pool.size(),
                                            .run = [&pool](const auto& job) { pool.run(job); }}});
  } catch (const std::bad_alloc&) {
    if (best.moves.empty()) throw;
    print_message(
        "out of memory, so this board gets the best solution so far; try a lower --memory-limit");
  }
  return {.solution = std::move(best), .milliseconds = timer.milliseconds()};
}

std::vector<std::string> spell(const InputBoard& input, const spill::Moves& moves) {
  std::vector<std::string> tokens;
  for (const spill::Color move : moves) tokens.push_back(input.read.tokens[move]);
  return tokens;
}

std::string as_json(std::size_t number, const InputBoard& input, const TimedSolution& outcome) {
  const spill::Solution& solution = outcome.solution;
  return fmt::format(
      R"({{"board":{},"moves":{},"length":{},"lower_bound":{},"optimal":{},"ms":{:.3f},"file":{}}})",
      number, to_text(spell(input, solution.moves)), solution.length(), solution.lower_bound,
      solution.optimal(), outcome.milliseconds, to_text(input.file));
}

std::string as_text(std::size_t number, const InputBoard& input, const TimedSolution& outcome) {
  const spill::Solution& solution = outcome.solution;
  const std::string verdict =
      solution.optimal() ? "optimal" : fmt::format("best known, at least {}", solution.lower_bound);
  return fmt::format("board {}: {} ({}){}{}", number, count_of(solution.moves.size(), "move"),
                     verdict, solution.moves.empty() ? "" : ": ",
                     fmt::join(spell(input, solution.moves), " "));
}

void run(const SolveFlags& flags) {
  const std::vector<InputBoard> boards =
      load_boards(flags.files, flags.format, flags.start, {.options = flags.picture});
  const ThreadAndMemoryBudget budget = budget_for(flags, boards);
  std::vector<SolutionBounds> all_bounds(boards.size());

  // After Ctrl-C, each board that was begun gets its best solution so far.
  const InterruptGuard interrupt;
  ProgressBar progress(boards.size(), kHowToStopSearch);
  ParallelBatch<std::optional<TimedSolution>> batch(
      boards.size(), budget.threads,
      [&](std::size_t i, ThreadPool& pool) -> std::optional<TimedSolution> {
        if (InterruptGuard::is_interrupted()) return std::nullopt;
        return solve_timed(boards[i].read.board, flags.seconds, budget.bytes_per_search,
                           all_bounds[i], pool);
      });

  std::size_t moves = 0;
  std::size_t proved = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const std::optional<TimedSolution> outcome =
        batch.take(i, [&] { progress.update(batch.finished(), all_bounds[i].describe(i)); });
    if (!outcome) break;
    moves += outcome->solution.moves.size();
    proved += outcome->solution.optimal() ? 1 : 0;
    progress.make_way_for_result();
    print_result((flags.json ? as_json : as_text)(i + 1, boards[i], *outcome));
  }
  progress.clear();
  print_message(fmt::format("{} of {} proved optimal, {} in all, {:.2f} s", proved, boards.size(),
                            count_of(moves, "move"), progress.seconds()));
}

}  // namespace

void add_spill_solve(CLI::App& spill) {
  const auto flags = std::make_shared<SolveFlags>();
  CLI::App& command =
      *spill.add_subcommand("solve", "Find and prove each board's shortest solution");
  add_board_files(command, flags->files);
  add_reading_options(command, flags->start, flags->format);
  add_picture_options(command, flags->picture);
  add_threads(command, flags->threads);
  add_time_limit(command, flags->seconds);
  add_number_option(command, "--memory-limit", flags->megabytes, 1, 1e9,
                    "Memory for all threads together (default: half of what there is)")
      ->type_name("MB");
  command.add_flag("--json", flags->json, "Print a line of JSON for each board");
  command.footer(R"(Examples:
  gridbox spill solve boards.txt
  gridbox spill solve --start center --json boards.txt > solutions.jsonl
  gridbox spill solve --time-limit 1 large.txt
  gridbox spill solve screenshot.png
  echo 3x3:011212200,3 | gridbox spill solve -

A board has up to 100×100 cells and 64 colours. When a limit or Ctrl-C stops a search, the result
is the best solution found, with a true lower bound. Past about 30×30, set a time limit.)");
  command.callback([flags] { run(*flags); });
}

}  // namespace gridbox::cli
