#include "dig/site/hazard.hpp"

namespace gridbox::dig {
namespace {

Size extent_of(Danger danger, Size layer, Random& random) {
  if (danger == Danger::Gas) return {.width = 2, .height = 2};
  if (danger == Danger::Water) return {.width = layer.width, .height = 1};
  return random.below(2) == 0 ? Size{.width = 3, .height = 1} : Size{.width = 1, .height = 3};
}

}  // namespace

Hazard Hazard::place(Danger danger, Size size, Random& random) {
  const Size extent = extent_of(danger, size, random);
  const int left = random.below(size.width - extent.width + 1);
  const int top = random.below(size.height - extent.height + 1);
  Tiles zone;
  for (int cell = 0; cell < extent.area(); ++cell) {
    zone |= Tiles::of(size.tile_at(left + extent.x_of(cell), top + extent.y_of(cell)));
  }
  return {.danger = danger, .zone = zone, .tile = zone.nth(random.below(zone.count()))};
}

bool Hazard::is_over(Tiles holes) const {
  return danger == Danger::CaveIn ? (zone & holes).count() > 1 : holes.has(tile);
}

bool Hazard::is_set_off(int dug, Tiles holes) const {
  return !is_over(holes) && is_over(holes | Tiles::of(dug));
}

std::optional<Sign> Hazard::sign_in(int hole, const Grid& grid) const {
  if (danger == Danger::Gas && grid.beside(hole).has(tile)) return Sign::Hiss;
  if (danger != Danger::Water || !zone.has(hole)) return std::nullopt;
  return tile < hole ? Sign::WaterWest : Sign::WaterEast;
}

Tiles Hazard::suspects(Tiles holes, const Grid& grid) const {
  if (is_over(holes)) return {};
  if (danger == Danger::CaveIn) return (zone & holes).any() ? zone - holes : Tiles();
  Tiles suspects = zone - holes;
  for (const int suspect : zone - holes) {
    const Hazard rival{.danger = danger, .zone = zone, .tile = suspect};
    for (const int hole : holes) {
      if (rival.sign_in(hole, grid) != sign_in(hole, grid)) suspects -= Tiles::of(suspect);
    }
  }
  return suspects;
}

}  // namespace gridbox::dig
