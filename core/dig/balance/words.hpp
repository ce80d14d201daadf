#pragma once

#include <string_view>

#include "dig/balance/report.hpp"

// The sentences of the balance report.
namespace gridbox::dig::words {

inline std::string_view explain(PebbleDepthTrend trend) {
  constexpr EnumNames<PebbleDepthTrend, 8> kSentences{{
      "Many but low, to few but high: going down, loot tiles get rarer and richer.",
      "Few but high, to many but low: going down, loot tiles get commoner and poorer.",
      "The lower layers hold more, but not by trading many small piles for a few large ones.",
      "The upper layers hold more, but not by trading many small piles for a few large ones.",
      "The upper and lower layers hold about the same.",
      "The lower half of the stack is empty.",
      "The upper half of the stack is empty.",
      "There is no upper and lower pebble to compare.",
  }};
  return kSentences.of(trend);
}
inline std::string_view explain(DiveOrStayVerdict verdict) {
  constexpr EnumNames<DiveOrStayVerdict, 6> kSentences{{
      "A fair choice: staying up nearly always pays, and diving pays more but often nothing.",
      "No plan wins anything.",
      "Diving straight down pays no more than staying up.",
      "No real choice: going down pays over 3 times what staying up does.",
      "Staying up is not safe: it wins nothing in over 10% of rounds.",
      "Diving is too safe: it pays more, and wins nothing in under 25% of rounds.",
  }};
  return kSentences.of(verdict);
}

}  // namespace gridbox::dig::words
