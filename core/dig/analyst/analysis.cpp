#include "dig/analyst/analysis.hpp"

#include <algorithm>
#include <utility>

#include "dig/analyst/clue_estimator.hpp"
#include "dig/analyst/entropy.hpp"
#include "dig/analyst/value_estimator.hpp"

namespace gridbox::dig {
namespace {

/// A dig is never valued below this much pebble, because losses are measured in digs.
constexpr double kLeastDigValue = 1.75;

/// Returns how many digs a tool must save to be worth using now. It works only once, so it is kept
/// until it saves as much as it usually does in a fresh layer.
constexpr double least_saving_to_use(MoveKind act) {
  if (act == MoveKind::Scan) return 0.9;
  if (act == MoveKind::Dowse) return 1.2;
  return act == MoveKind::Charge ? 1.2 : 0;
}

class MoveEvaluator {
public:
  MoveEvaluator(const Position& position, const PebbleBelief& belief, std::uint64_t seed)
      : position_(&position),
        belief_(&belief),
        grid_(position.size),
        // Until the quota is met, spare digs count for little, so that no pebble is passed up to
        // save one.
        estimator_(position, belief,
                   spare_dig_value(position) / (position.short_of_quota > 0 ? 5 : 1)),
        random_(seed),
        clues_(position, belief, random_) {}

  [[nodiscard]] double dig_value() const {
    const int z = position_->layer;
    const int digs = position_->digs;
    return std::max(kLeastDigValue,
                    (value_of_layer(z, digs + 1) - value_of_layer(z, digs - 1)) / 2);
  }

  std::vector<ScoredMove> options() {
    add_digs();
    add_drops_and_exits();
    add_tools();
    for (ScoredMove& option : options_) option.value += 1e-6 * random_.fraction();
    std::ranges::sort(options_, std::greater(), &ScoredMove::value);
    return std::move(options_);
  }

private:
  /// Scores each dig. A certain find gives its clue at no risk, so it is ranked above uncertain
  /// digs of similar value.
  void add_digs() {
    const int z = position_->layer;
    const LayerKnowledge& here = position_->here();
    double best_uncertain = 0;
    for (const int tile : grid_.all() - here.holes) {
      const double digs_lost = here.hazard_risk.suspects.has(tile) ? here.hazard_risk.digs_lost : 0;
      const double digs = position_->digs - position_->digs_to_burst[tile];
      const double risk = here.hazard_risk.chance;
      const double bits = clues_.bits_from_hole(z, tile);
      double value = digs < 0 ? 0 : value_of_bursting({.layer = z, .tile = tile}, bits, digs);
      if (digs_lost != 0) {
        const double if_hit = value_of_bursting({.layer = z, .tile = tile}, bits, digs - digs_lost);
        value += risk * (if_hit - here.hazard_risk.pebble_lost - value);
      }
      value -= (1 - belief_->layers[z].chances[tile]) * position_->value_of_streak;
      const double usefulness =
          belief_->layers[z].chances[tile] + (misses_per_bit(*position_) * bits);
      if (!belief_->layers[z].sure.has(tile)) best_uncertain = std::max(best_uncertain, value);
      options_.push_back(
          {.move = {.act = MoveKind::Dig, .tile = tile},
           .value = value,
           .usefulness = std::min(1.0, usefulness) / position_->digs_to_burst[tile]});
    }
    const TileSet hazardous =
        here.hazard_risk.digs_lost > 0 ? here.hazard_risk.suspects : TileSet();
    const double margin = 0.05 * dig_value();
    for (ScoredMove& option : options_) {
      const int tile = option.move.tile;
      if ((belief_->layers[z].sure - hazardous).has(tile) &&
          option.value > best_uncertain - (12 * margin)) {
        option.value = std::max(option.value, best_uncertain + margin);
      }
    }
  }

  void add_drops_and_exits() {
    const int z = position_->layer;
    if (position_->can(MoveKind::Drop)) {
      const int digs = position_->digs - position_->drop_cost;
      for (const int hole : position_->here().holes) {
        const bool digs_in = position_->drop_digs && !position_->layers[z + 1].holes.has(hole);
        add({.act = MoveKind::Drop, .tile = hole},
            digs_in ? value_of_bursting({.layer = z + 1, .tile = hole},
                                        clues_.bits_from_hole(z + 1, hole), digs)
                    : value_of_layer(z + 1, digs));
      }
    }
    if (position_->can(MoveKind::Climb)) {
      const bool has_finds = position_->layers[z - 1].finds_left > 0;
      add({.act = MoveKind::Climb}, has_finds ? value_of_layer(z - 1, position_->digs) : 0);
    }
    if (position_->can(MoveKind::Leave)) {
      add({.act = MoveKind::Leave}, estimator_.value_of_leaving(position_->digs));
    }
  }

  /// Scores each use of a tool as the value of the best ordinary move, plus the digs that the tool
  /// saves.
  void add_tools() {
    const ScoredMove usual = std::ranges::max(options_, {}, &ScoredMove::value);
    const bool is_last_chance =
        position_->layer == position_->size.bottom() || position_->digs < 2 * position_->size.width;
    const double dig = dig_value();
    for (const MoveKind act : position_->acts) {
      if (!is_aimed_tool(act)) continue;
      const double least_saving = is_last_chance ? 0.1 : std::max(0.1, least_saving_to_use(act));
      for (const int tile : act == MoveKind::Charge ? grid_.west() : grid_.all()) {
        // If the best move leaves this layer, then learning more about the layer saves nothing.
        const double saved =
            usual.move.act == MoveKind::Dig ? clues_.digs_saved({.act = act, .tile = tile}) : 0;
        const Move move{.act = act, .tile = tile};
        add(move, usual.value + (dig * (saved - least_saving)) + clues_.gain_from_aiming(move));
      }
    }
  }

  [[nodiscard]] double value_of_layer(int layer, int digs) const {
    return estimator_.expected_pebble(layer, estimator_.remainder(layer), digs);
  }

  /// Returns the expected pebble from bursting a tile, if that gives `bits` of information and
  /// leaves the player with `digs`.
  [[nodiscard]] double value_of_bursting(TileAddress address, double bits, double digs) const {
    const auto [layer, tile] = address;
    const double chance = belief_->layers[layer].chances[tile];
    double value = 0;
    if (layer < position_->size.bottom() && !position_->layers[layer + 1].holes.has(tile)) {
      const double under = belief_->layers[layer + 1].chances[tile];
      // A hole reveals whether the tile below holds pebble, which saves some misses in that layer.
      if (digs > 0) {
        digs += misses_per_bit(*position_) * (entropy_term(under) + entropy_term(1 - under)) / 2;
      }
      if (holds(position_->belt, Tool::Auger) && digs > 0) digs += under;
    }

    RemainingFinds after = estimator_.remainder(layer);
    after.bits -= bits;
    if (chance < 1) value += (1 - chance) * estimator_.expected_pebble(layer, after, digs);
    const bool clears = --after.finds == 0;
    if (clears) digs += estimator_.digs_for_clearing();
    after.sure =
        std::min(after.finds, after.sure - (belief_->layers[layer].sure.has(tile) ? 1 : 0));
    if (chance > 0) {
      value += chance *
               (position_->layers[layer].full_value + (clears ? position_->value_of_clearing : 0) +
                estimator_.expected_pebble(layer, after, digs));
    }
    return value;
  }

  void add(Move move, double value) { options_.push_back({.move = move, .value = value}); }

  const Position* position_;
  const PebbleBelief* belief_;
  LayerBitboards grid_;
  ValueEstimator estimator_;
  Random random_;
  ClueEstimator clues_;
  std::vector<ScoredMove> options_;
};

}  // namespace

const ScoredMove& MoveAnalysis::best_alternative(Move move) const {
  return *std::ranges::find_if(options, [move](const ScoredMove& option) {
    return !is_aimed_tool(option.move.act) || option.move.act == move.act;
  });
}

double MoveAnalysis::loss_of(Move move) const {
  const auto option = std::ranges::find(options, move, &ScoredMove::move);
  if (option == options.end()) return 0;
  const ScoredMove& alternative = best_alternative(move);
  const double waste = move.act == MoveKind::Dig ? alternative.usefulness - option->usefulness : 0;
  return std::max((alternative.value - option->value) / dig_value, waste);
}

double spare_dig_value(const Position& position) {
  // This share of a find's value was found by simulation.
  constexpr double kShareOfFind = 0.6;
  double values = 0;
  for (const LayerKnowledge& known : position.layers) values += known.full_value;
  return kShareOfFind * values / position.size.depth;
}

MoveAnalysis value_moves(const Position& position, PebbleBelief belief, std::uint64_t seed) {
  MoveEvaluator evaluator(position, belief, seed);
  std::vector<ScoredMove> options = evaluator.options();
  const double dig_value = evaluator.dig_value();
  return {.belief = std::move(belief), .options = std::move(options), .dig_value = dig_value};
}

}  // namespace gridbox::dig
