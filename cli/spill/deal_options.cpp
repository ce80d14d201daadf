#include "cli/spill/deal_options.hpp"

#include <random>

#include "cli/command.hpp"
#include "cli/spill/size_option.hpp"

namespace gridbox::cli {

std::uint32_t DealFlags::seed_or_random() const { return seed ? *seed : std::random_device{}(); }

void add_deal_options(CLI::App& command, DealFlags& flags, DealLimits limits) {
  spill::BoardSpec& shape = flags.shape;
  const auto store_size = [&shape](int width, int height) {
    shape.width = width;
    shape.height = height;
  };
  add_size_option(command, spill::kMinDealSide, limits.side, store_size,
                  "Width and height, or one side for both (default: 15)");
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
