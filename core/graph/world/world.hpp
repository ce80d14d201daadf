#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "common/error.hpp"
#include "graph/world/network.hpp"
#include "graph/world/patch.hpp"
#include "graph/world/soil.hpp"

namespace gridbox::graph {

/// Over 125 years. No balance can overflow in that time.
inline constexpr std::int64_t kMaxTicks = 4'000'000'000;

/// A world, which only ever holds what the rules allow.
class World {
public:
  /// The Command Node alone, at tick 0.
  World() : World(Setting{}) {}
  explicit World(Setting setting);

  /// The tile must be free. A beacon stays for good.
  void add_beacon(Tile tile, Currency burn);

  void set_burn(StructId beacon, Currency burn);

  /// Changes what the world is played with. All that stands must still be allowed.
  void refit(Setting setting);

  /// Takes currency from the structs that hold it, the oldest first. There must be enough.
  void spend(Currency amount);

  /// From a `snapshot` of a world that began as `fresh`. Its first struct is the Command Node.
  [[nodiscard]] static Result<World> restore(std::int64_t age, Patch snapshot, World fresh = {});
  [[nodiscard]] Patch snapshot() const;

  /// Adds all of a patch, or nothing.
  Result<> insert(const Patch& patch);

  /// Removes all that a patch names, or nothing. Returns what was removed as it then stood, with
  /// every connection that its structs had, so that `insert` brings it back.
  Result<Patch> extract(const Patch& patch);

  /// Is told of each span of ticks, in which the income was what it still is.
  using OnSpan = std::function<void(std::int64_t ticks)>;

  /// Runs from 1 to `ticks` ticks, as many as take a few milliseconds, and returns that number. The
  /// age must stay within `kMaxTicks`.
  std::int64_t advance(std::int64_t ticks, const OnSpan& on_span = nullptr);

  /// Makes every struct ACTIVE for nothing, to show what a network will come to.
  void finish_building();

  [[nodiscard]] const Network& network() const { return network_; }
  [[nodiscard]] const Setting& setting() const { return setting_; }
  [[nodiscard]] const std::vector<StructId>& beacons() const { return beacons_; }
  [[nodiscard]] const Soil& soil() const { return soil_; }
  [[nodiscard]] std::int64_t age() const { return age_; }
  [[nodiscard]] int building() const { return building_; }

  /// Of the structs that stand, built or not.
  [[nodiscard]] int cost() const { return cost_; }

  /// How many more of a kind may be placed, where that is limited.
  [[nodiscard]] std::optional<int> left(Kind kind) const;

  /// What all the structs make each second.
  [[nodiscard]] Currency income() const { return income_; }

  /// What all the structs hold, in units.
  [[nodiscard]] double wealth() const;

  [[nodiscard]] bool is_active(StructId id) const { return network_.ledger().balance[id] >= 0; }
  [[nodiscard]] Currency currency(StructId id) const;
  [[nodiscard]] Currency output(StructId id) const { return network_.ledger().output[id]; }
  [[nodiscard]] Currency burn(StructId beacon) const { return network_.ledger().dues[beacon]; }
  [[nodiscard]] int progress(StructId id) const;
  [[nodiscard]] StructRecord record_of(StructId id) const;

  /// Calls `visit(id)` for each ACTIVE struct that shares a tile with a worker at `tile`.
  void for_each_rival(Tile tile, Kind kind, auto&& visit) const {
    const int range = traits(kind).range;
    network_.for_each_in(Area::around(tile, range + kLongestWorkRange), [&](StructId id, Tile at) {
      const Traits& other = traits(network_.kind(id));
      if (other.works_soil() && is_active(id) && in_range(tile, at, range + other.range)) visit(id);
    });
  }

private:
  void add(const StructRecord& record);
  void remove(StructId id);
  void start_producing(StructId id);
  void activate(StructId id);
  void activate_finished();
  void set_output(StructId id, Currency output);
  std::vector<StructId> update_outputs();

  void tick_for_a_while(std::int64_t ticks, const OnSpan& on_span);
  void follow_agenda(std::int64_t ticks, const OnSpan& on_span);
  void grow_older(std::int64_t ticks, const OnSpan& on_span);

  Setting setting_;
  Network network_;
  std::vector<StructId> beacons_;
  Soil soil_;
  std::vector<bool> awaits_building_;  ///< By struct. Lags the balance until the end of a tick.
  std::vector<StructRecord> changed_workers_;  ///< Those that came or went since `update_outputs`.
  std::int64_t age_ = 0;
  Currency income_ = 0;
  int building_ = 0;
  int cost_ = 0;
  Stock standing_{};
  int busy_slices_ =
      0;  ///< Still to be ticked. It changes how long time takes, and never the result.
};

}  // namespace gridbox::graph
