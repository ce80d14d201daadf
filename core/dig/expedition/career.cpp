#include "dig/expedition/career.hpp"

namespace gridbox::dig::expedition {

void Career::settle() {
  runs = std::min(runs + 1, kHighestTotal);
  if (run.day && run.day == daily.dealt && daily.finished != daily.dealt) {
    daily.finish();
    last_daily = Recap::of(run);
  }
  if (run.stage != Stage::Won) return;
  wins = std::min(wins + 1, kHighestTotal);

  // A link or a daily can be of a rank that is not open yet. To win it skips none.
  const auto rank = static_cast<std::size_t>(run.route.rank);
  if (rank > best.size() + 1) return;
  best.resize(std::max(best.size(), rank));
  best[rank - 1] = std::max(best[rank - 1], run.purse);
}

}  // namespace gridbox::dig::expedition
