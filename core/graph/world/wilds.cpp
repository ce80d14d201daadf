// Frontier's map: lakes, crags and fields from value noise, and beacons along a loose spiral.

#include <algorithm>
#include <cmath>

#include "common/random.hpp"
#include "graph/world/terrain.hpp"

namespace gridbox::graph {
namespace {

constexpr int kFirstDistance = 13;
constexpr int kDistanceStep = 7;

/// Around the Command Node all is soil. Around a beacon there is room to build but none to farm, so
/// that its currency has to be brought in.
constexpr int kHomeRadius = 4;
constexpr int kYardRadius = 3;
constexpr int kWasteRadius = 7;

enum class Layer : std::uint8_t { Height, Detail, Crags, Fields, Bearing };

/// From 0 to 255.
int hash(std::uint32_t seed, Layer layer, Tile at) {
  const std::uint64_t place =
      (std::uint64_t{static_cast<std::uint32_t>(at.x)} << 32U) | static_cast<std::uint32_t>(at.y);
  const std::uint64_t salt = Random((std::uint64_t{seed} * 8) + static_cast<int>(layer)).next();
  return static_cast<int>(Random(place ^ salt).next() >> 56U);
}

/// From 0 to 255, blended between the corners of squares that are 2^shift tiles wide.
int noise(std::uint32_t seed, Layer layer, Tile tile, int shift) {
  const int side = 1 << shift;
  const auto blend = [side](int a, int b, int at) { return (a * (side - at)) + (b * at); };
  const auto row = [&](int y) {
    const int x = tile.x >> shift;
    return blend(hash(seed, layer, {.x = x, .y = y}), hash(seed, layer, {.x = x + 1, .y = y}),
                 tile.x & (side - 1));
  };
  return blend(row(tile.y >> shift), row((tile.y >> shift) + 1), tile.y & (side - 1)) >>
         (2 * shift);
}

}  // namespace

Tile Wilds::site(int beacon) const {
  // A bearing is a point on a diamond, 1024 to the turn: sines would differ between hosts.
  const int turn = (hash(seed, Layer::Bearing, {.x = -1}) * 4) + (beacon * 110) +
                   (hash(seed, Layer::Bearing, {.x = beacon}) / 2);
  const auto wave = [](int phase) { return std::abs((phase % 1024) - 512) - 256.0; };
  const double x = wave(turn);
  const double y = wave(turn + 256);
  const double scale = (kFirstDistance + (kDistanceStep * beacon)) / std::sqrt((x * x) + (y * y));
  return {.x = static_cast<int>(std::lround(x * scale)),
          .y = static_cast<int>(std::lround(y * scale))};
}

Surface Wilds::at(Tile tile) const {
  if (in_range({}, tile, kHomeRadius)) return Surface::Soil;

  bool is_waste = false;
  const auto radius = static_cast<int>(std::sqrt(distance_squared({}, tile)));
  const int ring = (radius - kFirstDistance) / kDistanceStep;
  for (int beacon = std::max(0, ring - 1); beacon <= ring + 2; ++beacon) {
    const Tile spot = site(beacon);
    if (spot == tile) return Surface::Water;  // A spring keeps the site free for its beacon.
    if (in_range(spot, tile, kYardRadius)) return Surface::Barren;
    is_waste = is_waste || in_range(spot, tile, kWasteRadius);
  }

  const int detail = noise(seed, Layer::Detail, tile, 1);
  if ((5 * noise(seed, Layer::Height, tile, 3)) + detail < 6 * 76) return Surface::Water;
  if ((5 * noise(seed, Layer::Crags, tile, 2)) + detail > 6 * 186) return Surface::Rock;
  const bool is_field = (5 * noise(seed, Layer::Fields, tile, 3)) + detail > 6 * 130;
  return is_field && !is_waste ? Surface::Soil : Surface::Barren;
}

}  // namespace gridbox::graph
