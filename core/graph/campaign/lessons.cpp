#include "graph/campaign/lessons.hpp"

#include <algorithm>

#include "graph/campaign/levels.hpp"
#include "graph/world/blueprint.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

/// Whether a struct other than the one on `ignored` could send to `tile`.
bool is_in_anyones_reach(const World& world, Tile tile, Tile ignored) {
  const Network& network = world.network();
  bool is_reached = false;
  network.for_each([&](StructId id) {
    if (network.tile(id) == ignored || spec_of(network.kind(id)).max_outbound == 0) return;
    is_reached =
        is_reached || world.rules().terrain.can_reach(network.kind(id), network.tile(id), tile);
  });
  return is_reached;
}

std::optional<Tile> nearest_tile_in_reach(const LevelSession& session, Tile from) {
  std::optional<Tile> nearest;
  session.level.puzzle.map.area.for_each_tile([&](Tile tile) {
    if (nearest && distance_squared(from, tile) >= distance_squared(from, *nearest)) return;
    if (is_in_anyones_reach(session.world(), tile, from) &&
        check_move(session.world(), from, tile)) {
      nearest = tile;
    }
  });
  return nearest;
}

/// Returns the guide's next struct. One that can be built with a drag from its sender comes first.
std::optional<TutorialStep> guided_placement(const Subgraph& guide, const World& world) {
  std::optional<TutorialStep> by_tap;
  for (const PlacedStruct& placed : guide.structs) {
    if (world.network().find(placed.tile) != kNoStruct) continue;
    TutorialStep step{
        .action = TutorialTaskKind::Place, .target = placed.tile, .piece = placed.kind};
    if (!by_tap) by_tap = step;
    for (const auto& [from, to] : guide.connections) {
      if (to != placed.tile || is_too_near_to_drag(from, to)) continue;
      step.source = from;
      if (can_build_from(world, placed.kind, from, to)) return step;
    }
  }
  return by_tap;
}

}  // namespace

std::optional<TutorialStep> guide_step(const Subgraph& guide, const World& world) {
  const Network& network = world.network();
  int guided_cost = 0;
  for (const PlacedStruct& placed : guide.structs) {
    if (network.find(placed.tile) != kNoStruct) guided_cost += spec_of(placed.kind).cost;
  }
  if (world.cost() != guided_cost) return std::nullopt;
  if (const auto placement = guided_placement(guide, world)) return placement;
  for (const Connection& it : guide.connections) {
    if (!check_connect(world, it)) continue;
    // A player who has built something has seen the drag, so the two taps are taught next.
    return TutorialStep{.action = TutorialTaskKind::Connect,
                        .target = it.to,
                        .source = it.from,
                        .piece = network.kind(network.find(it.to)),
                        .by_taps = guided_cost > 0 || is_too_near_to_drag(it.from, it.to)};
  }
  return std::nullopt;
}

std::optional<StructKind> new_piece_lesson(int number, const LevelSession& session) {
  for (const Chapter& chapter : kChapters) {
    if (chapter.first == number && !session.has_edits()) return chapter.new_piece;
  }
  return std::nullopt;
}

std::optional<TutorialStep> move_lesson(int number, const LevelSession& session) {
  const bool has_moved = std::ranges::any_of(
      session.simulation.history().done, [](const Edit& edit) { return edit.moves.has_value(); });
  if (number >= kChapters[1].first || has_moved || session.is_won) return std::nullopt;
  const Subgraph layout = player_layout(session.world());
  for (const PlacedStruct& placed : layout.structs) {
    if (is_in_anyones_reach(session.world(), placed.tile, placed.tile)) continue;
    const std::optional<Tile> target = nearest_tile_in_reach(session, placed.tile);
    if (!target) continue;
    return TutorialStep{.action = TutorialTaskKind::Move,
                        .target = target,
                        .source = placed.tile,
                        .piece = placed.kind};
  }
  return std::nullopt;
}

}  // namespace gridbox::graph
