#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "graph/flow/diagnosis.hpp"
#include "graph/flow/reachability.hpp"
#include "graph/simulation/actions.hpp"
#include "graph/simulation/events.hpp"

namespace gridbox::graph {

/// A reversible change to the network, which adds or removes a subgraph.
struct Edit {
  bool adds = false;
  Subgraph patch;
  /// For a move, the tile of the struct that the one struct in `patch` replaces.
  std::optional<Tile> moves = std::nullopt;

  bool operator==(const Edit&) const = default;
};
BOOST_DESCRIBE_STRUCT(Edit, (), (adds, patch, moves))

/// Whether a struct that is moved stays built and keeps what it holds.
[[nodiscard]] bool move_keeps_balance(const WorldRules& rules, StructKind kind, Tile from, Tile to);

/// The rule engine of every mode. It applies actions to a world, and keeps the undo history, the
/// query, the selection and cached analyses of the network.
///
/// Undo makes the opposite edit in the present, and never rewinds time. A struct's balance is
/// removed and restored together with the struct, so undo cannot create currency.
class Simulation {
public:
  static constexpr std::size_t kUndoDepth = 100;

  /// Each step of the history is the edit that undoing or redoing it would make.
  using History = host::History<Edit>;

  Simulation() = default;
  explicit Simulation(World world, History history = {})
      : world_(std::move(world)), history_(std::move(history)) {}

  /// Builds every struct, and runs the world until currency has reached the end of every path.
  [[nodiscard]] static Simulation warmed_up(World world);

  /// Applies an action and returns its events. If the action is refused, nothing changes.
  Result<Events> apply(const Action& action);

  /// Runs up to `ticks` ticks, as `World::advance` does, and returns how many it ran.
  std::int64_t advance(std::int64_t ticks, const World::TicksCallback& on_ticks = nullptr);

  /// Lets a mode's own rules change the world. Such a change cannot be undone.
  void change_world(auto change) {
    change(world_);
    clear_caches();
  }

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const History& history() const { return history_; }
  /// Returns the queried struct, or `kNoStruct` if there is no query.
  [[nodiscard]] StructId queried() const { return queried_; }
  [[nodiscard]] std::optional<Tile> queried_tile() const {
    return queried_ == kNoStruct ? std::nullopt : std::optional(world_.network().tile(queried_));
  }
  /// Returns the bounding box of the selected structs.
  [[nodiscard]] const std::optional<Area>& selection() const { return selection_; }
  [[nodiscard]] const UpstreamAndDownstream& reachability() const;
  [[nodiscard]] const SteadyState& steady() const;
  /// Returns the diagnosis of the queried struct, or null unless that is a beacon.
  [[nodiscard]] const BeaconDiagnosis* diagnosis() const;

private:
  Result<Events> query(StructId id);
  Result<Events> select(std::optional<Area> area);
  Result<> perform(Edit& edit, Event& event);
  void clear_caches();

  World world_;
  History history_;
  StructId queried_ = kNoStruct;
  std::optional<Area> selection_;

  // Each of these is computed when it is first needed.
  mutable std::optional<UpstreamAndDownstream> reachability_;
  mutable std::optional<SteadyState> steady_;
  mutable std::optional<BeaconDiagnosis> diagnosis_;
};

}  // namespace gridbox::graph
