#include "dig/simulation/players.hpp"

#include <algorithm>

namespace gridbox::dig::expedition {
namespace {

/// The mean number of digs that `clue_move` needs for one find, as measured by simulation.
constexpr double kDigsPerFind = 1.9;

/// A site is judged by this many trial rounds. Losing the run in one counts as losing
/// `kCostOfLosing` pebble.
constexpr int kTrials = 12;
constexpr double kCostOfLosing = 40;

int any_of(TileSet tiles, Random& random) { return tiles.nth(random.below(tiles.count())); }

struct DigCandidate {
  int tile = 0;
  double chance = 0;
  double appeal = -1e9;
};

/// Returns the undug tile with the best odds according to any single clue. Ties go to the tile with
/// the most unknown neighbours.
DigCandidate best_candidate(const Position& position, Random& random) {
  const LayerBitboards grid(position.size);
  const LayerKnowledge& here = position.here();
  const TileSet told = here.with_pebble - here.holes;
  TileSet open = grid.all() - here.revealed;
  for (const NeighbourClue& clue : here.clues) {
    if ((clue.around & here.with_pebble).count() == clue.pebble) open -= clue.around;
  }

  DigCandidate best;
  for (const int tile : grid.all() - here.holes) {
    double chance = told.has(tile) ? 1 : 0;
    if (open.has(tile)) {
      for (const NeighbourClue& clue : here.clues) {
        if (!clue.around.has(tile)) continue;
        const double hidden = clue.pebble - (clue.around & here.with_pebble).count();
        chance = std::max(chance, hidden / (clue.around & open).count());
      }
      if (chance == 0) chance = static_cast<double>(here.finds_left - told.count()) / open.count();
    }
    const double risk = here.hazard_risk.suspects.has(tile)
                            ? here.hazard_risk.chance * here.hazard_risk.digs_lost
                            : 0;
    const double appeal = chance + (0.02 * (grid.around(tile) & open).count()) - (risk / 2) +
                          (0.001 * random.fraction());
    if (appeal > best.appeal) best = {.tile = tile, .chance = chance, .appeal = appeal};
  }
  return best;
}

/// Returns the digs that the player should keep for the richer layers below.
double reserve_of(const Position& position) {
  double digs = 0;
  for (int z = position.layer + 1; z < position.size.depth; ++z) {
    digs += kDigsPerFind * position.layers[z].finds_left;
  }
  return digs;
}

/// Estimates the pebble that the player would gain at a site, by playing trial rounds with the same
/// description.
double mean_gain(const SiteSpec& spec, const CampChoices& camp, Random& random) {
  double gain = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    Round round = round_at(spec, deal_layers(spec, random), camp.equipment);
    while (!round.is_over() && round.play(clue_move(position_of(round), random))) {
    }
    const int surplus = static_cast<int>(round.score()) - spec.quota;
    const bool is_lost = std::min(camp.purse, kMostMadeUp) + surplus < 0;
    gain += is_lost ? -kCostOfLosing : surplus + (kSpareDigValue * round.spared());
  }
  return gain / kTrials;
}

}  // namespace

std::optional<ToolPurchase> cheapest_purchase(const CampChoices& camp) {
  const ToolOffer offer = std::ranges::min(camp.offers, {}, &ToolOffer::price);
  if (std::ssize(camp.equipment.belt) >= camp.belt_size || offer.price > camp.purse) {
    return std::nullopt;
  }
  return ToolPurchase{.tool = offer.tool};
}

SiteKind safer_site(const CampChoices& camp, Random& random) {
  const double wide = mean_gain(camp.wide, camp, random);
  return wide >= mean_gain(camp.deep, camp, random) ? SiteKind::Wide : SiteKind::Deep;
}

Move blind_move(const Position& position, Random& random) {
  if (position.can(MoveKind::Leave)) return {.act = MoveKind::Leave};
  const LayerKnowledge& here = position.here();
  const int layers_below = position.size.bottom() - position.layer;
  const TileSet standing = LayerBitboards(position.size).all() - here.holes;
  const bool has_had_its_share = here.holes.count() * layers_below >= position.digs;
  if (position.can(MoveKind::Drop) && (has_had_its_share || here.finds_left == 0)) {
    return {.act = MoveKind::Drop, .tile = any_of(here.holes, random)};
  }
  if (!standing.any()) return {.act = MoveKind::Climb};
  return {.act = MoveKind::Dig, .tile = any_of(standing, random)};
}

Move clue_move(const Position& position, Random& random) {
  const LayerKnowledge& here = position.here();
  const DigCandidate candidate = best_candidate(position, random);
  const bool is_poor = candidate.chance * here.find_value < 2;
  if (position.can(MoveKind::Leave) && is_poor && position.digs <= position.most_spared) {
    return {.act = MoveKind::Leave};
  }

  const bool has_more_below = reserve_of(position) > 0;
  const bool is_time = position.digs <= reserve_of(position) && candidate.chance < 1;
  if (position.can(MoveKind::Drop) && has_more_below && (here.finds_left == 0 || is_time)) {
    const LayerKnowledge& below = position.layers[position.layer + 1];
    const TileSet marked = here.holes & (below.with_pebble - below.holes);
    return {.act = MoveKind::Drop, .tile = any_of(marked.any() ? marked : here.holes, random)};
  }
  if (here.finds_left == 0 && position.can(MoveKind::Climb)) return {.act = MoveKind::Climb};

  for (const MoveKind act : {MoveKind::Core, MoveKind::Dowse, MoveKind::Scan, MoveKind::Charge}) {
    const bool is_worth_it = candidate.chance < 0.5 && (!is_time || act == MoveKind::Core);
    if (position.can(act) && is_worth_it) return {.act = act, .tile = candidate.tile};
  }
  return {.act = MoveKind::Dig, .tile = candidate.tile};
}

}  // namespace gridbox::dig::expedition
