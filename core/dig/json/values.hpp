#pragma once

#include "common/json.hpp"
#include "dig/modes/rules.hpp"
#include "dig/round/round.hpp"

/// The values that saves, views and the workshop share.
namespace gridbox::dig::json {

[[nodiscard]] Json write(const Terms& terms);

/// Only terms that can be played.
[[nodiscard]] Terms read_terms(const JsonReader& from);

/// A round holds its whole stack, not a seed, so that tuning a mode cannot change a saved one.
[[nodiscard]] Json write(const Round& round);

/// Replays the moves.
[[nodiscard]] Result<Round> read_round(const JsonReader& from);

[[nodiscard]] Json write(const Records& records);
[[nodiscard]] Records read_records(const JsonReader& from);

/// The surface first, and each layer row by row.
[[nodiscard]] Json write(const Land& land);

[[nodiscard]] inline Pebble read_pebble(const JsonReader& from, const char* key) {
  return from.integer<Pebble>(key, 0, kMaxPebble);
}

}  // namespace gridbox::dig::json
