#include "dig/analyst/outlook.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace gridbox::dig {
namespace {

/// A drop that digs is a dig with few tiles to choose from, so part of it is wasted.
constexpr double kWastedLanding = 0.3;

/// A dig that cannot be carried is still worth a little, so that plenty is no reason to waste one.
constexpr double kThrift = 0.1;

/// Tools can add a few digs to those in hand.
constexpr int kMostGained = 4;

}  // namespace

/// Each is the analyst's mean misses in clearing a fresh layer, over that layer's entropy.
double misses_per_bit(const Position& position) {
  constexpr std::array kByMethod{0.45, 0.32, 0.22, 0.34, 0.42, 0.26, 0.31, 0.26};
  constexpr double kInVeins = 0.3;
  return position.pattern ? kByMethod[std::to_underlying(position.pattern->method)] : kInVeins;
}

Outlook::Outlook(const Position& position, const Belief& belief, double spare_dig)
    : position_(&position),
      spare_dig_(spare_dig),
      sweep_(holds(position.belt, Tool::Broom) ? kBroomDigs : 0),
      onward_(position.layers.size()) {
  for (int z = 0; z < position.size.depth; ++z) {
    const Knowledge& known = position.layers[z];
    const int sure = std::min(known.finds_left, (belief.layers[z].sure - known.holes).count());
    chores_.push_back({.finds = static_cast<double>(known.finds_left),
                       .sure = static_cast<double>(sure),
                       .bits = belief.layers[z].bits});
  }
  for (int z = position.size.bottom(); z >= std::max(0, position.layer - 1); --z) {
    for (int digs = 0; digs <= position.digs + kMostGained; ++digs) {
      const bool can_drop = z < position.size.bottom() && digs > 0;
      const double drop =
          can_drop ? dropping_into(z + 1, belief.layers[z + 1].bits_above, digs) : 0;
      onward_[z].push_back(std::max(leaving(digs), drop));
    }
  }
}

double Outlook::leaving(double digs) const {
  return (spare_dig_ * std::clamp<double>(digs, 0, position_->most_spared)) +
         (kThrift * std::max(0.0, digs));
}

double Outlook::from(int layer, const Chore& chore, double digs) const {
  if (digs <= 0) return 0;
  return std::max(moving_on(layer, digs), working(layer, chore, digs));
}

/// The best of taking one find, or two, and so on, and then moving on. The search may go better or
/// worse than usual, so this is the mean of three cases.
double Outlook::working(int layer, const Chore& chore, double digs) const {
  const double worth = position_->layers[layer].worth;
  double sum = 0;
  for (const double luck : {0.5, 1.0, 1.5}) {
    const double misses = luck * misses_per_bit(*position_) * std::max(0.0, chore.bits);
    double best = 0;
    double spent = 0;
    for (int finds = 1; finds <= chore.finds; ++finds) {
      // Most of the misses come before the first finds.
      const double doubted =
          finds > chore.sure ? (finds - chore.sure) / (chore.finds - chore.sure) : 0;
      const double cost = position_->usual_effort * (finds + (misses * std::sqrt(doubted)));
      if (cost > digs) {
        best = std::max(best, worth * (finds - 1 + (std::max(0.0, digs - spent) / (cost - spent))));
        break;
      }
      spent = cost;
      best =
          std::max(best, (worth * finds) +
                             moving_on(layer, digs - cost + (finds == chore.finds ? sweep_ : 0)));
    }
    sum += best;
  }
  return sum / 3;
}

double Outlook::moving_on(int layer, double digs) const {
  const std::vector<double>& onward = onward_[layer];
  const double held = std::clamp(digs, 0.0, static_cast<double>(onward.size() - 1));
  const auto fewer = static_cast<std::size_t>(held);
  const std::size_t more = std::min(fewer + 1, onward.size() - 1);
  return onward[fewer] + ((held - static_cast<double>(fewer)) * (onward[more] - onward[fewer]));
}

double Outlook::dropping_into(int layer, double bits_above, double digs) const {
  Chore chore = chores_[layer];
  chore.bits -=
      bits_above / 2;  // The layer above will have been worked, though perhaps not cleared.
  const double landed = digs - position_->drop_cost;
  if (!position_->drop_digs) {
    return std::max(working(layer, chore, landed), moving_on(layer, landed - 1));
  }
  return std::max(working(layer, chore, landed + 1 - kWastedLanding), moving_on(layer, landed));
}

}  // namespace gridbox::dig
