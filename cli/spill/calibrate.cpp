#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "cli/batch.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "spill/balance/calibration.hpp"
#include "spill/balance/ladder.hpp"

namespace gridbox::cli {
namespace {

using spill::BoardSpec;
using spill::CalibrationSample;
using spill::CalibrationTrial;
using spill::Difficulty;
using spill::StartPosition;

/// Fitting uses different seeds from the table, so that the table is an independent check.
constexpr std::uint32_t kFirstFittingSeed = 1'000'000'000;

struct CalibrateFlags {
  int boards = 1000;
  int threads = 1;
  bool custom = false;
  bool fit = false;
  bool ladder = false;
};

/// Returns how many boards to sample. Large boards use up the solver's whole budget, so they get
/// fewer.
int boards_for(const BoardSpec& shape, int boards) {
  constexpr int kQuick = 15 * 15 * 8;
  const bool is_slow = shape.colors > 4 && shape.width * shape.height * shape.colors > kQuick;
  const bool is_preset = shape == BoardSpec{.width = 20, .height = 20};
  return is_slow && !is_preset ? std::max(1, boards / 25) : boards;
}

std::vector<CalibrationSample> sample(const std::vector<BoardSpec>& shapes, int boards, int threads,
                                      std::uint32_t first_seed) {
  std::vector<CalibrationSample> samples;
  std::vector<std::size_t> sample_of_job;
  for (const BoardSpec& shape : shapes) {
    sample_of_job.insert(sample_of_job.end(), boards_for(shape, boards), samples.size());
    samples.push_back({.shape = shape, .trials = {}});
  }
  ProgressBar progress(sample_of_job.size());
  ParallelBatch<CalibrationTrial> batch(
      sample_of_job.size(), threads, [&](std::size_t job, const auto&) {
        return spill::run_trial(shapes[sample_of_job[job]], first_seed + job);
      });
  for (std::size_t job = 0; job < sample_of_job.size(); ++job) {
    samples[sample_of_job[job]].trials.push_back(
        batch.take(job, [&] { progress.update(batch.finished()); }));
  }
  return samples;
}

std::vector<BoardSpec> preset_shapes() {
  std::vector<BoardSpec> shapes;
  shapes.reserve(spill::kPresetSides.size());
  for (const int side : spill::kPresetSides) shapes.push_back({.width = side, .height = side});
  return shapes;
}

/// Returns board sizes that the formula was not fitted to, in order to check it.
std::vector<BoardSpec> custom_shapes() {
  return {{.width = 8, .height = 8, .colors = 5},
          {.width = 12, .height = 12, .colors = 9},
          {.width = 14, .height = 14, .colors = 6},
          {.width = 18, .height = 18, .colors = 5, .start = StartPosition::Center},
          {.width = 25, .height = 25, .colors = 4},
          {.width = 25, .height = 6, .colors = 7},
          {.width = 12, .height = 24, .colors = 5, .start = StartPosition::Center},
          {.width = 35, .height = 35, .colors = 7}};
}

double mean_limit(const CalibrationSample& sample, Difficulty level) {
  double total = 0;
  for (const CalibrationTrial& trial : sample.trials) {
    total += spill::move_limit(level, sample.shape, trial.par).value_or(0);
  }
  return total / static_cast<double>(sample.trials.size());
}

void print_table(const CalibrateFlags& flags) {
  const std::vector<CalibrationSample> samples =
      sample(flags.custom ? custom_shapes() : preset_shapes(), flags.boards, flags.threads, 0);
  constexpr auto kRow = "{:<7} {:>7}  {:<8} {:>6}  {:<7} {:>10} {:>11} {:>14}";
  print_result(fmt::format(kRow, "size", "colours", "start", "boards", "level", "mean limit",
                           "greedy wins", "two-ahead wins"));
  for (const CalibrationSample& sample : samples) {
    const BoardSpec& shape = sample.shape;
    for (const Difficulty level :
         {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard, Difficulty::Perfect}) {
      const auto wins = [&](spill::TrialResultField player) {
        return fmt::format("{:.0f}%", 100 * sample.win_rate(player, level));
      };
      print_result(fmt::format(
          kRow, fmt::format("{}×{}", shape.width, shape.height), shape.colors,
          spill::kStartNames.of(shape.start), sample.trials.size(),
          spill::kDifficultyNames.of(level), fmt::format("{:.1f}", mean_limit(sample, level)),
          wins(&CalibrationTrial::greedy), wins(&CalibrationTrial::two_ahead)));
    }
  }
}

void print_fit(const CalibrateFlags& flags) {
  // The presets are played most, so they get the most boards.
  for (const CalibrationSample& preset :
       sample(preset_shapes(), 4 * flags.boards, flags.threads, kFirstFittingSeed)) {
    const spill::SpareMoveRatios shares = preset.wanted_slack();
    print_result(fmt::format("preset {}: easy {}, normal {}", preset.shape.width, shares.easy,
                             shares.normal));
  }
  for (const StartPosition start : {StartPosition::TopLeft, StartPosition::Center}) {
    const std::vector<CalibrationSample> samples =
        sample(spill::fitting_shapes(start), flags.boards, flags.threads, kFirstFittingSeed);
    const auto print_weights = [&](const char* level, int spill::SpareMoveRatios::* share) {
      print_result(fmt::format("{}, {}: {:.2f}", spill::kStartNames.of(start), level,
                               fmt::join(spill::fit_formula(samples, share), ", ")));
    };
    print_weights("easy", &spill::SpareMoveRatios::easy);
    print_weights("normal", &spill::SpareMoveRatios::normal);
  }
}

void print_ladder() {
  for (const spill::LadderRung& rung : spill::search_for_ladder()) {
    print_result(fmt::format("rung({}, {}, {}, {}),", rung.shape.width, rung.shape.colors,
                             rung.lines, rung.seed));
  }
}

void run(const CalibrateFlags& flags) {
  if (flags.ladder) {
    print_ladder();
  } else if (flags.fit) {
    print_fit(flags);
  } else {
    print_table(flags);
  }
}

}  // namespace

void add_spill_calibrate(CLI::App& spill) {
  const auto flags = std::make_shared<CalibrateFlags>();
  CLI::App& command =
      *spill.add_subcommand("calibrate", "Check the move limits against simulated players");
  add_integer_option(command, "--boards", flags->boards, 1, 100'000,
                     "Boards for each size (default: 1000)");
  add_threads(command, flags->threads);
  CLI::Option* const custom =
      command.add_flag("--custom", flags->custom, "Check custom shapes in place of the presets");
  command.add_flag("--fit", flags->fit, "Measure the slack afresh, and print its constants (slow)")
      ->excludes(custom);
  command.add_flag("--ladder", flags->ladder,
                   "Search for the ladder's puzzles afresh, and print them");
  command.footer(R"(Examples:
  gridbox spill calibrate
  gridbox spill calibrate --custom --boards 200

The greedy player takes the most squares each move, and should win about 80% on Easy. The
two-ahead player takes the most over two moves, and should win about 50% on Normal. The mean
limit on Perfect is the mean par.)");
  command.callback([flags] { run(*flags); });
}

}  // namespace gridbox::cli
