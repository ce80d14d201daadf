#include <algorithm>
#include <ranges>

#include "graph/scene/overlays.hpp"
#include "graph/simulation/edit_preview.hpp"
#include "graph/world/checks.hpp"
#include "graph/world/yield_forecast.hpp"

namespace gridbox::graph {
namespace {

constexpr int kMaxLossesShown = 8;

/// Draws the preview of an action. It has an overload for each action that has a preview.
class PreviewDrawer {
public:
  PreviewDrawer(ShapeList& shapes, const World& world)
      : shapes_(&shapes), world_(&world), terrain_(&world.rules().terrain) {}

  void operator()(const action::Place& place) const {
    if (!check_place(*world_, unbuilt(place.kind, place.tile))) return;
    const YieldForecast effect = forecast_yield(*world_, place.kind, place.tile);
    const bool has_ring = spec_of(place.kind).special_rule != SpecialRule::ConnectsStraight;
    shapes_->add_at(ShapeType::PlacementPreview, place.tile,
                    has_ring ? spec_of(place.kind).range : 0,
                    {.x = to_units(effect.makes), .y = code_of(place.kind)});
    for (const auto& [tile, amount] : effect.losses | std::views::take(kMaxLossesShown)) {
      shapes_->add_at(ShapeType::OutputLoss, tile, to_units(amount));
    }
    show_work_area(place.kind, place.tile);
  }

  void operator()(const action::Connect& connect) const {
    const auto& [from, to] = connect;
    show_reach(from);
    if (from != to) {
      shapes_->add(ShapeType::DraggedConnection, from, to, check_connect(*world_, connect) ? 1 : 0);
    }
  }

  /// A drag towards a receiver counts as a move while it is over empty tiles, so this also shows
  /// the struct's reach.
  void operator()(const action::MoveStruct& move) const {
    show_reach(move.from);
    if (!check_move(*world_, move.from, move.to)) {
      shapes_->add(ShapeType::DraggedConnection, move.from, move.to, 0);
      return;
    }
    const Network& network = world_->network();
    const StructId id = network.find(move.from);
    const Subgraph moved = moved_struct(*world_, id, move.to);
    shapes_->add_planned(moved, [](const PlacedStruct& /*placed*/) { return true; });
    const auto show_if_lost = [&](StructId other) {
      const Tile tile = network.tile(other);
      const auto ends_there = [tile](const auto& it) { return it.from == tile || it.to == tile; };
      if (std::ranges::none_of(moved.connections, ends_there)) {
        shapes_->add(ShapeType::DeleteLine, move.from, tile);
      }
    };
    network.for_each_sender(id, show_if_lost);
    network.for_each_receiver(id, show_if_lost);
  }

  void operator()(const action::Disconnect& disconnect) const {
    shapes_->add(ShapeType::DeleteLine, disconnect.from, disconnect.to);
  }

  void operator()(const action::Delete& deletion) const {
    const auto& [low, high] = deletion;
    if (low != high || check_delete(world_->network(), low)) {
      shapes_->add(ShapeType::DeleteArea, low, high);
    }
  }

  void operator()(const action::LayChain& laid) const {
    if (const Result<Subgraph> subgraph = plan_chain(*world_, laid.kind, laid.from, laid.to)) {
      show_planned(*subgraph);
    } else if (laid.from != laid.to) {
      shapes_->add(ShapeType::DraggedConnection, laid.from, laid.to, 0);
    }
  }

  void operator()(const action::Paste& paste) const { show_planned(paste.subgraph); }

  void operator()(const action::Select& select) const {
    shapes_->add(ShapeType::Selection, select.low, select.high);
  }

  void operator()(const auto& /*action*/) const {}

private:
  void show_planned(const Subgraph& subgraph) const {
    shapes_->add_planned(subgraph, [this](const PlacedStruct& placed) {
      return check_place(*world_, placed).has_value();
    });
  }

  [[nodiscard]] bool reaches(StructKind kind, Tile from, Tile to) const {
    return terrain_->at(to) != Surface::Outside && terrain_->can_reach(kind, from, to);
  }

  void show_reach(Tile sender) const {
    draw_reach(*shapes_, ShapeType::InRange, *world_, world_->network().find(sender));
  }

  void show_work_area(StructKind kind, Tile at) const {
    const StructSpec& piece = spec_of(kind);
    shapes_->add_rows(ShapeType::WorkArea, Area::around(at, piece.range), [&](Tile tile) {
      if (piece.special_rule == SpecialRule::ConnectsStraight) return reaches(kind, at, tile);
      const Surface surface = world_->soil().surface(tile, *terrain_);
      if (piece.works_soil()) {  // Tiles at exactly the farm's range get no work.
        return surface == Surface::Soil &&
               distance_squared(at, tile) < std::int64_t{piece.range} * piece.range;
      }
      return piece.changes_soil() && (surface == Surface::Barren || terrain_->is_plain()) &&
             in_range(at, tile, piece.range);
    });
  }

  ShapeList* shapes_;
  const World* world_;
  const Terrain* terrain_;
};

}  // namespace

void draw_action_preview(ShapeList& shapes, const World& world, const Action& action) {
  std::visit(PreviewDrawer(shapes, world), action);
  const std::optional<EditPreview> preview = preview_edit(world, action);
  if (!preview) return;
  for (const auto& [beacon, supply, is_fed] : preview->changes) {
    shapes.add_at(ShapeType::SupplyPreview, beacon, is_fed ? 1 : 0, {.x = supply});
  }
}

}  // namespace gridbox::graph
