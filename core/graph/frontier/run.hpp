#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/date.hpp"
#include "graph/frontier/grants.hpp"
#include "graph/frontier/map.hpp"
#include "graph/level/level.hpp"

namespace gridbox::graph {

/// The choices that start a run. The same options give the same map, beacons and grant offers.
struct RunOptions {
  std::uint32_t seed = 0;
  bool is_calm = false;                   ///< A calm run cannot be lost.
  std::optional<Day> day = std::nullopt;  ///< The date, if this is a daily map.

  [[nodiscard]] static RunOptions of_day(Day day);

  bool operator==(const RunOptions&) const = default;
};

/// The player's network at one tick of a run, for the replay after a loss.
struct ReplayFrame {
  std::int64_t tick = 0;
  Subgraph layout;
};

/// The rules and the progress of one Frontier run. Beacons appear and grow as time passes, and the
/// run is lost when one of them stays dark for too long.
struct FrontierRun {
  static constexpr int kTicksPerMilestone = 120;
  /// After this tick no more beacons or grants come. Only a calm run lasts that long.
  static constexpr std::int64_t kLastEventTick = 3600;
  static constexpr std::size_t kMaxReplayFrames = 120;

  RunOptions terms;
  FrontierMap map;
  std::int64_t tick = 0;
  std::vector<Grant> grants = {};      ///< The grants that the player has taken.
  std::vector<TenthsPerSecond> burns;  ///< What each beacon burns now.
  /// How close each beacon is to ending the run. It rises by 2 on a dark tick, and falls by 1 on a
  /// lit one.
  std::vector<int> strain = {0};
  std::int64_t burned = 0;  ///< The total that lit beacons have burned, in tenths of a unit.
  std::vector<ReplayFrame> film = {};

  /// Returns a run at tick 0.
  [[nodiscard]] static FrontierRun start(const RunOptions& options);

  /// Returns the burn of each beacon that exists at a tick, on the schedule of a seed.
  [[nodiscard]] static std::vector<TenthsPerSecond> burns_at(std::uint32_t seed, std::int64_t tick);

  /// Returns the run's world with its current beacons, and nothing built.
  [[nodiscard]] World empty_world() const { return world_with(burns); }

  /// Returns the world of a replay frame, with every struct built.
  [[nodiscard]] Result<World> world_in(const ReplayFrame& frame) const;

  /// Returns the map and its current beacons as a puzzle for the planner. The map must be
  /// generated.
  [[nodiscard]] Level::Puzzle puzzle() const;

  /// Whether the map is the one that the seed generates, so that a link can describe the run.
  [[nodiscard]] bool has_generated_map() const { return map == FrontierMap::generate(terms.seed); }

  [[nodiscard]] std::int64_t score() const { return burned / 10; }
  /// Returns the ticks until the next beacon appears, unless all have appeared.
  [[nodiscard]] std::optional<std::int64_t> ticks_to_next_beacon() const;
  /// Returns the strain at which a beacon ends the run.
  [[nodiscard]] int max_strain() const;
  /// Returns the index of the beacon that ended the run, if the run is lost.
  [[nodiscard]] std::optional<int> lost_beacon() const;
  /// Returns the two grants on offer, while the player has yet to choose one.
  [[nodiscard]] std::optional<std::array<Grant, 2>> offer() const;
  /// Whether time stands still, because the run is lost or a grant must be chosen.
  [[nodiscard]] bool is_halted() const { return lost_beacon() || offer(); }

  /// Runs one tick and returns its events. The run must not be halted.
  Events advance(Simulation& simulation);

  Result<Events> take(Grant grant, Simulation& simulation);

private:
  [[nodiscard]] World world_with(const std::vector<TenthsPerSecond>& beacon_burns) const;
  bool update_strain(const Simulation& simulation);
  void update_beacons(World& world, Events& events);
  void record_frame(const World& world);
};

}  // namespace gridbox::graph
