#pragma once

#include <array>
#include <cstdint>

#include "graph/world/json.hpp"
#include "graph/world/world_rules.hpp"

namespace gridbox::graph {

/// A kind of struct that Classic's player can unlock, and its price in units of currency.
struct StructUnlock {
  StructKind opens;
  std::int64_t price;
};
BOOST_DESCRIBE_STRUCT(StructUnlock, (), (opens, price))

/// The milestones in order. A farm makes up to 26 per second, so ten farms pay for the first one in
/// a few seconds, and 500 farms pay for the last one in about a quarter of an hour.
inline constexpr std::array kMilestones{
    StructUnlock{.opens = StructKind::Relay, .price = 2'000},
    StructUnlock{.opens = StructKind::Hub, .price = 15'000},
    StructUnlock{.opens = StructKind::Lens, .price = 75'000},
    StructUnlock{.opens = StructKind::Trunk, .price = 250'000},
    StructUnlock{.opens = StructKind::Pump, .price = 1'000'000},
    StructUnlock{.opens = StructKind::Tower, .price = 10'000'000}};

/// Returns Classic's rules after the player has bought the first `milestones` milestones.
[[nodiscard]] inline WorldRules classic_rules(int milestones) {
  WorldRules rules;
  for (int i = 0; i < milestones; ++i) rules.pieces.push_back(kMilestones[i].opens);
  return rules;
}

}  // namespace gridbox::graph
