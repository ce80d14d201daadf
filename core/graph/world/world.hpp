#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "common/error.hpp"
#include "graph/world/network.hpp"
#include "graph/world/soil.hpp"

namespace gridbox::graph {

/// The greatest age of a world, which is over 125 years. No balance can overflow in that time.
inline constexpr std::int64_t kMaxTicks = 4'000'000'000;

/// A network on its terrain, with the farms' outputs and the passing of time. Every change is
/// checked against the rules, so a world is always valid.
class World {
public:
  /// Creates a world at tick 0 that has only the Command Node.
  World() : World(WorldRules{}) {}
  explicit World(WorldRules rules);

  /// Adds a beacon, which can never be removed. The tile must be empty.
  void add_beacon(Tile tile, Currency burn);

  void set_burn(StructId beacon, Currency burn);

  /// Replaces the rules. The new rules must allow every struct that already exists.
  void set_rules(WorldRules rules);

  /// Takes currency from the structs, in the order of their IDs. They must hold enough in total.
  void spend(Currency amount);

  /// Rebuilds a world from its `snapshot`, and checks it against the rules. `fresh` is the same
  /// world with nothing built. The snapshot's first struct must be the Command Node.
  [[nodiscard]] static Result<World> restore(std::int64_t age, Subgraph snapshot, World fresh = {});
  /// Returns every struct, with its balance, and every connection.
  [[nodiscard]] Subgraph snapshot() const;

  /// Adds a subgraph. If any part of it breaks a rule, nothing is added.
  Result<> insert(const Subgraph& subgraph);

  /// Removes a subgraph, or nothing if any part of it cannot be removed. Returns the removed
  /// structs with their balances and all of their connections, so that `insert` can restore them.
  Result<Subgraph> extract(const Subgraph& subgraph);

  /// Is called after each stretch of ticks in which the income was constant, before the income
  /// changes.
  using TicksCallback = std::function<void(std::int64_t ticks)>;

  /// Runs as many of `ticks` ticks as fit in a few milliseconds, but at least one, and returns how
  /// many it ran. The world's age must stay within `kMaxTicks`.
  std::int64_t advance(std::int64_t ticks, const TicksCallback& on_ticks = nullptr);

  /// Finishes building every struct for free. Previews use it to show the finished network.
  void finish_building();

  [[nodiscard]] const Network& network() const { return network_; }
  [[nodiscard]] const WorldRules& rules() const { return rules_; }
  [[nodiscard]] const std::vector<StructId>& beacons() const { return beacons_; }
  [[nodiscard]] const Soil& soil() const { return soil_; }
  [[nodiscard]] std::int64_t age() const { return age_; }
  /// Returns the number of structs that are still being built.
  [[nodiscard]] int building() const { return building_; }

  /// Returns the total cost of all structs, whether or not they are built yet.
  [[nodiscard]] int cost() const { return cost_; }

  /// Returns how many more structs of a kind may be placed, or nothing if there is no limit.
  [[nodiscard]] std::optional<int> left(StructKind kind) const;

  /// Returns the total output of all structs per second.
  [[nodiscard]] Currency income() const { return income_; }

  /// Returns the total currency that the structs hold, in units.
  [[nodiscard]] double wealth() const;

  [[nodiscard]] bool is_active(StructId id) const { return network_.ledger().balance[id] >= 0; }
  [[nodiscard]] Currency currency(StructId id) const;
  [[nodiscard]] Currency output(StructId id) const { return network_.ledger().output[id]; }
  [[nodiscard]] Currency burn(StructId beacon) const { return network_.ledger().dues[beacon]; }
  /// Returns how many units of a struct's cost have been paid.
  [[nodiscard]] int progress(StructId id) const;
  [[nodiscard]] PlacedStruct placed_struct(StructId id) const;

  /// Calls `visit(id)` for each built farm whose range overlaps that of a worker at `tile`.
  void for_each_overlapping_farm(Tile tile, StructKind kind, auto&& visit) const {
    const int range = spec_of(kind).range;
    network_.for_each_in(Area::around(tile, range + kMaxWorkRange), [&](StructId id, Tile at) {
      const StructSpec& other = spec_of(network_.kind(id));
      if (other.works_soil() && is_active(id) && in_range(tile, at, range + other.range)) visit(id);
    });
  }

private:
  friend class LazyClock;

  void add(const PlacedStruct& placed);
  void remove(StructId id);
  void start_producing(StructId id);
  void activate(StructId id);
  void activate_finished();
  void set_output(StructId id, Currency output);
  std::vector<StructId> update_outputs();

  void simulate_ticks(std::int64_t ticks, const TicksCallback& on_ticks);
  void simulate_events(std::int64_t ticks, const TicksCallback& on_ticks);
  void add_age(std::int64_t ticks, const TicksCallback& on_ticks);

  WorldRules rules_;
  Network network_;
  std::vector<StructId> beacons_;
  Soil soil_;
  /// For each struct, whether it still has to be activated. This is updated after the tick that
  /// pays for it.
  std::vector<bool> awaits_building_;
  /// The farms and Pumps that were added or removed since `update_outputs` last ran.
  std::vector<PlacedStruct> changed_workers_;
  std::int64_t age_ = 0;
  Currency income_ = 0;
  int building_ = 0;
  int cost_ = 0;
  /// The number of existing structs of each kind.
  PieceCounts standing_{};
  /// The number of slices to run with plain ticks before trying the event simulator again. It
  /// affects only speed.
  int busy_slices_ = 0;
};

}  // namespace gridbox::graph
