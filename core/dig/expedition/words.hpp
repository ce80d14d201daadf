#pragma once

#include <cstdint>
#include <string>

#include "common/text.hpp"

/// What Expedition says to the player, apart from the analyst's reasons.
namespace gridbox::dig::expedition::words {

inline constexpr auto kNotNow = "the expedition is not at that point";
inline constexpr auto kNotOnOffer = "that tool is not on offer";
inline constexpr auto kBeltIsFull = "the belt is full, so one of its tools has to go";
inline constexpr auto kRankIsClosed = "that rank opens with a win at the one before it";
inline constexpr auto kDailyIsDone =
    "you have played today’s expedition; there is a new one tomorrow";
inline std::string too_dear(int lacking) {
  return "that takes " + std::to_string(lacking) + " more pebble";
}

// How work is summed up.
inline std::string run(bool is_daily, int rank, int site) {
  return (is_daily ? "a daily expedition" : "an expedition at rank " + std::to_string(rank)) +
         ", at site " + std::to_string(site);
}
inline std::string career(std::int64_t runs, std::int64_t wins, const std::string& run) {
  return count_of(runs, "run") + ", " + std::to_string(wins) + " won; now " + run;
}

}  // namespace gridbox::dig::expedition::words
