#pragma once

#include <string>

#include "common/message.hpp"

namespace gridbox {

/// A date, as the number of days since 1 January 1970.
using Day = int;
inline constexpr Day kLastDay = 1'000'000;

/// The date on the player's device. The core has no clock, so a request that needs it carries it.
struct DeviceDate {
  Day today = 0;
};
BOOST_DESCRIBE_STRUCT(DeviceDate, (), (today))
inline void validate(const DeviceDate& date, Validator& validator) {
  validator.range(0, kLastDay, date.today);
}

/// Formats a date, as in "28 Dec 2026".
[[nodiscard]] std::string date_of(Day day);

}  // namespace gridbox
