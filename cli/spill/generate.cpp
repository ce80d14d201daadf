#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/spill/deal_options.hpp"
#include "spill/balance/move_limit.hpp"
#include "spill/balance/par.hpp"
#include "spill/formats/board_file.hpp"

namespace gridbox::cli {
namespace {

constexpr int kMostFloodColors = 10;

struct GenerateFlags {
  DealFlags deal;
  int count = 1;
  std::optional<spill::BoardFormat> format;
};

/// Returns the default format: `Lines` if `solve` would detect it unambiguously, and otherwise
/// `Grid`.
spill::BoardFormat usual_format(const GenerateFlags& flags) {
  const spill::BoardSpec& shape = flags.deal.shape;
  const bool fits = shape.width == shape.height && shape.width >= 5 &&
                    flags.count != shape.width * shape.height &&
                    shape.colors <= spill::kCaselessDigits;
  return fits ? spill::BoardFormat::Lines : spill::BoardFormat::Grid;
}

void check_format(spill::BoardFormat format, const GenerateFlags& flags) {
  if (format == spill::BoardFormat::Lines && flags.deal.shape.width != flags.deal.shape.height) {
    throw CLI::ValidationError("--format lines holds only square boards");
  }
  if (format == spill::BoardFormat::Tatham && flags.deal.shape.colors > kMostFloodColors) {
    throw CLI::ValidationError(
        fmt::format("--format tatham holds at most {} colours, as Flood does", kMostFloodColors));
  }
  if (format == spill::BoardFormat::Header && flags.count > 1) {
    throw CLI::ValidationError("--format header holds only one board");
  }
}

/// Returns the move limit on Normal. The size is clamped to the range that the formula was fitted
/// to.
int normal_limit(const spill::Board& board, spill::BoardSpec shape) {
  shape.width = std::min(shape.width, spill::kMaxDealSide);
  shape.height = std::min(shape.height, spill::kMaxDealSide);
  shape.colors = std::clamp(shape.colors, spill::kMinDealColors, spill::kMaxDealColors);
  const int par = spill::find_par(board).length();
  return spill::move_limit(spill::Difficulty::Normal, shape, par).value_or(par);
}

void run(const GenerateFlags& flags) {
  const spill::BoardFormat format = flags.format.value_or(usual_format(flags));
  check_format(format, flags);
  const std::uint32_t first_seed = flags.deal.seed_or_random();
  for (int i = 0; i < flags.count; ++i) {
    const spill::Board board = spill::deal(flags.deal.shape, first_seed + i);
    const int limit =
        format == spill::BoardFormat::Tatham ? normal_limit(board, flags.deal.shape) : 0;
    const bool set_apart = format == spill::BoardFormat::Grid && i > 0;
    print_result((set_apart ? "\n" : "") + spill::write_board(board, format, limit));
  }
  print_message(fmt::format("{} of {}×{} from seed {} ({} format)", count_of(flags.count, "board"),
                            flags.deal.shape.width, flags.deal.shape.height, first_seed,
                            spill::kFormatNames.of(format)));
}

}  // namespace

void add_spill_generate(CLI::App& spill) {
  const auto flags = std::make_shared<GenerateFlags>();
  CLI::App& command = *spill.add_subcommand("generate", "Deal random boards");
  add_deal_options(command, flags->deal,
                   {.side = spill::kMaxSide, .least_colors = 2, .most_colors = spill::kMaxColors});
  add_integer_option(command, "--count", flags->count, 1, 1'000'000,
                     "How many boards (default: 1)");
  add_enum_option(command, "--format", flags->format, spill::kFormatNames,
                  "How to lay them out (default: lines, or grid where that would not read back)");
  command.footer(R"(Examples:
  gridbox spill generate --size 20x20 --count 100 --seed 1 > boards.txt
  gridbox spill generate --size 12 --format tatham
  gridbox spill generate | gridbox spill solve -

Each board takes the next seed, and is the one that the game deals from it.)");
  command.callback([flags] { run(*flags); });
}

}  // namespace gridbox::cli
