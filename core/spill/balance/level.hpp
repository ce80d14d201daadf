#pragma once

#include <cstdint>
#include <optional>

#include "common/names.hpp"
#include "spill/deal.hpp"

namespace gridbox::spill {

enum class Level : std::uint8_t { Easy, Normal, Hard, Perfect, Zen };

inline constexpr Names<Level, 5> kLevelNames{{"easy", "normal", "hard", "perfect", "zen"}};

/// A level's spare moves, in thousandths of par. Nothing for Zen.
[[nodiscard]] std::optional<int> slack_share(Level level, const Shape& shape);

/// Par plus the level's slack, so that Easy ≥ Normal ≥ Hard ≥ Perfect = par. Nothing for Zen.
[[nodiscard]] std::optional<int> move_limit(Level level, const Shape& shape, int par);

/// The limit that a share of slack gives.
[[nodiscard]] constexpr int with_slack(int par, int share) {
  return par + (((par * share) + 500) / 1000);
}

}  // namespace gridbox::spill
