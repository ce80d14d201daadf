#pragma once

#include <cstdint>
#include <vector>

#include "graph/world/kinds.hpp"

namespace gridbox::graph {

/// A struct's place in the arrays. It is reused after a deletion, so only tiles name structs for
/// longer than one action.
using StructId = std::uint32_t;
inline constexpr StructId kNoStruct = 0;

struct Link {
  StructId from = kNoStruct;
  StructId to = kNoStruct;
};

/// All that a tick touches, in flat arrays by struct.
///
/// A struct that is BUILDING has a balance below zero: what it still needs. So what arrives fills
/// its progress first, the rest is kept, and it cannot pay, all without a special case.
///
/// Account 0 is never able to pay, and unused links lead from it to itself.
class Ledger {
public:
  std::vector<Currency> balance{0};
  std::vector<std::int32_t> output{0};
  /// Its payload for each outbound connection, or what a beacon burns.
  std::vector<std::int32_t> dues{1};
  std::vector<std::uint8_t> payload{0};  ///< In whole units.
  std::vector<Link> links;

  [[nodiscard]] StructId accounts() const { return static_cast<StructId>(balance.size()); }
  StructId add_account();

  [[nodiscard]] int count_unbuilt() const;

  void tick();

  /// Throws away what each struct holds beyond its dues and `limit`.
  void spill_over(Currency limit);

private:
  std::vector<std::uint8_t> pays_;
};

}  // namespace gridbox::graph
