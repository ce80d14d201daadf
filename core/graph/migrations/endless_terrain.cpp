// The endless map has lakes, rocks and fields made from value noise, and beacons along a spiral.

#include <algorithm>
#include <cmath>

#include "common/random.hpp"
#include "graph/migrations/endless_frontier.hpp"

namespace gridbox::graph::migrations {
namespace {

constexpr int kFirstDistance = 13;
constexpr int kDistanceStep = 7;

/// The ground around the Command Node is soil. The ground around a beacon can be built on but not
/// farmed, so its currency must come from elsewhere.
constexpr int kHomeRadius = 4;
constexpr int kYardRadius = 3;
constexpr int kWasteRadius = 7;

enum class NoiseLayer : std::uint8_t { Height, Detail, Crags, Fields, Bearing };

/// Returns a pseudo-random value from 0 to 255 for one grid point.
int hash(std::uint32_t seed, NoiseLayer layer, Tile at) {
  const std::uint64_t place =
      (std::uint64_t{static_cast<std::uint32_t>(at.x)} << 32U) | static_cast<std::uint32_t>(at.y);
  const std::uint64_t salt = Random((std::uint64_t{seed} * 8) + static_cast<int>(layer)).next();
  return static_cast<int>(Random(place ^ salt).next() >> 56U);
}

/// Returns value noise from 0 to 255, interpolated on a grid whose squares are 2^shift tiles wide.
int noise(std::uint32_t seed, NoiseLayer layer, Tile tile, int shift) {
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

Tile EndlessTerrain::site(int beacon) const {
  // The direction is a point on a diamond, with 1024 steps to a full turn. This avoids sines, whose
  // results differ between platforms.
  const int turn = (hash(seed, NoiseLayer::Bearing, {.x = -1}) * 4) + (beacon * 110) +
                   (hash(seed, NoiseLayer::Bearing, {.x = beacon}) / 2);
  const auto wave = [](int phase) { return std::abs((phase % 1024) - 512) - 256.0; };
  const double x = wave(turn);
  const double y = wave(turn + 256);
  const double scale = (kFirstDistance + (kDistanceStep * beacon)) / std::sqrt((x * x) + (y * y));
  return {.x = static_cast<int>(std::lround(x * scale)),
          .y = static_cast<int>(std::lround(y * scale))};
}

Surface EndlessTerrain::at(Tile tile) const {
  if (in_range({}, tile, kHomeRadius)) return Surface::Soil;

  bool is_waste = false;
  const auto radius = static_cast<int>(std::sqrt(distance_squared({}, tile)));
  const int ring = (radius - kFirstDistance) / kDistanceStep;
  for (int beacon = std::max(0, ring - 1); beacon <= ring + 2; ++beacon) {
    const Tile spring = site(beacon);
    if (spring == tile) return Surface::Water;  // Water keeps the site free for its beacon.
    if (in_range(spring, tile, kYardRadius)) return Surface::Barren;
    is_waste = is_waste || in_range(spring, tile, kWasteRadius);
  }

  const int detail = noise(seed, NoiseLayer::Detail, tile, 1);
  if ((5 * noise(seed, NoiseLayer::Height, tile, 3)) + detail < 6 * 76) return Surface::Water;
  if ((5 * noise(seed, NoiseLayer::Crags, tile, 2)) + detail > 6 * 186) return Surface::Rock;
  const bool is_field = (5 * noise(seed, NoiseLayer::Fields, tile, 3)) + detail > 6 * 130;
  return is_field && !is_waste ? Surface::Soil : Surface::Barren;
}

}  // namespace gridbox::graph::migrations
