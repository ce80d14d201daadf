#include "dig/site/view.hpp"

#include <utility>

#include "dig/site/words.hpp"

namespace gridbox::dig {
namespace {

/// Everything here comes from the position, which is also all that the analyst gets.
std::vector<SiteTile> tiles_of(const Position& position, int layer) {
  const Knowledge& known = position.layers[layer];
  const Tiles empty = known.plainly_empty();
  const bool is_bottom = layer == position.size.bottom();
  const Tiles over_pebble =
      is_bottom ? Tiles() : position.layers[layer + 1].full - position.layers[layer + 1].holes;

  std::vector<SiteTile> tiles(position.size.area());
  for (int number = 0; SiteTile & tile : tiles) {
    const bool is_full = known.full.has(number);
    if (known.holes.has(number)) {
      tile.pebble = is_full ? static_cast<Pebble>(known.worth) : 0;
      tile.pebble_below = over_pebble.has(number);
    } else {
      tile.digs = 1;
      if (is_full || empty.has(number)) tile.holds_pebble = is_full;
    }
    tile.is_boulder = known.boulder.has(number);
    tile.is_trap = known.threat.chance == 1 && known.threat.suspects.has(number);
    ++number;
  }
  for (const Count& count : known.counts) tiles[count.tile].clue = known.clue_of(count);
  return tiles;
}

void lay_open(const Bed& bed, int worth, std::vector<SiteTile>& tiles) {
  for (int number = 0; SiteTile & tile : tiles) {
    tile.pebble = bed.pebble.has(number) ? worth : 0;
    tile.is_boulder = bed.boulder.has(number++);
  }
}

int pebble_from(int layer, const std::vector<SiteLayer>& layers) {
  Pebble pebble = 0;
  for (std::size_t z = layer; z < layers.size(); ++z) pebble += layers[z].left.pebble;
  return static_cast<int>(pebble);
}

}  // namespace

Slot view_of(Tool tool) { return {.tool = tool, .rule = rules::of(tool), .act = act_of(tool)}; }

PlotView view_of(const Plot& plot) {
  return {plot, finds_of(plot.pattern), static_cast<int>(digs_for_quota(plot, 0)),
          rules::of(plot.pattern),
          plot.danger ? std::optional(rules::of(*plot.danger)) : std::nullopt};
}

SiteView view_of(const Site& site) {
  const Position position = site.position();
  SiteView view{.plot = view_of(site.plot()),
                .layer = site.layer(),
                .digs_left = site.digs_left(),
                .spared = site.spared(),
                .won = site.won(),
                .drop_cost = position.drop_cost,
                .is_over = site.is_over(),
                .can_drop = position.can(Act::Drop),
                .can_leave = position.can(Act::Leave)};
  if (!site.moves().empty()) view.last_move = site.moves().back();
  for (const Tool tool : site.outfit().belt) {
    Slot& slot = view.belt.emplace_back(view_of(tool));
    slot.can_use = slot.act && position.can(*slot.act);
  }

  for (int z = 0; z < position.size.depth; ++z) {
    const Knowledge& known = position.layers[z];
    const Bed& bed = site.beds()[z];
    const Pebble worth = site.plot().worths[z];
    SiteLayer layer{.worth = site.plot().worths[z],
                    .won = worth * (known.full & known.holes).count(),
                    .left = {.pebble = worth * known.finds_left, .loot_tiles = known.finds_left},
                    .tiles = tiles_of(position, z)};
    for (const int tile : site.flags(z)) layer.tiles[tile].flagged = true;
    if (bed.hazard) show_hazard(*bed.hazard, known.holes, position.size, layer.tiles);
    if (site.is_over()) lay_open(bed, layer.worth, layer.tiles);
    view.layers.push_back(std::move(layer));
  }
  view.drop_forfeits = view.can_drop && !site.is_ready(Act::Climb) &&
                       pebble_from(site.layer(), view.layers) >= position.need &&
                       pebble_from(site.layer() + 1, view.layers) < position.need;
  return view;
}

}  // namespace gridbox::dig
