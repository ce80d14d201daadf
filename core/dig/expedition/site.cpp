#include "dig/expedition/site.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace gridbox::dig::expedition {

int SiteSpec::total_pebble() const {
  return pebble_tiles_per_layer(pattern) * std::reduce(worths.begin(), worths.end());
}

double digs_for_quota(const SiteSpec& spec, double misses) {
  const double finds = pebble_tiles_per_layer(spec.pattern);
  double need = spec.quota;
  double digs = 0;
  for (int z = spec.size().bottom(); z >= 0; --z) {
    const double taken = std::clamp(std::ceil(need / spec.worths[z]), 0.0, finds);
    need -= taken * spec.worths[z];
    digs += std::max(1.0, taken + (misses * std::sqrt(taken / finds)));
  }
  return digs;
}

std::vector<SiteLayer> deal_layers(const SiteSpec& spec, Random& random) {
  std::vector<SiteLayer> layers;
  const ShapeGenerator generator = generator_of(spec.pattern.method);
  for (const LayerShape& shape :
       generate_shapes(generator, spec.pattern.amount, spec.size(), random)) {
    layers.push_back({.pebble = TileSet::of(shape.pebble), .boulder = shape.boulder_tiles()});
    if (spec.danger) layers.back().hazard = Hazard::place(*spec.danger, spec.size(), random);
  }
  return layers;
}

Round round_at(const SiteSpec& spec, const std::vector<SiteLayer>& layers,
               const Equipment& equipment) {
  Stack stack{.pebble = PebbleMap(spec.size())};
  for (int z = 0; z < spec.size().depth; ++z) {
    for (const int tile : layers[z].pebble) stack.pebble.layer(z)[tile] = spec.worths[z];
    stack.features[z] = {.boulder = layers[z].boulder, .hazard = layers[z].hazard};
  }
  Rules rules{.terms = {.size = spec.size(),
                        .total = summarize(stack.pebble.all()).pebble,
                        .digs = spec.digs + equipment.digs,
                        .drop_cost = 1},
              .clue = ClueKind::Neighbours,
              .goal = GoalKind::Quota,
              .quota = spec.quota,
              .tools = equipment.belt,
              .drop_digs = true,
              .most_spared = spec.most_spared,
              .visibility = {.other_layers = true, .empty_around_zero = true},
              .pattern = spec.pattern,
              .find_values = spec.worths};
  return {std::move(rules), std::move(stack)};
}

bool should_drop_soon(const Round& round) {
  if (!round.check(MoveKind::Drop)) return false;
  const Pebble short_by = round.rules().quota - round.score();
  const auto richest_finds = [&](int top, int bottom, int digs) {
    Pebble found = 0;
    for (int z = bottom; z >= top; --z) {
      const PebbleSummary left = round.pebble_left_in(z);
      const int finds = std::min(digs, static_cast<int>(left.loot_tiles));
      if (finds <= 0) continue;
      found += left.pebble * finds / left.loot_tiles;
      digs -= finds;
    }
    return found;
  };
  const int here = round.layer();
  const int bottom = round.size().bottom();
  if (richest_finds(here, here, round.digs_left()) >= short_by) return false;
  // If there is too little below, the player needs more from this layer first.
  if (richest_finds(here + 1, bottom, kMaxDigs) < short_by) return false;
  const int misses = 2 + bottom - here;
  return richest_finds(here + 1, bottom, round.digs_left() - misses) < short_by;
}

}  // namespace gridbox::dig::expedition
