#include "dig/rules/hazard.hpp"

namespace gridbox::dig {
namespace {

StackSize extent_of(HazardKind danger, StackSize layer, Random& random) {
  if (danger == HazardKind::Gas) return {.width = 2, .height = 2};
  if (danger == HazardKind::Water) return {.width = layer.width, .height = 1};
  return random.below(2) == 0 ? StackSize{.width = 3, .height = 1}
                              : StackSize{.width = 1, .height = 3};
}

}  // namespace

Hazard Hazard::place(HazardKind danger, StackSize size, Random& random) {
  const StackSize extent = extent_of(danger, size, random);
  const int left = random.below(size.width - extent.width + 1);
  const int top = random.below(size.height - extent.height + 1);
  TileSet zone;
  for (int cell = 0; cell < extent.area(); ++cell) {
    zone |= TileSet::of(size.tile_at(left + extent.x_of(cell), top + extent.y_of(cell)));
  }
  return {.danger = danger, .zone = zone, .tile = zone.nth(random.below(zone.count()))};
}

bool Hazard::is_over(TileSet holes) const {
  return danger == HazardKind::CaveIn ? (zone & holes).count() > 1 : holes.has(tile);
}

bool Hazard::is_set_off(int dug, TileSet holes) const {
  return !is_over(holes) && is_over(holes | TileSet::of(dug));
}

std::optional<HazardSign> Hazard::sign_in(int hole, const LayerBitboards& grid) const {
  if (danger == HazardKind::Gas && grid.beside(hole).has(tile)) return HazardSign::Hiss;
  if (danger != HazardKind::Water || !zone.has(hole)) return std::nullopt;
  return tile < hole ? HazardSign::WaterWest : HazardSign::WaterEast;
}

TileSet Hazard::suspects(TileSet holes, const LayerBitboards& grid) const {
  if (is_over(holes)) return {};
  if (danger == HazardKind::CaveIn) return (zone & holes).any() ? zone - holes : TileSet();
  TileSet suspects = zone - holes;
  for (const int suspect : zone - holes) {
    const Hazard rival{.danger = danger, .zone = zone, .tile = suspect};
    for (const int hole : holes) {
      if (rival.sign_in(hole, grid) != sign_in(hole, grid)) suspects -= TileSet::of(suspect);
    }
  }
  return suspects;
}

}  // namespace gridbox::dig
