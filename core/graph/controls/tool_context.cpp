#include "graph/controls/tool_context.hpp"

#include "graph/world/blueprint.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {

bool can_build_from(const World& world, StructKind kind, Tile sender, Tile tile) {
  const Network& network = world.network();
  const StructId id = network.find(sender);
  return id != kNoStruct && network.outbound(id) < spec_of(network.kind(id)).max_outbound &&
         world.rules().terrain.can_reach(network.kind(id), sender, tile) &&
         check_place(world, unbuilt(kind, tile)).has_value();
}

std::optional<Connection> line_of(const Action& action) {
  if (const auto* const connect = std::get_if<action::Connect>(&action)) {
    return Connection{.from = connect->from, .to = connect->to};
  }
  const auto* const place = std::get_if<action::Place>(&action);
  if (place == nullptr || !place->sender) return std::nullopt;
  return Connection{.from = *place->sender, .to = place->tile};
}

bool ToolContext::can_lift(Tile from) const {
  return builds_by_dragging() && check_delete(network(), from).has_value();
}

bool ToolContext::tap_connects(Tile to) const {
  return tapped && check_connect(*world, {.from = *tapped, .to = to}).has_value();
}

Action ToolContext::click(Tile tile) const {
  if (tapped && tap_connects(tile)) return action::Connect{{.from = *tapped, .to = tile}};
  if (tapped && (tile == *tapped || !has_struct(tile))) return action::CloseQuery{};
  if (tool == Tool::Query || (builds_by_dragging() && has_struct(tile))) return action::Query{tile};
  if (tool == Tool::Struct) return action::Place{.kind = piece, .tile = tile};
  if (tool == Tool::Paste) return action::Paste{moved_to(*clipboard, tile)};
  return drag(tile, tile);
}

Action ToolContext::drag(Tile from, Tile to) const {
  if (tool == Tool::Chain) return action::LayChain{.kind = piece, .from = from, .to = to};
  if (tool == Tool::Select) return action::Select{Area::between(from, to)};
  if (tool == Tool::Delete) return action::Delete{Area::between(from, to)};
  if (builds_by_dragging() && !has_struct(to) && !world->rules().pieces.empty()) {
    return action::Place{.kind = piece, .tile = to, .sender = from};
  }
  return action::Connect{{.from = from, .to = to}};
}

}  // namespace gridbox::graph
