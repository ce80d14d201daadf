#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <optional>
#include <utility>

#include "cli/batch.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/english/english.hpp"
#include "cli/machine.hpp"
#include "cli/spill/boards.hpp"
#include "cli/spill/picture.hpp"
#include "cli/spill/search_timer.hpp"
#include "common/json.hpp"
#include "spill/duel/solver.hpp"

namespace gridbox::cli {
namespace {

namespace duel = spill::duel;

constexpr std::size_t kMostDuelMemory = std::size_t{1} << 30U;

struct DuelFlags {
  std::vector<std::string> files;
  std::optional<spill::BoardFormat> format;
  spill::screenshot::ReadingOptions picture;
  std::optional<int> colors;
  int threads = 1;
  std::optional<double> seconds;
  bool json = false;
};

/// A board's evaluation, and what it cost.
struct DuelOutcome {
  duel::SearchResult result;
  double milliseconds = 0;
};

/// Starts a game on each board, or ends the command at the first board that cannot have one.
std::vector<duel::Position> start_duels(const std::vector<InputBoard>& boards,
                                        std::optional<int> colors) {
  std::vector<duel::Position> positions;
  for (const InputBoard& input : boards) {
    const int usual = std::max<int>(duel::kStandardColors, input.read.tokens.size());
    Result<duel::Position> start = duel::Position::start(input.read.board, colors.value_or(usual));
    if (!start) {
      InputFile(input.file)
          .reject({.message = untranslated(fmt::format("board {}: {}", positions.size() + 1,
                                                       english(start.error().message)))});
    }
    positions.push_back(*std::move(start));
  }
  return positions;
}

DuelOutcome solve_duel(const duel::Position& position, std::optional<double> seconds,
                       std::size_t memory_limit, const ThreadPool& pool) {
  const SearchTimer timer(seconds);
  const duel::SearchOptions options{.should_stop = [&] { return timer.should_stop(pool); }};
  const duel::SearchResult result =
      duel::Solver::create(position, memory_limit)->solve(position, options);
  return {.result = result, .milliseconds = timer.milliseconds()};
}

/// Returns the file's name for a colour, or nothing if the colour is not on its board.
std::optional<std::string> token_of(const InputBoard& input, spill::Color color) {
  if (color >= input.read.tokens.size()) return std::nullopt;
  return input.read.tokens[color];
}

std::string duel_as_json(std::size_t number, const InputBoard& input, const DuelOutcome& outcome) {
  const auto& [move, lead, is_exact] = outcome.result.evaluation;
  const std::optional<std::string> token = move ? token_of(input, *move) : std::nullopt;
  return fmt::format(
      R"({{"board":{},"move":{},"on_board":{},"lead":{},"exact":{},"nodes":{},"ms":{:.3f},"file":{}}})",
      number, move ? to_text(token.value_or("other")) : "null", token.has_value(), lead, is_exact,
      outcome.result.nodes, outcome.milliseconds, to_text(input.file));
}

std::string duel_as_text(std::size_t number, const InputBoard& input, const DuelOutcome& outcome) {
  const auto& [move, lead, is_exact] = outcome.result.evaluation;
  const std::string verdict =
      lead == 0
          ? "a draw"
          : fmt::format("the {} player wins by {}", lead > 0 ? "first" : "second", std::abs(lead));
  const std::string advice =
      move ? "pick " + token_of(input, *move).value_or("a colour that is not on the board")
           : "the game is over";
  return fmt::format("board {}: {} ({}): {}", number, verdict, is_exact ? "exact" : "estimate",
                     advice);
}

void run_duels(const DuelFlags& flags) {
  const std::vector<InputBoard> boards = load_boards(
      flags.files, flags.format, {.place = spill::StartPosition::BottomLeft, .cell = std::nullopt},
      {.options = flags.picture,
       .colors_if_unsure = flags.colors,
       .command = "gridbox spill duel solve"});
  const std::vector<duel::Position> positions = start_duels(boards, flags.colors);
  const std::size_t threads = std::min<std::size_t>(flags.threads, boards.size());
  const std::size_t memory_limit = std::min(kMostDuelMemory, available_memory() / 2 / threads);

  // After Ctrl-C, each board that was begun gets its best estimate so far.
  const InterruptGuard interrupt;
  ProgressBar progress(boards.size(), kHowToStopSearch);
  ParallelBatch<std::optional<DuelOutcome>> batch(
      boards.size(), static_cast<int>(threads),
      [&](std::size_t i, const ThreadPool& pool) -> std::optional<DuelOutcome> {
        if (InterruptGuard::is_interrupted()) return std::nullopt;
        return solve_duel(positions[i], flags.seconds, memory_limit, pool);
      });

  std::size_t exact = 0;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const std::optional<DuelOutcome> outcome =
        batch.take(i, [&] { progress.update(batch.finished()); });
    if (!outcome) break;
    exact += outcome->result.evaluation.is_exact ? 1 : 0;
    progress.make_way_for_result();
    print_result((flags.json ? duel_as_json : duel_as_text)(i + 1, boards[i], *outcome));
  }
  progress.clear();
  print_message(
      fmt::format("{} of {} solved exactly, {:.2f} s", exact, boards.size(), progress.seconds()));
}

}  // namespace

void add_spill_duel(CLI::App& spill) {
  CLI::App& group = *spill.add_subcommand("duel", "Duel, the game for two players");
  group.require_subcommand(1);

  const auto flags = std::make_shared<DuelFlags>();
  CLI::App& command =
      *group.add_subcommand("solve", "Find each board's best move, and the lead with best play");
  add_board_files(command, flags->files);
  add_format_option(command, flags->format);
  add_picture_grid_options(command, flags->picture);
  add_integer_option(command, "--colors", flags->colors, duel::kMinColors, spill::kMaxColors,
                     "How many colours can be picked (default: 6, or more if the board has more)");
  add_threads(command, flags->threads);
  add_time_limit(command, flags->seconds);
  command.add_flag("--json", flags->json, "Print a line of JSON for each board");
  command.footer(R"(Examples:
  gridbox spill duel solve screenshot.png
  gridbox spill duel solve --json boards.txt > results.jsonl
  gridbox spill duel solve --time-limit 1 large.txt

The first player starts at the bottom left, and is to move. The second starts at the top right.
When the time limit or Ctrl-C stops a search, the result is an estimate. Past about 9×9, set a
time limit.)");
  command.callback([flags] { run_duels(*flags); });
}

}  // namespace gridbox::cli
