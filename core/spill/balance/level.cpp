#include "spill/balance/level.hpp"

#include <algorithm>
#include <utility>

#include "spill/balance/slack_model.hpp"

namespace gridbox::spill {

std::optional<int> slack_share(Level level, const Shape& shape) {
  switch (level) {
    case Level::Easy:
      return calibrated_shares(shape).easy;
    case Level::Normal:
      return calibrated_shares(shape).normal;
    case Level::Hard:
      return calibrated_shares(shape).normal / 2;
    case Level::Perfect:
      return 0;
    case Level::Zen:
      return std::nullopt;
  }
  std::unreachable();
}

std::optional<int> move_limit(Level level, const Shape& shape, int par) {
  const std::optional<int> share = slack_share(level, shape);
  if (!share) return std::nullopt;
  // On the smallest boards even the greedy player makes par, but Easy should forgive one slip.
  const int least = level == Level::Easy ? par + 1 : par;
  return std::max(least, with_slack(par, *share));
}

}  // namespace gridbox::spill
