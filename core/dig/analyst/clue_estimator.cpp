#include "dig/analyst/clue_estimator.hpp"

#include <algorithm>
#include <cstdint>

#include "dig/analyst/value_estimator.hpp"

namespace gridbox::dig {
namespace {

/// Encodes what a hole in this tile would show, which is its content and its clue, as one number.
std::uint64_t observation_key(const LayerLayout& layout, const Position& position, int tile) {
  const int content = (layout.pebble.has(tile) ? 1 : 0) + (layout.boulder.has(tile) ? 2 : 0);
  if (position.clue_style == ClueStyle::MissesOnly && content == 1) return content;
  const int count = (layout.pebble & position.counted[tile]).count();
  return ((position.clue_style == ClueStyle::Parity ? count % 2 : count) * 3) + content;
}

}  // namespace

ClueEstimator::ClueEstimator(const Position& position, const PebbleBelief& belief, Random& random)
    : position_(&position), belief_(&belief), grid_(position.size) {
  for (const LayerBelief& layer : belief.layers) samples_.emplace_back(layer, random);
}

double ClueEstimator::finds_by(Move move) const {
  const int z = position_->layer;
  const auto finds_in = [this](int layer, TileSet tiles) {
    double finds = 0;
    for (const int tile : tiles) finds += belief_->layers[layer].chances[tile];
    return finds;
  };
  const LayerKnowledge& here = position_->here();
  if (move.act == MoveKind::Charge) return finds_in(z, grid_.row_of(move.tile) - here.holes);
  if (move.act == MoveKind::Scan) return finds_in(z, grid_.square_3x3(move.tile) - here.revealed);
  if (move.act == MoveKind::Dowse) {
    return samples_[z].mean_of([&](const LayerLayout& layout) {
      const TileSet unseen = layout.pebble - here.revealed;
      return (unseen & grid_.reach(move.tile, unseen)).count();
    });
  }
  double finds = 0;
  for (int below = z; below < position_->size.depth; ++below) {
    finds += finds_in(below, TileSet::of(move.tile) - position_->layers[below].revealed);
  }
  return finds;
}

double ClueEstimator::gain_from_aiming(Move move) const {
  if (position_->value_of_multiplier == 0) return 0;
  const bool is_charge = move.act == MoveKind::Charge;
  const int percent = is_charge ? kBasketPercent * level_of(position_->belt, Tool::Basket)
                                : kMagnifierPercent * level_of(position_->belt, Tool::Magnifier);
  const double per_find = (bonus_per_find(move.act) * position_->value_of_multiplier) +
                          (position_->here().find_value * percent / 100);
  double finds_left = 0;
  for (int z = position_->layer; z < position_->size.depth; ++z) {
    finds_left += position_->layers[z].finds_left;
  }
  const double usual_finds = is_charge || move.act == MoveKind::Scan ? 2.8 : 1.4;
  const double chances_left = std::min<double>(finds_left, position_->digs / 2.0);
  return per_find * (finds_by(move) - std::min(usual_finds, chances_left / 2));
}

double ClueEstimator::digs_saved(Move move) const {
  const int z = position_->layer;
  const LayoutSample& sample = samples_[z];
  if (move.act == MoveKind::Charge) return digs_saved_by_charge(grid_.row_of(move.tile));
  double bits = 0;
  if (move.act == MoveKind::Scan) {
    const TileSet square_3x3 = grid_.square_3x3(move.tile);
    bits = sample.bits_from(
        [square_3x3](const LayerLayout& layout) { return (layout.pebble & square_3x3).bits(); });
  } else if (move.act == MoveKind::Dowse) {
    bits = sample.bits_from([&](const LayerLayout& layout) {
      const TileSet unseen = layout.pebble - position_->here().revealed;
      return (unseen & grid_.reach(move.tile, unseen)).bits();
    });
  } else {
    for (int below = z; below < position_->size.depth; ++below) {
      bits += bits_from_hole(below, move.tile);
    }
  }
  return misses_per_bit(*position_) * position_->mean_digs_per_tile * bits;
}

double ClueEstimator::digs_saved_by_charge(TileSet row) const {
  const int z = position_->layer;
  row -= position_->here().holes;
  double finds = 0;
  for (const int tile : row) finds += belief_->layers[z].chances[tile];
  const double bits = samples_[z].bits_from([&](const LayerLayout& layout) {
    std::uint64_t sights = 0;
    for (const int tile : row) sights = (sights * 27) + observation_key(layout, *position_, tile);
    return sights;
  });
  return finds + (misses_per_bit(*position_) * bits) - kChargeDigs;
}

double ClueEstimator::bits_from_hole(int layer, int tile) const {
  return samples_[layer].bits_from(
      [&](const LayerLayout& layout) { return observation_key(layout, *position_, tile); });
}

}  // namespace gridbox::dig
