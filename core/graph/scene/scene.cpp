#include "graph/scene/scene.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "graph/blueprint.hpp"
#include "graph/world/checks.hpp"
#include "graph/world/forecast.hpp"

namespace gridbox::graph {
namespace {

using Type = Shape::Type;

// The counts keep a frame within budget without a GPU: see `bench/graph-frames.js`.
constexpr int kMostStructsInFull = 450;
constexpr int kMostStructsInSketch = 2500;
constexpr double kLeastZoomInFull = 9;
constexpr double kLeastZoomInSketch = 3;

constexpr int kMostLossesShown = 8;

Detail choose_detail(const Network& network, const Camera& camera) {
  if (camera.zoom < kLeastZoomInSketch) return Detail::Summary;
  int count = 0;
  network.for_each_in(camera.visible(), [&count](StructId /*id*/, Tile /*tile*/) { ++count; });
  if (count > kMostStructsInSketch) return Detail::Summary;
  return count > kMostStructsInFull || camera.zoom < kLeastZoomInFull ? Detail::Sketch
                                                                      : Detail::Full;
}

class Composer {
public:
  explicit Composer(const Session& session)
      : game_(&session.run.game),
        network_(&game_->world().network()),
        camera_(&session.controls.camera),
        shows_flow_(session.controls.shows_flow) {}

  std::vector<Shape> take() && { return std::move(shapes_); }

  void range_of(Tile sender) {
    const int range = traits(network_->kind(network_->find(sender))).range;
    const Terrain& terrain = game_->world().setting().terrain;
    const auto reaches = [&](int x, int y) {
      const Tile tile{.x = x, .y = y};
      return in_range(sender, tile, range) && terrain.at(tile) != Surface::Outside &&
             !terrain.rock_between(sender, tile);
    };
    for (int y = sender.y - range; y <= sender.y + range; ++y) {
      for (int x = sender.x - range; x <= sender.x + range; ++x) {
        const int first = x;
        while (reaches(x, y)) ++x;
        if (x > first) add(Type::InRange, {.x = first, .y = y}, {.x = x - 1, .y = y});
      }
    }
  }

  void network() {
    const Area visible = camera_->visible().grown(1);
    // Sorted, so that where shapes overlap the same one is always on top.
    std::vector<std::pair<Tile, StructId>> near;
    network_->for_each_in(visible.grown(kLongestRange),
                          [&](StructId id, Tile tile) { near.emplace_back(tile, id); });
    std::ranges::sort(near);

    for (const auto& [tile, id] : near) connections_from(id, visible);
    for (const auto& [tile, id] : near) {
      if (visible.contains(tile) && network_->kind(id) != Kind::Beacon) structure(id);
    }
  }

  void query() {
    if (game_->queried() != kNoStruct) add(Type::Queried, network_->tile(game_->queried()));
    if (const std::optional<Area>& area = game_->selection()) {
      add(Type::Selection, area->low, area->high);
    }
    const Diagnosis* const diagnosis = game_->diagnosis();
    if (diagnosis == nullptr) return;
    for (const auto [from, to] : diagnosis->links) {
      add(Type::Blame, network_->tile(from), network_->tile(to));
    }
    for (const StructId id : diagnosis->structs | std::views::take(kMostStructsInSketch)) {
      add(Type::Blame, network_->tile(id), network_->tile(id));
    }
  }

  /// At any zoom, since they are what the player is looking for.
  void beacons(bool is_lettered) {
    const World& world = game_->world();
    for (int number = 0; const StructId id : world.beacons()) {
      ++number;
      if (!camera_->visible().grown(2).contains(network_->tile(id))) continue;
      Shape& shape =
          add(Type::Beacon, network_->tile(id), {}, is_lit(world, game_->steady(), id) ? 1 : 0);
      shape.bx = static_cast<float>(to_units(world.burn(id)));
      shape.by = static_cast<float>(game_->steady().intake(id));
      shape.extra = static_cast<float>(is_lettered ? number : 0);
    }
  }

  void operator()(const action::Place& place) {
    if (!check_place(game_->world(), unbuilt(place.kind, place.tile))) return;
    const Forecast outlook = forecast(game_->world(), place.kind, place.tile);
    Shape& ghost = add(Type::Ghost, place.tile, {}, traits(place.kind).range);
    ghost.bx = static_cast<float>(to_units(outlook.makes));
    ghost.by = static_cast<float>(place.kind);
    for (const auto& [tile, amount] : outlook.losses | std::views::take(kMostLossesShown)) {
      add(Type::Loss, tile, {}, to_units(amount));
    }
  }

  void operator()(const action::Connect& connect) {
    const auto& [from, to] = connect.connection;
    if (from != to) {
      add(Type::Cable, from, to, check_connect(game_->world(), connect.connection) ? 1 : 0);
    }
  }

  void operator()(const action::Disconnect& disconnect) {
    add(Type::DoomedLine, disconnect.connection.from, disconnect.connection.to);
  }

  void operator()(const action::Delete& deletion) {
    const auto& [low, high] = deletion.area;
    if (low != high || check_delete(*network_, low)) add(Type::DoomedArea, low, high);
  }

  void operator()(const action::Chain& laid) {
    if (const Result<Patch> patch = chain(game_->world(), laid.kind, laid.from, laid.to)) {
      plan(*patch);
    } else if (laid.from != laid.to) {
      add(Type::Cable, laid.from, laid.to, 0);
    }
  }

  void operator()(const action::Paste& paste) { plan(paste.patch); }
  void operator()(const action::Select& select) {
    add(Type::Selection, select.area.low, select.area.high);
  }

  /// The other actions have nothing to show in advance.
  void operator()(const auto& /*action*/) {}

  void lesson(const Lesson& lesson) {
    if (!lesson.target) return;
    if (lesson.source) {
      add(Type::GuideDrag, *lesson.source, *lesson.target);
    } else {
      add(Type::GuideRing, *lesson.target);
    }
  }

  void cursor(const Cursor& cursor) {
    add(Type::Cursor, cursor.at(), cursor.anchor().value_or(cursor.at()));
  }

private:
  void plan(const Patch& patch) {
    const Area visible = camera_->visible().grown(1);
    for (const auto& [from, to] : patch.connections) {
      if (visible.meets(Area::between(from, to))) add(Type::PlannedLine, from, to);
    }
    for (const StructRecord& record : patch.structs) {
      if (!visible.contains(record.tile)) continue;
      add(Type::Plan, record.tile, {}, check_place(game_->world(), record) ? 1 : 0).bx =
          static_cast<float>(record.kind);
    }
  }

  /// In the steady state; or all that it can, while a stockpile pays for an idle one.
  [[nodiscard]] double carried_from(StructId id) const {
    if (!shows_flow_) return -1;
    const Ledger& ledger = network_->ledger();
    const double share = game_->steady().share(id);
    return share == 0 && ledger.balance[id] >= ledger.dues[id] ? 1 : share;
  }

  void connections_from(StructId id, const Area& visible) {
    const Tile from = network_->tile(id);
    network_->for_each_receiver(id, [&](StructId receiver) {
      const Tile to = network_->tile(receiver);
      if (!visible.meets(Area::between(from, to))) return;
      add(Type::Connection, from, to, static_cast<int>(game_->relations().of(id, receiver))).extra =
          static_cast<float>(carried_from(id));
    });
  }

  void structure(StructId id) {
    const World& world = game_->world();
    const Kind kind = network_->kind(id);
    const double progress =
        world.is_active(id) ? 1 : static_cast<double>(world.progress(id)) / traits(kind).cost;
    Shape& shape = add(Type::Struct, network_->tile(id), {}, progress);
    shape.bx = static_cast<float>(kind);
    shape.by = static_cast<float>(to_units(world.output(id)));
    shape.extra = shows_flow_ && world.is_active(id) && !game_->steady().is_fed(world, id) ? 1 : 0;
  }

  Shape& add(Type type, Tile a, Tile b = {}, double value = 0) {
    const Point from = camera_->to_screen(center_of(a));
    const Point to = camera_->to_screen(center_of(b));
    return shapes_.emplace_back(Shape{.type = static_cast<float>(type),
                                      .ax = static_cast<float>(from.x),
                                      .ay = static_cast<float>(from.y),
                                      .bx = static_cast<float>(to.x),
                                      .by = static_cast<float>(to.y),
                                      .value = static_cast<float>(value)});
  }

  const Game* game_;
  const Network* network_;
  const Camera* camera_;
  bool shows_flow_;
  std::vector<Shape> shapes_;
};

}  // namespace

Scene compose(const Session& session) {
  const World& world = session.run.game.world();
  const Detail detail = choose_detail(world.network(), session.controls.camera);
  const std::optional<Action> intent = session.controls.intent(session.run);

  Composer composer(session);
  if (const auto* const connect = intent ? std::get_if<action::Connect>(&*intent) : nullptr) {
    composer.range_of(connect->connection.from);
  }
  if (detail != Detail::Summary) composer.network();
  composer.beacons(session.run.level() != nullptr && world.beacons().size() > 1);
  composer.query();
  if (intent) std::visit(composer, *intent);
  if (const auto lesson = session.controls.lesson(session.run)) composer.lesson(*lesson);
  if (session.controls.cursor) composer.cursor(*session.controls.cursor);

  return {.detail = detail,
          .ground = survey(world, session.controls.camera, detail == Detail::Summary),
          .shapes = std::move(composer).take()};
}

}  // namespace gridbox::graph
