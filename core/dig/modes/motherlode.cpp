#include "dig/modes/motherlode.hpp"

#include <algorithm>

namespace gridbox::dig {
namespace {

/// Returns the digs with which perfect play always wins. Digging three corners of the surface
/// locates the lode, and each layer below takes one more dig.
constexpr int digs_to_be_sure(int depth) { return 3 + (depth - 1); }

}  // namespace

RulesAndHideMethods Motherlode::rules() const {
  const auto rank = static_cast<int>(std::min<std::int64_t>(streak.now, kHardestStreak));
  const int depth = 3 + (rank / 2);
  const int spare_digs = 1 + kHardestStreak - rank;
  return {{.terms = {.size = {.width = 8, .height = 8, .depth = depth},
                     .total = 100 * (rank + 1),
                     .digs = digs_to_be_sure(depth) + spare_digs},
           .clue = ClueKind::Distance,
           .goal = GoalKind::Hunt,
           .visibility = {.layer_totals = false}},
          {{.method = "motherlode"}}};
}

void Motherlode::record_round(const Round& round) {
  if (round.ending() != EndReason::Found) {
    streak.now = 0;
    return;
  }
  streak.extend();
  const int digs = round.terms().digs - round.digs_left();
  fewest_digs = std::min(fewest_digs.value_or(digs), digs);
}

}  // namespace gridbox::dig
