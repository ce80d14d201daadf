#include "dig/analyst/analysis.hpp"

#include <algorithm>
#include <utility>

#include "dig/analyst/outlook.hpp"
#include "dig/analyst/sample.hpp"

namespace gridbox::dig {
namespace {

/// A tool works once, so while there are layers to come it is kept for a place where it saves
/// about this many digs. These are the usual savings in a fresh layer.
constexpr double patience_for(Act act) {
  if (act == Act::Scan) return 0.9;
  if (act == Act::Dowse) return 1.2;
  return act == Act::Charge ? 1.2 : 0;
}

/// What a hole would show: what it holds, and its count.
std::uint64_t sight_of(const Layout& layout, const Grid& grid, int tile) {
  const int content = (layout.pebble.has(tile) ? 1 : 0) + (layout.boulder.has(tile) ? 2 : 0);
  return ((layout.pebble & grid.around(tile)).count() * 3) + content;
}

class Valuer {
public:
  Valuer(const Position& position, const Belief& belief, std::uint64_t seed)
      : position_(&position),
        belief_(&belief),
        grid_(position.size),
        // Until the quota is met, no pebble is passed up to spare a dig.
        outlook_(position, belief, position.need > 0 ? kSpareDig / 5 : kSpareDig),
        random_(seed) {
    for (const LayerBelief& layer : belief.layers) samples_.emplace_back(layer, random_);
  }

  [[nodiscard]] double dig_worth() const {
    const int z = position_->layer;
    const auto with = [&](int digs) { return outlook_.from(z, outlook_.chore(z), digs); };
    return std::max(kSpareDig / 2, (with(position_->digs + 1) - with(position_->digs - 1)) / 2);
  }

  std::vector<Option> options() {
    add_digs();
    add_journeys();
    add_tools();
    for (Option& option : options_) option.worth += 1e-6 * random_.fraction();
    std::ranges::sort(options_, std::greater(), &Option::worth);
    return std::move(options_);
  }

private:
  /// A sure find gives its clue for nothing, so no gamble should come before it.
  void add_digs() {
    const int z = position_->layer;
    const Knowledge& here = position_->here();
    double best_gamble = 0;
    for (const int tile : grid_.all() - here.holes) {
      const double toll = here.threat.suspects.has(tile) ? here.threat.toll : 0;
      const double digs = position_->digs - position_->effort_of(tile);
      const double risk = here.threat.chance;
      const double bits = bits_from_hole(z, tile);
      double worth = digs < 0 ? 0 : bursting({.layer = z, .tile = tile}, bits, digs);
      if (toll != 0) {
        worth += risk * (bursting({.layer = z, .tile = tile}, bits, digs - toll) - worth);
      }
      const double use = belief_->layers[z].chances[tile] + (misses_per_bit(*position_) * bits);
      if (!belief_->layers[z].sure.has(tile)) best_gamble = std::max(best_gamble, worth);
      options_.push_back({.move = {.act = Act::Dig, .tile = tile},
                          .worth = worth,
                          .use = std::min(1.0, use) / position_->effort_of(tile)});
    }
    const Tiles feared = here.threat.toll > 0 ? here.threat.suspects : Tiles();
    const double margin = 0.05 * dig_worth();
    for (Option& option : options_) {
      const int tile = option.move.tile;
      if ((belief_->layers[z].sure - feared).has(tile) &&
          option.worth > best_gamble - (12 * margin)) {
        option.worth = std::max(option.worth, best_gamble + margin);
      }
    }
  }

  void add_journeys() {
    const int z = position_->layer;
    if (position_->can(Act::Drop)) {
      const int digs = position_->digs - position_->drop_cost;
      for (const int hole : position_->here().holes) {
        const bool digs_in = position_->drop_digs && !position_->layers[z + 1].holes.has(hole);
        add({.act = Act::Drop, .tile = hole},
            digs_in ? bursting({.layer = z + 1, .tile = hole}, bits_from_hole(z + 1, hole), digs)
                    : outlook_.from(z + 1, outlook_.chore(z + 1), digs));
      }
    }
    if (position_->can(Act::Climb) && position_->layers[z - 1].finds_left > 0) {
      add({.act = Act::Climb}, outlook_.from(z - 1, outlook_.chore(z - 1), position_->digs));
    } else if (position_->can(Act::Climb)) {
      add({.act = Act::Climb}, 0);
    }
    if (position_->can(Act::Leave)) add({.act = Act::Leave}, outlook_.leaving(position_->digs));
  }

  /// A tool is worth the best move without it, and the digs that it saves.
  void add_tools() {
    const Option usual = std::ranges::max(options_, {}, &Option::worth);
    const bool is_last_chance =
        position_->layer == position_->size.bottom() || position_->digs < 2 * position_->size.width;
    const double dig = dig_worth();
    for (const Act act : position_->acts) {
      if (!is_aimed_tool(act)) continue;
      const double patience = is_last_chance ? 0.1 : std::max(0.1, patience_for(act));
      for (const int tile : act == Act::Charge ? grid_.west() : grid_.all()) {
        // What is learnt here is no use to a player who is about to go.
        const double saved =
            usual.move.act == Act::Dig ? digs_saved({.act = act, .tile = tile}) : 0;
        add({.act = act, .tile = tile}, usual.worth + (dig * (saved - patience)));
      }
    }
  }

  [[nodiscard]] double digs_saved(Move use) const {
    const int z = position_->layer;
    const Sample& sample = samples_[z];
    if (use.act == Act::Charge) return digs_saved_by_charge(grid_.row_of(use.tile));
    double bits = 0;
    if (use.act == Act::Scan) {
      const Tiles patch = grid_.patch(use.tile);
      bits = sample.bits_from(
          [patch](const Layout& layout) { return (layout.pebble & patch).bits(); });
    } else if (use.act == Act::Dowse) {
      bits = sample.bits_from([&](const Layout& layout) {
        const Tiles unseen = layout.pebble - position_->here().shown;
        return (unseen & grid_.reach(use.tile, unseen)).bits();
      });
    } else {
      for (int below = z; below < position_->size.depth; ++below) {
        bits += bits_from_hole(below, use.tile);
      }
    }
    return misses_per_bit(*position_) * position_->usual_effort * bits;
  }

  [[nodiscard]] double digs_saved_by_charge(Tiles row) const {
    const int z = position_->layer;
    row -= position_->here().holes;
    double finds = 0;
    for (const int tile : row) finds += belief_->layers[z].chances[tile];
    const double bits = samples_[z].bits_from([&](const Layout& layout) {
      std::uint64_t sights = 0;
      for (const int tile : row) sights = (sights * 27) + sight_of(layout, grid_, tile);
      return sights;
    });
    return finds + (misses_per_bit(*position_) * bits) - kChargeDigs;
  }

  [[nodiscard]] double bits_from_hole(int layer, int tile) const {
    return samples_[layer].bits_from(
        [&](const Layout& layout) { return sight_of(layout, grid_, tile); });
  }

  /// The worth of bursting a tile, for a player who learns `bits` by it and then has `digs`.
  [[nodiscard]] double bursting(Spot spot, double bits, double digs) const {
    const auto [layer, tile] = spot;
    const double chance = belief_->layers[layer].chances[tile];
    double worth = 0;
    if (layer < position_->size.bottom() && !position_->layers[layer + 1].holes.has(tile)) {
      const double under = belief_->layers[layer + 1].chances[tile];
      // A hole tells whether pebble lies under it, which saves some misses there.
      if (digs > 0) digs += misses_per_bit(*position_) * (bits_of(under) + bits_of(1 - under)) / 2;
      if (holds(position_->belt, Tool::Auger) && digs > 0) digs += under;
    }

    Chore after = outlook_.chore(layer);
    after.bits -= bits;
    if (chance < 1) worth += (1 - chance) * outlook_.from(layer, after, digs);
    if (--after.finds == 0) digs += outlook_.sweep();
    after.sure =
        std::min(after.finds, after.sure - (belief_->layers[layer].sure.has(tile) ? 1 : 0));
    if (chance > 0) {
      worth += chance * (position_->layers[layer].worth + outlook_.from(layer, after, digs));
    }
    return worth;
  }

  void add(Move move, double worth) { options_.push_back({.move = move, .worth = worth}); }

  const Position* position_;
  const Belief* belief_;
  Grid grid_;
  Outlook outlook_;
  Random random_;
  std::vector<Sample> samples_;
  std::vector<Option> options_;
};

}  // namespace

const Option& Analysis::rival_of(Move move) const {
  return *std::ranges::find_if(options, [move](const Option& option) {
    return !is_aimed_tool(option.move.act) || option.move.act == move.act;
  });
}

double Analysis::loss_of(Move move) const {
  const auto option = std::ranges::find(options, move, &Option::move);
  if (option == options.end()) return 0;
  const Option& rival = rival_of(move);
  const double waste = move.act == Act::Dig ? rival.use - option->use : 0;
  return std::max((rival.worth - option->worth) / dig_worth, waste);
}

Analysis value_moves(const Position& position, Belief belief, std::uint64_t seed) {
  Valuer valuer(position, belief, seed);
  std::vector<Option> options = valuer.options();
  const double dig_worth = valuer.dig_worth();
  return {.belief = std::move(belief), .options = std::move(options), .dig_worth = dig_worth};
}

}  // namespace gridbox::dig
