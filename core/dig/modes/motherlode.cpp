#include "dig/modes/motherlode.hpp"

#include <algorithm>

namespace gridbox::dig {
namespace {

constexpr int kHardestStreak = 7;

/// Three corners of the surface fix the lode, and each layer below takes one more dig. With at
/// least this many, a hunt is never lost to luck.
constexpr int digs_to_be_sure(int depth) { return 3 + (depth - 1); }

}  // namespace

Rules Motherlode::rules() const {
  const auto rank = static_cast<int>(std::min<std::int64_t>(streak.now, kHardestStreak));
  const int depth = 3 + (rank / 2);
  const int spare_digs = 1 + kHardestStreak - rank;
  return {.terms = {.size = {.width = 8, .height = 8, .depth = depth},
                    .total = 100 * (rank + 1),
                    .digs = digs_to_be_sure(depth) + spare_digs},
          .recipe = {{.method = "motherlode"}},
          .mechanics = {.clue = Clue::Distance, .aim = Aim::Hunt}};
}

void Motherlode::settle(const Round& round) {
  records.add(round);
  if (round.ending() != Ending::Found) {
    streak.now = 0;
    return;
  }
  streak.extend();
  finds = capped_sum(finds, 1);
  const int digs = round.terms().digs - round.digs_left();
  fewest_digs = std::min(fewest_digs.value_or(digs), digs);
}

}  // namespace gridbox::dig
