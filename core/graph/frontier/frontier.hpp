#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/streak.hpp"
#include "graph/frontier/grants.hpp"
#include "graph/frontier/land.hpp"
#include "graph/level/level.hpp"

namespace gridbox::graph {

/// What a run is begun from. The same terms give the same map, beacons and offers.
struct Terms {
  std::uint32_t seed = 0;
  bool is_calm = false;                   ///< A calm run cannot be lost.
  std::optional<Day> day = std::nullopt;  ///< Of a daily map.

  [[nodiscard]] static Terms of_day(Day day);

  bool operator==(const Terms&) const = default;
};

/// A run of Frontier. Beacons appear and want more as time passes, and one that stays dark ends it.
struct Frontier {
  static constexpr int kTicksPerMilestone = 120;
  /// Beacons and grants stop coming here, which only a calm run lives to see.
  static constexpr std::int64_t kLastEventTick = 3600;
  static constexpr std::size_t kMostFrames = 120;

  /// The network at one moment, for the time-lapse.
  struct Frame {
    std::int64_t tick = 0;
    Patch layout;
  };

  /// What one tick brought.
  struct News {
    std::optional<Tile> appeared = std::nullopt;
    bool grew = false;
    bool is_urgent = false;  ///< A beacon's time has just fallen to a third.
  };

  Terms terms;
  std::int64_t tick = 0;
  std::vector<Grant> grants = {};
  /// By beacon. It rises by 2 on a dark tick, and falls by 1 on a lit one.
  std::vector<int> strain = {0};
  std::int64_t burned = 0;  ///< By lit beacons, in tenths.
  std::vector<Frame> film = {};

  /// What each beacon that stands at a tick burns.
  [[nodiscard]] static std::vector<Tenths> burns_at(std::uint32_t seed, std::int64_t tick);

  /// With the beacons and the grants so far, and nothing built.
  [[nodiscard]] World start() const;
  /// As it was in a frame of the film, all built.
  [[nodiscard]] Result<World> world_in(const Frame& frame) const;
  /// The map and its beacons as they are now, for the planner.
  [[nodiscard]] Level::Puzzle puzzle() const;

  [[nodiscard]] std::int64_t score() const { return burned / 10; }
  [[nodiscard]] int most_strain() const;
  /// The beacon whose time ran out.
  [[nodiscard]] std::optional<int> lost_beacon() const;
  /// While the player has yet to choose at a milestone.
  [[nodiscard]] std::optional<std::array<Grant, 2>> offer() const;
  [[nodiscard]] bool is_halted() const { return lost_beacon() || offer(); }

  /// Lets one tick pass. The run must not be halted.
  News advance(Game& game);
  Result<> take(Grant grant, Game& game);

private:
  bool burn(const Game& game);
  void shoot(const World& world);
};

}  // namespace gridbox::graph
