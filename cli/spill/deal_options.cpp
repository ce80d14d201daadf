#include "cli/spill/deal_options.hpp"

#include <fmt/format.h>

#include <random>

#include "cli/command.hpp"

namespace gridbox::cli {

std::uint32_t DealFlags::seed_or_random() const { return seed ? *seed : std::random_device{}(); }

void add_deal_options(CLI::App& command, DealFlags& flags, DealLimits limits) {
  spill::BoardSpec& shape = flags.shape;
  const auto store_size = [&shape, limits](const std::string& word) {
    const std::string text = lower_case(word);
    const std::vector<std::string_view> sides = split(text, 'x');
    shape.width = parse_integer(sides.front()).value_or(0);
    shape.height = parse_integer(sides.back()).value_or(0);
    const auto fits = [limits](int side) {
      return side >= spill::kMinDealSide && side <= limits.side;
    };
    if (sides.size() > 2 || !fits(shape.width) || !fits(shape.height)) {
      throw CLI::ValidationError(
          fmt::format("--size must be like 15 or 20x12, with sides from {} to {}, not {}",
                      spill::kMinDealSide, limits.side, word));
    }
  };
  command
      .add_option_function<std::string>("--size", store_size,
                                        "Width and height, or one side for both (default: 15)")
      ->type_name("WxH");
  add_integer_option(command, "--width", shape.width, spill::kMinDealSide, limits.side,
                     "The width alone");
  add_integer_option(command, "--height", shape.height, spill::kMinDealSide, limits.side,
                     "The height alone");
  add_integer_option(command, "--colors", shape.colors, limits.least_colors, limits.most_colors,
                     "How many colours (default: 6)");
  add_integer_option<std::uint32_t>(command, "--seed", flags.seed, 0, UINT32_MAX,
                                    "Names the board (default: a random one)");
}

}  // namespace gridbox::cli
