#pragma once

#include <algorithm>
#include <cstdint>

#include "common/error.hpp"
#include "common/message.hpp"

namespace gridbox {

/// The largest value of a counter. JavaScript cannot hold larger whole numbers exactly.
inline constexpr std::int64_t kMaxCount = (std::int64_t{1} << 53) - 1;

/// The current and the longest series of successes in a row.
struct Streak {
  std::int64_t now = 0;
  std::int64_t best = 0;

  void extend() { best = std::max(best, now = std::min(now + 1, kMaxCount)); }

  bool operator==(const Streak&) const = default;
};

/// A streak as it is written in JSON.
struct StreakDto {
  std::int64_t streak = 0;
  std::int64_t best_streak = 0;
};
BOOST_DESCRIBE_STRUCT(StreakDto, (), (streak, best_streak))
inline void validate(const StreakDto& dto, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxCount, dto.streak, dto.best_streak);
}
inline StreakDto to_dto(const Streak& streak, TypeTag<Streak> /*tag*/) {
  return {.streak = streak.now, .best_streak = streak.best};
}
inline Result<Streak> from_dto(StreakDto dto, TypeTag<Streak> /*tag*/) {
  return Streak{.now = dto.streak, .best = dto.best_streak};
}
void inline_fields(TypeTag<Streak>);

}  // namespace gridbox
