#include "common/date.hpp"

#include <chrono>

namespace gridbox {

std::string date_of(Day day) {
  constexpr std::string_view kMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  const std::size_t month = static_cast<unsigned>(date.month()) - 1;
  return std::to_string(static_cast<unsigned>(date.day())) + " " +
         std::string(kMonths.substr(3 * month, 3)) + " " +
         std::to_string(static_cast<int>(date.year()));
}

}  // namespace gridbox
