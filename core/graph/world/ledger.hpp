#pragma once

#include <cstdint>
#include <vector>

#include "graph/world/struct_kinds.hpp"

namespace gridbox::graph {

/// A struct's index in the ledger's arrays. An ID is reused after a deletion, so code that refers
/// to a struct across actions uses its tile instead.
using StructId = std::uint32_t;
inline constexpr StructId kNoStruct = 0;

/// A connection between two structs, given by their IDs.
struct Edge {
  StructId from = kNoStruct;
  StructId to = kNoStruct;
};

/// The currency accounts of all structs, as flat arrays indexed by `StructId`. A tick reads and
/// writes nothing else.
///
/// A struct that is still being built has a negative balance, equal to the cost that remains.
/// Incoming currency therefore pays for it first, and it cannot pay others, without any special
/// case in the code.
///
/// Account 0 is a dummy that can never pay. Unused edges lead from it to itself.
class CurrencyLedger {
public:
  std::vector<Currency> balance{0};
  std::vector<std::int32_t> output{0};
  /// What each struct spends per tick: its payload times its outbound connections, or a beacon's
  /// burn.
  std::vector<std::int32_t> dues{1};
  std::vector<std::uint8_t> payload{0};  ///< In whole units of currency, not in fixed point.
  std::vector<Edge> edges;

  [[nodiscard]] StructId accounts() const { return static_cast<StructId>(balance.size()); }
  StructId add_account();

  [[nodiscard]] int count_unbuilt() const;

  /// Runs one tick: each struct adds its output, and pays all of its connections if it can afford
  /// to.
  void tick();

  /// Limits each balance to the struct's dues plus `limit`, and discards the excess.
  void cap_balances(Currency limit);

private:
  std::vector<std::uint8_t> pays_;
};

}  // namespace gridbox::graph
