#pragma once

#include <cstdint>
#include <span>

#include "graph/frontier/schedule.hpp"

namespace gridbox::graph {

enum class MapEventKind : std::uint8_t {
  Flood,     ///< The ground turns to water, and the structs on it return to the player's supply.
  Drought,   ///< The soil turns barren.
  Festival,  ///< The beacons burn more, and so score more.
};

/// Something that changes a round area of the map for a while. It is announced before it begins.
struct MapEvent {
  static constexpr TenthsPerSecond kFestivalBurn = 10;

  MapEventKind kind = MapEventKind::Flood;
  Tile center;
  std::int64_t begins = 0;  ///< The tick on which it begins.

  /// Returns an event of a seed. Its place depends on the map and the beacons, but never on what
  /// the player has built. Events count from 0.
  [[nodiscard]] static MapEvent choose(std::uint32_t seed, int number, const Terrain& terrain,
                                       std::span<const Tile> beacons, std::int64_t begins);

  [[nodiscard]] std::int64_t ends() const { return begins + schedule::kSecondsPerEvent; }
  [[nodiscard]] bool is_active_at(std::int64_t tick) const {
    return tick >= begins && tick < ends();
  }
  /// Returns the ticks until it begins, or until it ends if it has begun.
  [[nodiscard]] std::int64_t seconds_left(std::int64_t tick) const {
    return (tick < begins ? begins : ends()) - tick;
  }

  /// Returns the radius of its area. A tile is covered if its centre is inside.
  [[nodiscard]] double radius() const;
  [[nodiscard]] bool covers(Tile tile) const;

  /// Changes a map to how it is during the event.
  void change_ground(TileMap& map) const;
  /// Returns how much more a beacon on this tile burns during the event.
  [[nodiscard]] TenthsPerSecond extra_burn(Tile beacon) const {
    return kind == MapEventKind::Festival && covers(beacon) ? kFestivalBurn : 0;
  }

  bool operator==(const MapEvent&) const = default;
};

}  // namespace gridbox::graph
