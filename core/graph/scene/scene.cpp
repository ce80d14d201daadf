#include "graph/scene/scene.hpp"

#include <algorithm>
#include <utility>

#include "graph/scene/overlays.hpp"

namespace gridbox::graph {
namespace {

using Type = Shape::Type;

// The counts keep a frame within budget without a GPU: see `bench/graph-frames.js`.
constexpr int kMostStructsInFull = 450;
constexpr int kMostStructsInSketch = 2500;
constexpr double kLeastZoomInFull = 9;
constexpr double kLeastZoomInSketch = 3;

Detail choose_detail(const Network& network, const Camera& camera) {
  if (camera.zoom < kLeastZoomInSketch) return Detail::Summary;
  int count = 0;
  network.for_each_in(camera.visible(), [&count](StructId /*id*/, Tile /*tile*/) { ++count; });
  if (count > kMostStructsInSketch) return Detail::Summary;
  return count > kMostStructsInFull || camera.zoom < kLeastZoomInFull ? Detail::Sketch
                                                                      : Detail::Full;
}

/// Draws what stands in a world.
class Composer {
public:
  Composer(Sheet& sheet, const Game& game, bool shows_flow)
      : sheet_(&sheet), game_(&game), network_(&game.world().network()), shows_flow_(shows_flow) {}

  void network() {
    const Area visible = sheet_->visible();
    // Sorted, so that where shapes overlap the same one is always on top.
    std::vector<std::pair<Tile, StructId>> near;
    network_->for_each_in(visible.grown(game_->world().setting().longest_range()),
                          [&](StructId id, Tile tile) { near.emplace_back(tile, id); });
    std::ranges::sort(near);

    for (const auto& [tile, id] : near) connections_from(id, visible);
    for (const auto& [tile, id] : near) {
      if (visible.contains(tile) && network_->kind(id) != Kind::Beacon) structure(id);
    }
  }

  /// At any zoom, since they are what the player is looking for.
  void beacons(bool is_lettered) {
    const World& world = game_->world();
    for (int number = 0; const StructId id : world.beacons()) {
      ++number;
      if (!sheet_->visible().grown(1).contains(network_->tile(id))) continue;
      Shape& shape = sheet_->add(Type::Beacon, network_->tile(id), {},
                                 is_lit(world, game_->steady(), id) ? 1 : 0);
      shape.bx = static_cast<float>(to_units(world.burn(id)));
      shape.by = static_cast<float>(game_->steady().intake(id));
      shape.extra = static_cast<float>(is_lettered ? number : 0);
    }
  }

private:
  /// In the steady state; or all that it can, while a stockpile pays for an idle one.
  [[nodiscard]] double carried_from(StructId id) const {
    if (!shows_flow_) return -1;
    const Ledger& ledger = network_->ledger();
    const double share = game_->steady().share(id);
    return share == 0 && ledger.balance[id] >= ledger.dues[id] ? ledger.payload[id] : share;
  }

  void connections_from(StructId id, const Area& visible) {
    const Tile from = network_->tile(id);
    network_->for_each_receiver(id, [&](StructId receiver) {
      const Tile to = network_->tile(receiver);
      if (!visible.meets(Area::between(from, to))) return;
      sheet_->add(Type::Connection, from, to, static_cast<int>(game_->relations().of(id, receiver)))
          .extra = static_cast<float>(carried_from(id));
    });
  }

  void structure(StructId id) {
    const World& world = game_->world();
    const Kind kind = network_->kind(id);
    const double progress =
        world.is_active(id) ? 1 : static_cast<double>(world.progress(id)) / traits(kind).cost;
    Shape& shape = sheet_->add(Type::Struct, network_->tile(id), {}, progress);
    shape.bx = static_cast<float>(kind);
    shape.by = static_cast<float>(to_units(world.output(id)));
    shape.extra = shows_flow_ && world.is_active(id) && !game_->steady().is_fed(world, id) ? 1 : 0;
  }

  Sheet* sheet_;
  const Game* game_;
  const Network* network_;
  bool shows_flow_;
};

}  // namespace

Scene compose(const Session& session) {
  const World& world = session.on_show().world();
  const Camera& camera = session.controls.camera;
  const Detail detail = choose_detail(world.network(), camera);

  Sheet sheet(camera);
  Composer composer(sheet, session.on_show(), session.controls.shows_flow);
  if (detail != Detail::Summary) composer.network();
  composer.beacons(session.run.level() != nullptr && world.beacons().size() > 1);
  draw_guidance(sheet, session);
  if (const std::optional<Action> intent = session.intent()) draw_intent(sheet, world, *intent);

  return {.detail = detail,
          .ground = survey(world, camera, detail == Detail::Summary),
          .shapes = std::move(sheet).take()};
}

}  // namespace gridbox::graph
