#include <algorithm>
#include <ranges>

#include "graph/blueprint.hpp"
#include "graph/flow/outlook.hpp"
#include "graph/scene/overlays.hpp"
#include "graph/world/checks.hpp"
#include "graph/world/forecast.hpp"

namespace gridbox::graph {
namespace {

constexpr int kMostLossesShown = 8;

/// An overload for each action that has something to show.
class Previewer {
public:
  Previewer(Sheet& sheet, const World& world)
      : sheet_(&sheet), world_(&world), terrain_(&world.setting().terrain) {}

  void operator()(const action::Place& place) const {
    if (!check_place(*world_, unbuilt(place.kind, place.tile))) return;
    const Forecast effect = forecast(*world_, place.kind, place.tile);
    const bool has_ring = traits(place.kind).talent != Talent::AimsStraight;
    Shape& ghost =
        sheet_->add(Type::Ghost, place.tile, {}, has_ring ? traits(place.kind).range : 0);
    ghost.bx = static_cast<float>(to_units(effect.makes));
    ghost.by = static_cast<float>(place.kind);
    for (const auto& [tile, amount] : effect.losses | std::views::take(kMostLossesShown)) {
      sheet_->add(Type::Loss, tile, {}, to_units(amount));
    }
    show_covered(place.kind, place.tile);
  }

  void operator()(const action::Connect& connect) const {
    const auto& [from, to] = connect.connection;
    show_reach(from);
    if (from != to) {
      sheet_->add(Type::Cable, from, to, check_connect(*world_, connect.connection) ? 1 : 0);
    }
  }

  /// A drag on its way to a receiver passes over empty tiles, so the sender's reach stays in sight.
  void operator()(const action::Relocate& move) const {
    show_reach(move.from);
    if (!check_move(*world_, move.from, move.to)) {
      sheet_->add(Type::Cable, move.from, move.to, 0);
      return;
    }
    const Network& network = world_->network();
    const StructId id = network.find(move.from);
    const Patch moved = relocated(*world_, id, move.to);
    sheet_->add_planned(moved, [](const StructRecord& /*record*/) { return true; });
    const auto show_if_lost = [&](StructId other) {
      const Tile tile = network.tile(other);
      const auto ends_there = [tile](const Connection& it) {
        return it.from == tile || it.to == tile;
      };
      if (std::ranges::none_of(moved.connections, ends_there)) {
        sheet_->add(Type::DoomedLine, move.from, tile);
      }
    };
    network.for_each_sender(id, show_if_lost);
    network.for_each_receiver(id, show_if_lost);
  }

  void operator()(const action::Disconnect& disconnect) const {
    sheet_->add(Type::DoomedLine, disconnect.connection.from, disconnect.connection.to);
  }

  void operator()(const action::Delete& deletion) const {
    const auto& [low, high] = deletion.area;
    if (low != high || check_delete(world_->network(), low)) {
      sheet_->add(Type::DoomedArea, low, high);
    }
  }

  void operator()(const action::Chain& laid) const {
    if (const Result<Patch> patch = chain(*world_, laid.kind, laid.from, laid.to)) {
      show_planned(*patch);
    } else if (laid.from != laid.to) {
      sheet_->add(Type::Cable, laid.from, laid.to, 0);
    }
  }

  void operator()(const action::Paste& paste) const { show_planned(paste.patch); }

  void operator()(const action::Select& select) const {
    sheet_->add(Type::Selection, select.area.low, select.area.high);
  }

  void operator()(const auto& /*action*/) const {}

private:
  using Type = Shape::Type;

  void show_planned(const Patch& patch) const {
    sheet_->add_planned(patch, [this](const StructRecord& record) {
      return check_place(*world_, record).has_value();
    });
  }

  [[nodiscard]] bool reaches(Kind kind, Tile from, Tile to) const {
    return terrain_->at(to) != Surface::Outside && terrain_->is_reached(kind, from, to);
  }

  void show_reach(Tile sender) const {
    const Kind kind = world_->network().kind(world_->network().find(sender));
    const int range = traits(kind).max_outbound == 0 ? 0 : traits(kind).range;
    sheet_->add_rows(Type::InRange, Area::around(sender, range),
                     [&](Tile tile) { return reaches(kind, sender, tile); });
  }

  void show_covered(Kind kind, Tile at) const {
    const Traits& piece = traits(kind);
    sheet_->add_rows(Type::Covered, Area::around(at, piece.range), [&](Tile tile) {
      if (piece.talent == Talent::AimsStraight) return reaches(kind, at, tile);
      const Surface surface = world_->soil().surface(tile, *terrain_);
      if (piece.works_soil()) {  // The edge of its range gets no work.
        return surface == Surface::Soil &&
               distance_squared(at, tile) < std::int64_t{piece.range} * piece.range;
      }
      return piece.changes_soil() && (surface == Surface::Barren || terrain_->is_plain()) &&
             in_range(at, tile, piece.range);
    });
  }

  Sheet* sheet_;
  const World* world_;
  const Terrain* terrain_;
};

}  // namespace

void draw_intent(Sheet& sheet, const World& world, const Action& action) {
  std::visit(Previewer(sheet, world), action);
  const std::optional<Outlook> outlook = outlook_of(world, action);
  if (!outlook) return;
  for (const auto& [beacon, supply, is_fed] : outlook->changes) {
    sheet.add(Shape::Type::Prospect, beacon, {}, is_fed ? 1 : 0).bx = static_cast<float>(supply);
  }
}

}  // namespace gridbox::graph
