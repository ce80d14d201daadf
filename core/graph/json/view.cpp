#include "graph/json/view.hpp"

#include "graph/json/goal.hpp"
#include "graph/json/values.hpp"
#include "graph/play/passage.hpp"
#include "graph/world/checks.hpp"
#include "graph/world/forecast.hpp"

namespace gridbox::graph::json {
namespace {

Json query_of(const Game& game) {
  const StructId id = game.queried();
  if (id == kNoStruct) return nullptr;
  const World& world = game.world();
  const Network& network = world.network();
  const Traits& kind = traits(network.kind(id));

  Json senders = Json::array();
  Json receivers = Json::array();
  network.for_each_sender(id, [&](StructId from) { senders.push_back(write(network.tile(from))); });
  network.for_each_receiver(id, [&](StructId to) { receivers.push_back(write(network.tile(to))); });
  return {{"title", kind.title},
          {"tile", write(network.tile(id))},
          {"active", world.is_active(id)},
          {"range", kind.range},
          {"senders", senders},
          {"receivers", receivers},
          {"maxInbound", kind.max_inbound},
          {"maxOutbound", kind.max_outbound},
          {"currency", to_units(world.currency(id))},
          {"progress", world.progress(id)},
          {"cost", kind.cost},
          {"output", to_units(world.output(id))}};
}

/// What the farm under the pointer would do.
Json preview_of(const Session& session) {
  const std::optional<Action> intent = session.intent();
  const auto* const place = intent ? std::get_if<action::Place>(&*intent) : nullptr;
  const World& world = session.game.world();
  if (place == nullptr || !traits(place->kind).works_soil ||
      !check_place(world, unbuilt(place->kind, place->tile))) {
    return nullptr;
  }
  const Forecast outlook = forecast(world, place->kind, place->tile);
  return {{"tile", write(place->tile)},
          {"makes", to_units(outlook.makes)},
          {"takes", to_units(outlook.takes)},
          {"gain", to_units(outlook.makes - outlook.takes)}};
}

Json cursor_of(const std::optional<Cursor>& cursor, const Camera& camera) {
  if (!cursor) return nullptr;
  const Point below = camera.to_screen({.x = cursor->at().x + 0.0, .y = cursor->at().y + 0.5});
  return {{"tile", write(cursor->at())},
          {"below", {{"x", below.x}, {"y", below.y}}},
          {"isAnchored", cursor->anchor().has_value()}};
}

Json pieces_of(const Setting& setting) {
  Json pieces = Json::array();
  for (const Kind kind : setting.pieces) {
    const Traits& piece = traits(kind);
    pieces.push_back({{"kind", kKindNames.of(kind)},
                      {"title", piece.title},
                      {"cost", piece.cost},
                      {"range", piece.range},
                      {"maxInbound", piece.max_inbound},
                      {"maxOutbound", piece.max_outbound}});
  }
  return pieces;
}

int count_selected(const Game& game) {
  const Network& network = game.world().network();
  int count = 0;
  if (const std::optional<Area>& area = game.selection()) {
    network.for_each_in(*area, [&](StructId id, Tile /*tile*/) {
      count += traits(network.kind(id)).is_fixed ? 0 : 1;
    });
  }
  return count;
}

Json place_of(const Ground& ground, const Camera& camera) {
  const Point corner = camera.to_screen({.x = ground.corner.x - 0.5, .y = ground.corner.y - 0.5});
  return {{"x", corner.x},
          {"y", corner.y},
          {"tilesPerCell", ground.tiles_per_cell},
          {"columns", ground.columns},
          {"rows", ground.rows}};
}

}  // namespace

Json view_of(const Session& session) {
  const World& world = session.game.world();
  const std::optional<Lesson> lesson = session.lesson();
  Json chart = Json::array();
  for (const Currency income : session.chart.samples) chart.push_back(to_units(income));

  return {{"tick", world.age()},
          {"structs", world.network().size()},
          {"income", to_units(world.income())},
          {"wealth", world.wealth()},
          {"chart", chart},
          {"tool", kToolNames.of(session.tool)},
          {"paused", session.clock.paused},
          {"speed", session.clock.speed},
          {"speeds", kSpeeds},
          {"canUndo", !session.game.history().undo.empty()},
          {"canRedo", !session.game.history().redo.empty()},
          {"query", query_of(session.game)},
          {"preview", preview_of(session)},
          {"isSettled", is_settled(session)},
          {"cursor", cursor_of(session.cursor, session.camera)},
          {"lesson", lesson ? Json(kLessonNames.of(lesson->step)) : Json()},
          {"lessonPiece", kKindNames.of(lesson.value_or(Lesson{}).piece)},
          {"piece", kKindNames.of(session.piece)},
          {"pieces", pieces_of(world.setting())},
          {"showsFlow", session.shows_flow},
          {"selected", count_selected(session.game)},
          {"copied", session.clipboard.structs.size()},
          {"goal", goal_of(session)},
          {"diagnosis", diagnosis_of(session.game)},
          {"absence", write(session.absence)},
          {"log", write(session.log)}};
}

Json frame_of(const Scene& scene, const Camera& camera) {
  return {{"detail", kDetailNames.of(scene.detail)},
          {"zoom", camera.zoom},
          {"shapes", scene.shapes.size()},
          {"ground", place_of(scene.ground, camera)}};
}

Json minimap_of(const Minimap& minimap, const Game& game) {
  const Camera& camera = minimap.camera;
  const World& world = game.world();
  Json beacons = Json::array();
  for (const StructId id : world.beacons()) {
    beacons.push_back(write(world.network().tile(id)));
    beacons.back()["isLit"] = is_lit(world, game.steady(), id);
  }
  const Point origin = camera.to_world({});
  return {{"side", camera.screen.x},
          {"zoom", camera.zoom},
          {"origin", {{"x", origin.x}, {"y", origin.y}}},
          {"ground", place_of(minimap.ground, camera)},
          {"beacons", beacons},
          {"structs", write(minimap.structs)}};
}

}  // namespace gridbox::graph::json
