#include "dig/analyst/value_estimator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace gridbox::dig {
namespace {

/// A drop that also digs can only land under a hole, so this share of its dig is wasted.
constexpr double kWastedLanding = 0.3;

/// Every unused dig has this small value, so that the analyst wastes none even when it has plenty.
constexpr double kUnusedDigValue = 0.1;

/// Tools can add up to this many digs to those that the player has.
constexpr int kMostGained = 4;

}  // namespace

/// Each figure is the analyst's mean number of misses in clearing a fresh layer, divided by that
/// layer's entropy.
double misses_per_bit(const Position& position) {
  constexpr std::array kByMethod{0.45, 0.32, 0.22, 0.34, 0.42, 0.26, 0.31, 0.26, 0.3, 0.25};
  constexpr double kInVeins = 0.3;
  // A clue of parity says about half as much as a count.
  const double handicap = position.clue_style == ClueStyle::Parity ? 1.5 : 1;
  return position.pattern ? handicap * kByMethod[std::to_underlying(position.pattern->method)]
                          : kInVeins;
}

ValueEstimator::ValueEstimator(const Position& position, const PebbleBelief& belief,
                               double spare_dig_value)
    : position_(&position),
      spare_dig_value_(spare_dig_value),
      digs_for_clearing_(holds(position.belt, Tool::Broom) ? kBroomDigs : 0),
      values_of_moving_on_(position.layers.size()) {
  for (int z = 0; z < position.size.depth; ++z) {
    const LayerKnowledge& known = position.layers[z];
    const int sure = std::min(known.finds_left, (belief.layers[z].sure - known.holes).count());
    remainders_.push_back({.finds = static_cast<double>(known.finds_left),
                           .sure = static_cast<double>(sure),
                           .bits = belief.layers[z].bits});
  }
  for (int z = position.size.bottom(); z >= std::max(0, position.layer - 1); --z) {
    for (int digs = 0; digs <= position.digs + kMostGained; ++digs) {
      const bool can_drop = z < position.size.bottom() && digs > 0;
      const double drop =
          can_drop ? value_of_dropping_into(z + 1, belief.layers[z + 1].bits_above, digs) : 0;
      values_of_moving_on_[z].push_back(std::max(value_of_leaving(digs), drop));
    }
  }
}

double ValueEstimator::value_of_leaving(double digs) const {
  return (spare_dig_value_ * std::clamp<double>(digs, 0, position_->most_spared)) +
         (kUnusedDigValue * std::max(0.0, digs));
}

double ValueEstimator::expected_pebble(int layer, const RemainingFinds& remainder,
                                       double digs) const {
  if (digs <= 0) return 0;
  return std::max(value_of_moving_on(layer, digs), value_of_digging(layer, remainder, digs));
}

/// Returns the value of digging up the best number of finds in this layer and then moving on. It is
/// the mean over good, usual and bad luck.
double ValueEstimator::value_of_digging(int layer, const RemainingFinds& remainder,
                                        double digs) const {
  const double value = position_->layers[layer].full_value;
  double sum = 0;
  for (const double luck : {0.5, 1.0, 1.5}) {
    const double misses = luck * misses_per_bit(*position_) * std::max(0.0, remainder.bits);
    double best = 0;
    double spent = 0;
    for (int finds = 1; finds <= remainder.finds; ++finds) {
      // The square root reflects that most of the misses come before the first finds.
      const double doubted = finds > remainder.sure
                                 ? (finds - remainder.sure) / (remainder.finds - remainder.sure)
                                 : 0;
      const double cost = position_->mean_digs_per_tile * (finds + (misses * std::sqrt(doubted)));
      if (cost > digs) {
        best = std::max(best, value * (finds - 1 + (std::max(0.0, digs - spent) / (cost - spent))));
        break;
      }
      spent = cost;
      const bool is_cleared = finds == remainder.finds;
      const double onward =
          value_of_moving_on(layer, digs - cost + (is_cleared ? digs_for_clearing_ : 0));
      best = std::max(best,
                      (value * finds) + (is_cleared ? position_->value_of_clearing : 0) + onward);
    }
    sum += best;
  }
  return sum / 3;
}

double ValueEstimator::value_of_moving_on(int layer, double digs) const {
  const std::vector<double>& onward = values_of_moving_on_[layer];
  const double held = std::clamp(digs, 0.0, static_cast<double>(onward.size() - 1));
  const auto fewer = static_cast<std::size_t>(held);
  const std::size_t more = std::min(fewer + 1, onward.size() - 1);
  return onward[fewer] + ((held - static_cast<double>(fewer)) * (onward[more] - onward[fewer]));
}

double ValueEstimator::value_of_dropping_into(int layer, double bits_above, double digs) const {
  RemainingFinds remainder = remainders_[layer];
  // The player will have dug some of the layer above, but maybe not all of it.
  remainder.bits -= bits_above / 2;
  const double landed = digs - position_->drop_cost;
  if (!position_->drop_digs) {
    return std::max(value_of_digging(layer, remainder, landed),
                    value_of_moving_on(layer, landed - 1));
  }
  return std::max(value_of_digging(layer, remainder, landed + 1 - kWastedLanding),
                  value_of_moving_on(layer, landed));
}

}  // namespace gridbox::dig
