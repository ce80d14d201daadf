#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <variant>

#include "graph/flow/diagnosis.hpp"
#include "graph/world/relations.hpp"
#include "graph/world/world.hpp"
#include "host/history.hpp"

namespace gridbox::graph {

namespace action {

struct Place {
  Kind kind = Kind::Farm;
  Tile tile;
};

struct Connect {
  Connection connection;
};

struct Disconnect {
  Connection connection;
};

/// Moves a struct, which keeps the connections that still reach.
struct Relocate {
  Tile from;
  Tile to;
};

/// Deletes every struct in the area that can be deleted.
struct Delete {
  Area area;
};

/// Deletes all that the player has built.
struct Clear {};

/// Lays structs in a line, connected from one end to the other.
struct Chain {
  Kind kind = Kind::Farm;
  Tile from;
  Tile to;
};

struct Paste {
  Patch patch;
};

/// Replaces the selection. An area with no struct in it clears it.
struct Select {
  Area area;
};

/// On an empty tile, clears the query.
struct Query {
  Tile tile;
};

struct Deselect {};
struct CloseQuery {};

using host::Redo;
using host::Undo;

}  // namespace action

/// What a player or a script can do to a world, apart from letting time pass.
using Action =
    std::variant<action::Place, action::Connect, action::Disconnect, action::Relocate,
                 action::Delete, action::Clear, action::Chain, action::Paste, action::Select,
                 action::Deselect, action::Query, action::CloseQuery, action::Undo, action::Redo>;

/// Whether it changes the network, and not only what the player is looking at.
[[nodiscard]] inline bool is_edit(const Action& action) {
  using std::holds_alternative;
  return !holds_alternative<action::Query>(action) && !holds_alternative<action::Select>(action) &&
         !holds_alternative<action::CloseQuery>(action) &&
         !holds_alternative<action::Deselect>(action);
}

/// A change to the network: a patch that goes in, or comes out.
struct Edit {
  bool adds = false;
  Patch patch;
  std::optional<Tile> moves =
      std::nullopt;  ///< The struct that the patch's one takes the place of.
};

/// A world, its query, and the edits that can be undone.
///
/// Undo makes the opposite edit now, and never rewinds time. A struct's balance leaves the world
/// with it and comes back with it, so no currency is minted.
class Game {
public:
  static constexpr std::size_t kUndoDepth = 100;

  /// Each step is the edit that undoing, or redoing, would make.
  using History = host::History<Edit>;

  Game() = default;
  explicit Game(World world) : world_(std::move(world)) {}
  Game(World world, History history) : world_(std::move(world)), history_(std::move(history)) {}

  /// A world as it is once all is built, and currency has reached the end of every line.
  [[nodiscard]] static Game in_full_flow(World world);

  /// How much an action added or removed.
  struct Outcome {
    bool added = false;
    std::size_t structs = 0;
    std::size_t connections = 0;
    std::optional<StructRecord> moved = std::nullopt;  ///< Then `connections` are those it lost.
  };

  /// An action that is refused changes nothing.
  Result<Outcome> apply(const Action& action);

  /// Refuses ticks that would pass the world's limit.
  [[nodiscard]] Result<> check_ticks(std::int64_t ticks) const;
  std::int64_t advance(std::int64_t ticks, const World::OnSpan& on_span = nullptr);

  /// For changes that the world makes itself, which cannot be undone.
  void alter(auto change) {
    change(world_);
    forget_flows();
  }

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const History& history() const { return history_; }

  /// `kNoStruct` if there is no query.
  [[nodiscard]] StructId queried() const { return queried_; }
  [[nodiscard]] const Relations& relations() const;
  [[nodiscard]] const SteadyState& steady() const;

  /// Of the queried struct, if it is a beacon.
  [[nodiscard]] const Diagnosis* diagnosis() const;

  [[nodiscard]] const std::optional<Area>& selection() const { return selection_; }

private:
  Result<Outcome> perform(const action::Place& place);
  Result<Outcome> perform(const action::Connect& connect);
  Result<Outcome> perform(const action::Disconnect& disconnect);
  Result<Outcome> perform(const action::Relocate& move);
  Result<Outcome> perform(const action::Delete& deletion);
  Result<Outcome> perform(action::Clear clear);
  Result<Outcome> perform(const action::Chain& laid);
  Result<Outcome> perform(const action::Paste& paste);
  Result<Outcome> perform(const action::Select& select);
  Result<Outcome> perform(const action::Query& asked);
  Result<Outcome> perform(action::Deselect deselect);
  Result<Outcome> perform(action::CloseQuery close);
  Result<Outcome> perform(action::Undo undo);
  Result<Outcome> perform(action::Redo redo);

  void set_query(StructId id);
  void forget_flows();
  Result<Outcome> make_new(Edit edit);
  Result<> make(Edit& edit, Outcome& outcome);
  Result<Outcome> add_or_remove(Edit& edit);
  Result<Outcome> move_struct(Tile& from, Patch& patch);

  World world_;
  History history_;
  StructId queried_ = kNoStruct;
  std::optional<Area> selection_;

  // Each is worked out when first asked for.
  mutable std::optional<Relations> relations_;
  mutable std::optional<SteadyState> steady_;
  mutable std::optional<Diagnosis> diagnosis_;
};

}  // namespace gridbox::graph
