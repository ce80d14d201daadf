#include "dig/expedition/players.hpp"

#include <algorithm>

namespace gridbox::dig::expedition {
namespace {

/// What a find costs a player who reads clues one at a time, in digs, as simulation shows.
constexpr double kDigsPerFind = 1.9;

/// The stacks by which a site is judged, and what losing the run in one counts as, in pebble.
constexpr int kTrials = 12;
constexpr double kRuin = 40;

int any_of(Tiles tiles, Random& random) { return tiles.nth(random.below(tiles.count())); }

struct Lead {
  int tile = 0;
  double chance = 0;
  double appeal = -1e9;
};

/// The standing tile with the best odds by any one clue. With no lead, it prefers open ground.
Lead best_lead(const Position& position, Random& random) {
  const Grid grid(position.size);
  const Knowledge& here = position.here();
  const Tiles told = here.full - here.holes;
  Tiles open = grid.all() - here.shown;
  for (const Count& count : here.counts) {
    if ((count.around & here.full).count() == count.pebble) open -= count.around;
  }

  Lead best;
  for (const int tile : grid.all() - here.holes) {
    double chance = told.has(tile) ? 1 : 0;
    if (open.has(tile)) {
      for (const Count& count : here.counts) {
        if (!count.around.has(tile)) continue;
        const double hidden = count.pebble - (count.around & here.full).count();
        chance = std::max(chance, hidden / (count.around & open).count());
      }
      if (chance == 0) chance = static_cast<double>(here.finds_left - told.count()) / open.count();
    }
    const double risk = here.threat.suspects.has(tile) ? here.threat.chance * here.threat.toll : 0;
    const double appeal = chance + (0.02 * (grid.around(tile) & open).count()) - (risk / 2) +
                          (0.001 * random.fraction());
    if (appeal > best.appeal) best = {.tile = tile, .chance = chance, .appeal = appeal};
  }
  return best;
}

/// The digs to keep for the richer layers below.
double reserve_of(const Position& position) {
  double digs = 0;
  for (int z = position.layer + 1; z < position.size.depth; ++z) {
    digs += kDigsPerFind * position.layers[z].finds_left;
  }
  return digs;
}

/// What a site would leave over, by how the player fares in stacks like it.
double mean_gain(const Plot& plot, const Camp& camp, Random& random) {
  double gain = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    Site site(plot, bury(plot, random), camp.outfit);
    while (!site.is_over() && site.play(clue_move(site.position(), random))) {
    }
    const int over = site.won() - plot.quota;
    gain +=
        std::min(camp.purse, kMostMadeUp) + over < 0 ? -kRuin : over + (kSpareDig * site.spared());
  }
  return gain / kTrials;
}

}  // namespace

std::optional<Purchase> cheapest_purchase(const Camp& camp) {
  const Ware ware = std::ranges::min(camp.wares, {}, &Ware::price);
  if (std::ssize(camp.outfit.belt) >= camp.belt_size || ware.price > camp.purse) {
    return std::nullopt;
  }
  return Purchase{.tool = ware.tool};
}

Shape safer_shape(const Camp& camp, Random& random) {
  const double wide = mean_gain(camp.wide, camp, random);
  return wide >= mean_gain(camp.deep, camp, random) ? Shape::Wide : Shape::Deep;
}

Move blind_move(const Position& position, Random& random) {
  if (position.can(Act::Leave)) return {.act = Act::Leave};
  const Knowledge& here = position.here();
  const int layers_below = position.size.bottom() - position.layer;
  const Tiles standing = Grid(position.size).all() - here.holes;
  const bool has_had_its_share = here.holes.count() * layers_below >= position.digs;
  if (position.can(Act::Drop) && (has_had_its_share || here.finds_left == 0)) {
    return {.act = Act::Drop, .tile = any_of(here.holes, random)};
  }
  if (!standing.any()) return {.act = Act::Climb};
  return {.act = Act::Dig, .tile = any_of(standing, random)};
}

Move clue_move(const Position& position, Random& random) {
  const Knowledge& here = position.here();
  const Lead lead = best_lead(position, random);
  const bool is_poor = lead.chance * here.worth < 2;
  if (position.can(Act::Leave) && is_poor && position.digs <= position.most_spared) {
    return {.act = Act::Leave};
  }

  const bool has_more_below = reserve_of(position) > 0;
  const bool is_time = position.digs <= reserve_of(position) && lead.chance < 1;
  if (position.can(Act::Drop) && has_more_below && (here.finds_left == 0 || is_time)) {
    const Knowledge& below = position.layers[position.layer + 1];
    const Tiles marked = here.holes & (below.full - below.holes);
    return {.act = Act::Drop, .tile = any_of(marked.any() ? marked : here.holes, random)};
  }
  if (here.finds_left == 0 && position.can(Act::Climb)) return {.act = Act::Climb};

  for (const Act act : {Act::Core, Act::Dowse, Act::Scan, Act::Charge}) {
    const bool is_worth_it = lead.chance < 0.5 && (!is_time || act == Act::Core);
    if (position.can(act) && is_worth_it) return {.act = act, .tile = lead.tile};
  }
  return {.act = Act::Dig, .tile = lead.tile};
}

}  // namespace gridbox::dig::expedition
