#include "graph/world/ledger.hpp"

#include <algorithm>
#include <cstddef>

namespace gridbox::graph {

StructId Ledger::add_account() {
  balance.push_back(0);
  output.push_back(0);
  dues.push_back(0);
  payload.push_back(0);
  return accounts() - 1;
}

int Ledger::count_unbuilt() const {
  return static_cast<int>(std::ranges::count_if(balance, [](Currency held) { return held < 0; }));
}

void Ledger::spill_over(Currency limit) {
  for (StructId id = 0; id < accounts(); ++id) {
    balance[id] = std::min(balance[id], dues[id] + limit);
  }
}

// Neither loop branches, so a starved network, where paying is erratic, costs no more than any.
void Ledger::tick() {
  const std::size_t count = balance.size();
  pays_.resize(count);
  // Plain pointers, because a store through a byte could otherwise change the vectors themselves.
  Currency* const held = balance.data();
  std::uint8_t* const pays = pays_.data();
  const std::int32_t* const made = output.data();
  const std::int32_t* const owed = dues.data();
  const std::uint8_t* const units = payload.data();

  // The two hints together take a quarter off a tick in WebAssembly.
#ifdef __wasm_simd128__
#pragma clang loop vectorize_width(16)
#endif
  for (std::size_t id = 0; id < count; ++id) {
    // All ones if it can afford its dues. By the sign, as SSE2 cannot compare 64-bit numbers.
    const std::int32_t affords = ~static_cast<std::int32_t>((held[id] - owed[id]) >> 32U) >> 31U;
    pays[id] = static_cast<std::uint8_t>(affords & units[id]);
    held[id] += made[id] - (affords & owed[id]);
  }
#pragma GCC unroll 4
  for (const Link link : links) held[link.to] += pays[link.from] * kOne;
}

}  // namespace gridbox::graph
