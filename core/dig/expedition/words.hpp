#pragma once

// The reasons for which a step of a run is refused.
namespace gridbox::dig::words {

inline constexpr auto kNotNow = "the expedition is not at that point";
inline constexpr auto kNotOnOffer = "that tool is not on offer";
inline constexpr auto kBeltIsFull = "the belt is full, so one of its tools has to go";

}  // namespace gridbox::dig::words
