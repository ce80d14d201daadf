#include "dig/simulation/players.hpp"

#include <algorithm>
#include <optional>

#include "dig/simulation/clue_odds.hpp"

namespace gridbox::dig::expedition {
namespace {

/// The mean number of digs that `clue_move` needs for one find, as measured by simulation.
constexpr double kDigsPerFind = 1.5;

int any_of(TileSet tiles, Random& random) { return tiles.nth(random.below(tiles.count())); }

/// Returns the tile of a set for which `value` is highest.
int best_of(TileSet tiles, auto value) { return std::ranges::max(tiles.numbers(), {}, value); }

/// Drops through a hole that has pebble under it, if there is one.
Move drop_move(const Position& position, Random& random) {
  const TileSet holes = position.here().holes;
  const LayerKnowledge& below = position.layers[position.layer + 1];
  const TileSet marked = holes & (below.with_pebble - below.holes);
  return {.act = MoveKind::Drop, .tile = any_of(marked.any() ? marked : holes, random)};
}

/// Returns what is known of the current layer. The Worm's rule is a boss's rule, which every player
/// is told, so it adds the finds of the layer above, turned by a quarter.
LayerKnowledge knowledge_here(const Position& position) {
  LayerKnowledge known = position.here();
  const bool is_worm = position.pattern && position.pattern->method == ShapeMethod::Worm;
  if (!is_worm || position.layer == 0) return known;
  const StackSize size = position.size;
  for (const int tile : position.layers[position.layer - 1].with_pebble) {
    const TileSet turned =
        TileSet::of(size.tile_at(size.width - 1 - size.y_of(tile), size.x_of(tile)));
    known.with_pebble |= turned;
    known.revealed |= turned;
  }
  return known;
}

class CluePlayer {
public:
  CluePlayer(const Position& position, Random& random)
      : position_(&position),
        here_(&position.here()),
        grid_(position.size),
        odds_(odds_from_clues(knowledge_here(position), grid_.all())),
        random_(&random) {}

  Move move() {
    const TileSet standing = grid_.all() - here_->holes;
    const int tile =
        standing.any() ? best_of(standing, [this](int it) { return appeal_of(it); }) : 0;
    const double chance = standing.any() ? odds_[tile] - risk_of(tile) : 0;
    const bool is_spent = here_->finds_left == 0 || chance <= 0;

    const double reserve = digs_for_layers_below();
    const bool can_save_digs = position_->digs <= position_->most_spared;
    const bool is_done = is_spent && (reserve == 0 || !position_->can(MoveKind::Drop));
    if (position_->can(MoveKind::Leave) && (is_done || (can_save_digs && chance < 0.5))) {
      return {.act = MoveKind::Leave};
    }
    const bool is_time = position_->digs <= reserve && chance < 0.75;
    if (position_->can(MoveKind::Drop) && reserve > 0 && (is_spent || is_time)) {
      return drop_move(*position_, *random_);
    }
    if (is_spent && position_->can(MoveKind::Climb)) return {.act = MoveKind::Climb};
    return tool_move(chance).value_or(Move{.act = MoveKind::Dig, .tile = tile});
  }

private:
  /// Returns what digging a tile is likely to lose to a hazard, in finds.
  [[nodiscard]] double risk_of(int tile) const {
    const HazardRisk& risk = here_->hazard_risk;
    if (!risk.suspects.has(tile)) return 0;
    return risk.chance * ((risk.digs_lost / kDigsPerFind) + (risk.pebble_lost / here_->full_value));
  }

  /// Returns how much is in doubt among these tiles. A tile with even odds counts 1.
  [[nodiscard]] double doubt_in(TileSet tiles) const {
    double doubt = 0;
    for (const int tile : tiles) doubt += 4 * odds_[tile] * (1 - odds_[tile]);
    return doubt;
  }

  /// Certain finds come first. Among the rest, a tile whose number would settle more is preferred.
  [[nodiscard]] double appeal_of(int tile) const {
    constexpr double kWorthOfDoubt = 0.04;
    const double certainty = odds_[tile] > 0.999 ? 0.3 : 0;
    const double tie_break = Random(tile + (64 * position_->digs)).fraction() / 1000;
    return odds_[tile] + certainty - risk_of(tile) + tie_break +
           (kWorthOfDoubt * doubt_in(position_->counted[tile]));
  }

  [[nodiscard]] double digs_for_layers_below() const {
    double digs = 0;
    for (int z = position_->layer + 1; z < position_->size.depth; ++z) {
      digs += kDigsPerFind * position_->layers[z].finds_left;
    }
    return digs;
  }

  /// Returns a use of a tool, if one is better now than a dig with this chance.
  [[nodiscard]] std::optional<Move> tool_move(double chance) const {
    const auto finds_in_row = [this](int first) {
      double finds = 0;
      for (const int tile : grid_.row_of(first) - here_->holes) finds += odds_[tile];
      return finds;
    };
    const int row = best_of(grid_.west(), finds_in_row);
    const double enough = position_->layer == position_->size.bottom() ? 1.6 : 2.2;
    if (position_->can(MoveKind::Charge) && finds_in_row(row) >= enough) {
      return Move{.act = MoveKind::Charge, .tile = row};
    }
    const auto unseen_near = [this](int centre) {
      double finds = 0;
      for (const int tile : grid_.square_3x3(centre) - here_->revealed) finds += odds_[tile];
      return finds;
    };
    const int richest = best_of(grid_.all(), unseen_near);
    if (position_->can(MoveKind::Scan) && unseen_near(richest) >= enough) {
      return Move{.act = MoveKind::Scan, .tile = richest};
    }
    const TileSet unseen = grid_.all() - here_->revealed;
    if (position_->can(MoveKind::Core) && unseen.any()) {
      const int likeliest = best_of(unseen, [this](int tile) { return odds_[tile]; });
      if (odds_[likeliest] >= 0.5) return Move{.act = MoveKind::Core, .tile = likeliest};
    }
    if (chance >= 0.5 || here_->finds_left == 0) return std::nullopt;
    const int most_doubted =
        best_of(grid_.all(), [this](int tile) { return doubt_in(grid_.square_3x3(tile)); });
    if (!position_->can(MoveKind::Dowse)) return std::nullopt;
    return Move{.act = MoveKind::Dowse, .tile = most_doubted};
  }

  const Position* position_;
  const LayerKnowledge* here_;
  LayerBitboards grid_;
  TileOdds odds_;
  Random* random_;
};

/// Plays trial rounds of a site. Each counts for its share of the quota, up to twice the quota, and
/// passing counts for as much again.
double safety_of(const SiteSpec& spec, const Equipment& equipment, Random& random) {
  constexpr int kTrials = 12;
  double safety = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    Round round = round_at(spec, deal_layers(spec, random), equipment);
    while (!round.is_over() && round.play(clue_move(position_of(round), random))) {
    }
    const double share = static_cast<double>(round.score()) / spec.quota;
    safety += std::min(share, 2.0) + (round.is_won() ? 2 : 0);
  }
  return safety;
}

}  // namespace

SiteKind safer_site(const CampChoices& camp, Random& random) {
  if (camp.sites.size() == 1) return SiteKind::Wide;
  const double wide = safety_of(camp.sites[0], camp.equipment, random);
  return wide >= safety_of(camp.sites[1], camp.equipment, random) ? SiteKind::Wide : SiteKind::Deep;
}

Move blind_move(const Position& position, Random& random) {
  const LayerKnowledge& here = position.here();
  const TileSet shown = here.with_pebble - here.holes;
  if (shown.any()) return {.act = MoveKind::Dig, .tile = any_of(shown, random)};
  if (position.can(MoveKind::Leave)) return {.act = MoveKind::Leave};
  const int layers_below = position.size.bottom() - position.layer;
  const bool has_had_its_share = here.holes.count() * layers_below >= position.digs;
  if (position.can(MoveKind::Drop) && (has_had_its_share || here.finds_left == 0)) {
    return drop_move(position, random);
  }
  const TileSet standing = LayerBitboards(position.size).all() - here.holes;
  if (!standing.any()) return {.act = MoveKind::Climb};
  const TileSet unmarked = standing - here.known_empty();
  return {.act = MoveKind::Dig, .tile = any_of(unmarked.any() ? unmarked : standing, random)};
}

Move clue_move(const Position& position, Random& random) {
  return CluePlayer(position, random).move();
}

}  // namespace gridbox::dig::expedition
