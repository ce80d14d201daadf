#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <optional>

#include "spill/rules/deal.hpp"

namespace gridbox::cli {

/// The options of a command that generates random boards.
struct DealFlags {
  spill::BoardSpec shape;
  std::optional<std::uint32_t> seed;

  [[nodiscard]] std::uint32_t seed_or_random() const;
};

/// The largest size and the range of colour counts that a command accepts.
struct DealLimits {
  int side = spill::kMaxDealSide;
  int least_colors = spill::kMinDealColors;
  int most_colors = spill::kMaxDealColors;
};

/// Adds `--size`, `--width`, `--height`, `--colors` and `--seed`.
void add_deal_options(CLI::App& command, DealFlags& flags, DealLimits limits = {});

}  // namespace gridbox::cli
