#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/date.hpp"
#include "graph/frontier/grants.hpp"
#include "graph/frontier/map.hpp"
#include "graph/frontier/map_event.hpp"

namespace gridbox::graph {

/// The choices that start a run. The same options give the same map, beacons, events and offers.
struct RunOptions {
  std::uint32_t seed = 0;
  bool is_calm = false;                   ///< A calm run has no events, and cannot be lost.
  std::optional<Day> day = std::nullopt;  ///< The date, if this is a daily map.

  [[nodiscard]] static RunOptions of_day(Day day);

  bool operator==(const RunOptions&) const = default;
};

/// What the schedule has brought about by one tick of a run.
struct RunConditions {
  std::int64_t tick = 0;
  std::vector<TenthsPerSecond> burns = {};       ///< What each beacon burns without a festival.
  std::optional<MapEvent> event = std::nullopt;  ///< The event that is announced or under way.

  /// Returns the event that is under way, or null.
  [[nodiscard]] const MapEvent* active_event() const {
    return event && event->is_active_at(tick) ? &*event : nullptr;
  }
};

/// One picture of the time-lapse that follows a loss.
struct ReplayFrame : RunConditions {
  Subgraph layout;
};

/// The rules and the progress of one Frontier run. Beacons appear and grow as time passes, and the
/// run is lost when one of them stays dark for too long.
struct FrontierRun : RunConditions {
  static constexpr std::size_t kMaxReplayFrames = 120;
  static constexpr int kStrainPerDarkTick = 2;
  static constexpr int kNewStrain = -kStrainPerDarkTick * schedule::kSecondsOfWelcome;
  static constexpr int kMaxStrain = kStrainPerDarkTick * schedule::kSecondsDark;

  RunOptions terms;
  FrontierMap map;
  Supplies supplies = Supplies::at_start();
  /// How close each beacon is to ending the run. It is negative during the welcome of a new or
  /// grown beacon. It rises on a dark tick, and falls by 1 on a tick with enough power.
  std::vector<int> strain = {};
  std::int64_t burned = 0;  ///< The total that lit beacons have burned, in tenths of a unit.
  bool awaits_grant = false;
  /// For a run that began under earlier rules, the tick that counts as the start of the schedule.
  std::optional<std::int64_t> carried_over = std::nullopt;
  std::vector<ReplayFrame> film = {};

  /// Returns a run at tick 0.
  [[nodiscard]] static FrontierRun start(const RunOptions& options);

  /// Returns the run's world as it is now, with nothing built.
  [[nodiscard]] World empty_world() const { return world_under(*this); }

  /// Returns the world of a replay frame, with every struct built.
  [[nodiscard]] Result<World> world_in(const ReplayFrame& frame) const;

  /// Returns the map and its beacons as a puzzle for the planner. The map must be generated.
  [[nodiscard]] Level::Puzzle puzzle() const;

  /// Whether the map is the one that the seed generates, so that a link can describe the run.
  [[nodiscard]] bool has_generated_map() const;

  [[nodiscard]] std::int64_t score() const { return burned / 10; }
  [[nodiscard]] std::int64_t schedule_time() const { return tick - carried_over.value_or(0); }
  /// Returns the ticks until the next beacon appears, unless all have appeared.
  [[nodiscard]] std::optional<std::int64_t> ticks_to_next_beacon() const;
  [[nodiscard]] std::optional<std::int64_t> ticks_to_next_milestone() const;
  /// Returns the number of the latest milestone. Milestones count from 0.
  [[nodiscard]] int milestone() const;
  /// Returns the dark ticks after which a beacon would end the run.
  [[nodiscard]] int seconds_left(int beacon) const;
  /// Returns the index of the beacon that ended the run, if the run is lost.
  [[nodiscard]] std::optional<int> lost_beacon() const;
  /// Returns the two grants on offer, while the player has yet to choose one.
  [[nodiscard]] std::optional<std::array<Grant, 2>> offer() const;
  /// Whether time stands still, because the run is lost or a grant must be chosen.
  [[nodiscard]] bool is_halted() const { return lost_beacon() || awaits_grant; }

  /// Runs one tick and returns its events. The run must not be halted.
  Events advance(Simulation& simulation);

  Result<Events> take(Grant grant, Simulation& simulation);

  /// Lets beacons appear and grow, and events come and go, as the schedule says for this tick. It
  /// changes no world.
  Events follow_schedule();

private:
  [[nodiscard]] TenthsPerSecond burn_under(const RunConditions& conditions, int beacon) const;
  [[nodiscard]] WorldRules rules_under(const RunConditions& conditions) const;
  [[nodiscard]] World world_under(const RunConditions& conditions) const;
  void add_beacon();
  void update_world(Simulation& simulation) const;
  Events update_strain(const Simulation& simulation);
  void record_frame(const World& world);
};

/// Whether a beacon is lit, and gets enough to stay lit.
[[nodiscard]] inline bool is_safe(const Simulation& simulation, int beacon) {
  const World& world = simulation.world();
  const StructId id = world.beacons()[beacon];
  return simulation.steady().is_fed(world, id) && is_lit(world, simulation.steady(), id);
}

}  // namespace gridbox::graph
