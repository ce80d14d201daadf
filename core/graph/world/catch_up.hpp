#pragma once

#include <cstdint>
#include <optional>

#include "graph/world/ledger.hpp"

namespace gridbox::graph {

/// Does exactly what some number of ticks would do, from 1 to `ticks`, and returns that number.
/// It stops after a few milliseconds of work, and on a tick that finishes building a struct, since
/// outputs then change.
///
/// A struct that is sure to pay on every tick, or on none, changes by the same amount each time, so
/// one multiplication settles it. Only the others, and those that they pay, are ticked.
/// `unbuilt` must be the ledger's `count_unbuilt()`, which the caller knows without counting.
[[nodiscard]] std::int64_t catch_up(Ledger& ledger, std::int64_t ticks, int unbuilt);

/// The same with no shortcut, as a limit on storage requires.
[[nodiscard]] std::int64_t tick_for_a_while(Ledger& ledger, std::int64_t ticks, int unbuilt,
                                            std::optional<Currency> storage_limit = std::nullopt);

}  // namespace gridbox::graph
