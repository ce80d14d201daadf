#include "dig/expedition/site.hpp"

#include <numeric>
#include <utility>

#include "dig/expedition/tool_values.hpp"

namespace gridbox::dig::expedition {

int SiteSpec::total_pebble() const {
  return pebble_tiles_per_layer(pattern) * std::reduce(worths.begin(), worths.end());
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
              .clue_style = spec.boss ? clue_style_of(*spec.boss) : ClueStyle::Around,
              .goal = GoalKind::Quota,
              .quota = spec.quota,
              .has_multiplier = true,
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
  // Tools multiply what is still to be won, which is the same as a lower quota.
  const auto short_by = static_cast<double>(round.rules().quota - round.score());
  const Pebble quota =
      round.score() + static_cast<Pebble>(short_by / strength_of(round.rules().tools));
  const int here = round.layer();
  const int bottom = round.size().bottom();
  if (round.likely_score(here, here, round.digs_left()) >= quota) return false;
  // If there is too little below, the player needs more from this layer first.
  if (round.likely_score(here + 1, bottom, kMaxDigs) < quota) return false;
  const int misses = 3 * (bottom - here);
  return round.likely_score(here + 1, bottom, round.digs_left() - misses) < quota;
}

}  // namespace gridbox::dig::expedition
