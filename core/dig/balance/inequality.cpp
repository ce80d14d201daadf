#include "dig/balance/inequality.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <vector>

namespace gridbox::dig {

PebbleInequality inequality_of(const PebbleMap& land) {
  // `poorest[n]` is the total pebble in the n poorest of the tiles that hold any.
  std::vector<Pebble> poorest{0};
  poorest.reserve(land.all().size() + 1);
  std::ranges::copy_if(land.all(), std::back_inserter(poorest), [](Pebble n) { return n > 0; });
  std::ranges::sort(poorest);
  std::partial_sum(poorest.begin(), poorest.end(), poorest.begin());

  const auto loot = static_cast<int>(poorest.size()) - 1;
  if (loot == 0) return {};
  const auto total = static_cast<double>(poorest.back());
  const auto share = [&](int tiles) { return static_cast<double>(poorest[tiles]) / total; };

  // This is twice the area under the Lorenz curve, where each tile is one unit wide. Empty tiles
  // add nothing to it.
  double area = 0;
  for (int tile = 0; tile < loot; ++tile) area += share(tile) + share(tile + 1);

  PebbleInequality result{.gini = std::max(0.0, 1 - (area / land.size().volume())),
                          .loot_gini = std::max(0.0, 1 - (area / loot)),
                          .richest_share = 1 - share(loot - 1)};
  for (int step = 1; step <= kLorenzSteps; ++step) {
    const double tiles = static_cast<double>(loot) * step / kLorenzSteps;
    const int whole = std::min(static_cast<int>(tiles), loot - 1);
    result.lorenz[step] = share(whole) + ((tiles - whole) * (share(whole + 1) - share(whole)));
  }
  return result;
}

}  // namespace gridbox::dig
