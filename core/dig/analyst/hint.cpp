#include "dig/analyst/hint.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace gridbox::dig {
namespace {

/// Returns the undug tiles around a clue that are not known to be empty.
TileSet candidates_around(const NeighbourClue& clue, const LayerKnowledge& known) {
  return clue.around - known.holes - known.known_empty();
}

/// Finds a single clue that proves that the tile holds pebble, or returns null.
const NeighbourClue* clue_that_proves(int tile, const LayerKnowledge& known) {
  const auto found = std::ranges::find_if(known.clues, [&](const NeighbourClue& clue) {
    const TileSet places = candidates_around(clue, known);
    return !clue.is_parity && places.has(tile) && places.count() == known.number_shown(clue);
  });
  return found == known.clues.end() ? nullptr : &*found;
}

/// In the mirror pattern, returns the tile's mirror image if that is known to hold pebble.
std::optional<int> mirror_image_with_pebble(int tile, const Position& position) {
  if (!position.pattern || position.pattern->method != ShapeMethod::Mirror) return std::nullopt;
  const StackSize size = position.size;
  const int mirror_image = size.tile_at(size.width - 1 - size.x_of(tile), size.y_of(tile));
  return position.here().with_pebble.has(mirror_image) ? std::optional(mirror_image) : std::nullopt;
}

/// Returns the revealed tiles and clues that contradict a layout.
TileSet conflicting_tiles(const LayerLayout& layout, const LayerKnowledge& known) {
  const auto differences = [](TileSet a, TileSet b) { return (a - b) | (b - a); };
  TileSet witnesses = differences(layout.pebble & known.revealed, known.with_pebble) |
                      differences(layout.boulder & known.holes, known.boulder);
  for (const NeighbourClue& clue : known.clues) {
    if (!clue.allows(layout.pebble)) witnesses |= TileSet::of(clue.tile);
  }
  return witnesses;
}

/// Finds a few known tiles that together prove that `tile` holds pebble, by a greedy set cover of
/// the layouts in which it does not. The tile must be certain to hold pebble.
TileSet proof_of(int tile, const LayerBelief& before_clues, const LayerKnowledge& known) {
  std::vector<TileSet> rivals;
  for (const LayerLayout& layout : before_clues.layouts) {
    if (!layout.pebble.has(tile)) rivals.push_back(conflicting_tiles(layout, known));
  }

  TileSet proof;
  while (!rivals.empty()) {
    std::array<int, TileSet::kCapacity> ruled_out{};
    for (const TileSet witnesses : rivals) {
      for (const int witness : witnesses) ++ruled_out[witness];
    }
    const auto best = static_cast<int>(std::ranges::max_element(ruled_out) - ruled_out.begin());
    proof |= TileSet::of(best);
    std::erase_if(rivals, [best](TileSet witnesses) { return witnesses.has(best); });
  }
  return proof;
}

class HintExplainer {
public:
  HintExplainer(const Position& position, const MoveAnalysis& analysis, Move move, Analyst& analyst)
      : position_(&position),
        here_(&position.here()),
        belief_(&analysis.belief),
        move_(move),
        analyst_(&analyst) {}

  [[nodiscard]] Hint hint() const {
    switch (move_.act) {
      case MoveKind::Dig:
        return dig();
      case MoveKind::Drop:
        return drop();
      case MoveKind::Scan:
        return hint_with(phrase("dig.reason.scan"));
      case MoveKind::Core:
        return hint_with(phrase("dig.reason.core"));
      case MoveKind::Charge:
        return hint_with(phrase("dig.reason.charge"));
      case MoveKind::Dowse:
        return hint_with(phrase("dig.reason.rod"));
      case MoveKind::Climb:
        return hint_with(phrase("dig.reason.climb",
                                {{"tiles", position_->layers[position_->layer - 1].finds_left}}));
      case MoveKind::Leave:
        break;
    }
    const int spared = std::min(position_->digs, position_->most_spared);
    return hint_with(spared > 0 ? phrase("dig.reason.leave", {{"digs", spared}})
                                : phrase("dig.reason.nothingToWin"));
  }

private:
  [[nodiscard]] Hint hint_with(Phrase reason, TileSet because = {}) const {
    return {.move = move_, .reason = std::move(reason), .because = because.numbers()};
  }

  [[nodiscard]] Hint dig() const {
    const int tile = move_.tile;
    if (here_->with_pebble.has(tile)) return hint_with(phrase("dig.reason.seen"));
    if (const std::optional<int> mirror_image = mirror_image_with_pebble(tile, *position_)) {
      return hint_with(phrase("dig.reason.mirror"), TileSet::of(*mirror_image));
    }
    if (const NeighbourClue* const clue = clue_that_proves(tile, *here_)) {
      const int shown = here_->number_shown(*clue);
      return hint_with(phrase("dig.reason.onlyNeighbours", {{"count", shown}}),
                       TileSet::of(clue->tile));
    }
    if (belief_->is_exact && belief_->layers[position_->layer].sure.has(tile)) {
      return explain_by_pattern();
    }
    if (here_->hazard_risk.digs_lost < 0 && here_->hazard_risk.suspects.has(tile)) {
      return hint_with(phrase("dig.reason.helmet"));
    }
    if (here_->finds_left > 0) return explain_guess();
    if (!here_->holes.any()) return hint_with(phrase("dig.reason.wayDown"));
    return hint_with(holds(position_->belt, Tool::Auger) ? phrase("dig.reason.auger")
                                                         : phrase("dig.reason.betterLanding"));
  }

  /// Explains a certain find by the site's pattern. It mentions other layers only if this layer's
  /// clues are not enough.
  [[nodiscard]] Hint explain_by_pattern() const {
    if (!position_->pattern) return hint_with(phrase("dig.reason.veins"));
    const int z = position_->layer;
    Position alone = *position_;
    for (int other = 0; other < alone.size.depth; ++other) {
      if (other != z) alone.layers[other] = {};
    }
    const std::optional<PebbleBelief> by_itself = analyst_->posterior(alone);
    const bool needs_others = !by_itself || !by_itself->layers[z].sure.has(move_.tile);

    Position unread = needs_others ? *position_ : alone;
    unread.layers[z] = {};
    const std::optional<PebbleBelief> before = analyst_->posterior(unread);
    const TileSet proof =
        before ? proof_of(move_.tile, before->layers[z], *here_) : here_->revealed;
    return hint_with(needs_others ? phrase("dig.reason.shapeAndLayers", {{"clues", proof.count()}})
                                  : phrase("dig.reason.shape", {{"clues", proof.count()}}),
                     proof);
  }

  [[nodiscard]] Hint explain_guess() const {
    const auto& chances = belief_->layers[position_->layer].chances;
    const auto odds_of = [&](int tile) { return std::min(99, percent_of(chances[tile])); };
    const int odds = odds_of(move_.tile);
    if (here_->clues.empty() && !here_->with_pebble.any()) {
      return hint_with(phrase("dig.reason.firstDig", {{"percent", odds}}));
    }

    int likeliest = move_.tile;
    for (const int tile : LayerBitboards(position_->size).all() - here_->holes) {
      if (odds_of(tile) > odds_of(likeliest)) likeliest = tile;
    }
    if (likeliest == move_.tile) return explain_best_odds(odds);
    const TileSet hazardous =
        here_->hazard_risk.digs_lost > 0 ? here_->hazard_risk.suspects : TileSet();
    if (hazardous.has(likeliest) && !hazardous.has(move_.tile)) {
      return hint_with(phrase("dig.reason.safeChance", {{"percent", odds}}),
                       TileSet::of(likeliest));
    }
    const int effort = position_->digs_to_burst[move_.tile];
    if (position_->digs_to_burst[likeliest] > effort) {
      return hint_with(phrase("dig.reason.softChance", {{"percent", odds}}),
                       TileSet::of(likeliest));
    }
    return hint_with(phrase("dig.reason.usefulNumber", {{"percent", odds}}));
  }

  /// Explains a dig with the best odds, and points at the neighbouring clue that most favours it,
  /// if there is one.
  [[nodiscard]] Hint explain_best_odds(int odds) const {
    const auto share_of = [this](const NeighbourClue& clue) {
      const TileSet places = candidates_around(clue, *here_);
      return places.has(move_.tile) && !clue.is_parity
                 ? static_cast<double>(here_->number_shown(clue)) / places.count()
                 : 0;
    };
    const auto clue = std::ranges::max_element(here_->clues, {}, share_of);
    const bool counts_further =
        position_->clue_style == ClueStyle::Lines || position_->clue_style == ClueStyle::Knight;
    if (clue == here_->clues.end() || share_of(*clue) == 0 || counts_further) {
      return hint_with(phrase("dig.reason.bestChance", {{"percent", odds}}));
    }
    return hint_with(phrase("dig.reason.bestBesideNumber",
                            {{"percent", odds}, {"count", here_->number_shown(*clue)}}),
                     TileSet::of(clue->tile));
  }

  [[nodiscard]] Hint drop() const {
    const LayerKnowledge& below = position_->layers[position_->layer + 1];
    double richest = 0;
    for (int z = position_->layer + 1; z < position_->size.depth; ++z) {
      richest = std::max(richest, position_->layers[z].find_value);
    }
    const auto whole = [](double value) { return static_cast<int>(std::lround(value)); };
    const bool is_over_pebbles =
        position_->drop_digs && (below.with_pebble - below.holes).has(move_.tile);
    if (here_->finds_left == 0) {
      return hint_with(phrase("dig.reason.layerEmpty", {{"isOverPebbles", is_over_pebbles}}));
    }
    if (whole(richest) <= whole(here_->find_value)) {
      return hint_with(phrase("dig.reason.notWorthDigs", {{"isOverPebbles", is_over_pebbles}}));
    }
    return hint_with(phrase("dig.reason.richerBelow", {{"here", whole(here_->find_value)},
                                                       {"below", whole(richest)},
                                                       {"isOverPebbles", is_over_pebbles}}));
  }

  const Position* position_;
  const LayerKnowledge* here_;
  const PebbleBelief* belief_;
  Move move_;
  Analyst* analyst_;
};

}  // namespace

Move simplest_best_move(const Position& position, const MoveAnalysis& analysis, Move best) {
  const LayerKnowledge& here = position.here();
  const TileSet sure = analysis.belief.layers[position.layer].sure - here.hazard_risk.suspects;
  if (best.act != MoveKind::Dig || !sure.has(best.tile)) return best;
  for (const ScoredMove& option : analysis.options) {
    const auto [act, tile] = option.move;
    if (act != MoveKind::Dig || !sure.has(tile) ||
        analysis.loss_of(option.move) > MoveAnalysis::kNoLoss) {
      continue;
    }
    if (here.with_pebble.has(tile) || mirror_image_with_pebble(tile, position) ||
        clue_that_proves(tile, here) != nullptr) {
      return option.move;
    }
  }
  return best;
}

Hint explain(const Position& position, const MoveAnalysis& analysis, Move move, Analyst& analyst) {
  return HintExplainer(position, analysis, move, analyst).hint();
}

int percent_of(double chance) {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? 0 : 100;
  return std::clamp(static_cast<int>(std::lround(100 * chance)), 1, 99);
}

}  // namespace gridbox::dig
