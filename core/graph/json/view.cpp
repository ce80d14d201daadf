#include "graph/json/view.hpp"

#include "graph/json/values.hpp"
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
  if (place == nullptr || !check_place(world.network(), unbuilt(place->kind, place->tile))) {
    return nullptr;
  }
  const Forecast outlook = forecast(world, place->kind, place->tile);
  return {{"tile", write(place->tile)},
          {"makes", to_units(outlook.makes)},
          {"takes", to_units(outlook.takes)},
          {"gain", to_units(outlook.makes - outlook.takes)}};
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
          {"lesson", lesson ? Json(kLessonNames.of(lesson->step)) : Json()},
          {"absence", write(session.absence)},
          {"log", write(session.log)}};
}

Json frame_of(const Scene& scene, const Camera& camera) {
  const Ground& ground = scene.ground;
  const Point corner = camera.to_screen({.x = ground.corner.x - 0.5, .y = ground.corner.y - 0.5});
  return {{"detail", kDetailNames.of(scene.detail)},
          {"zoom", camera.zoom},
          {"shapes", scene.shapes.size()},
          {"ground",
           {{"x", corner.x},
            {"y", corner.y},
            {"tilesPerCell", ground.tiles_per_cell},
            {"columns", ground.columns},
            {"rows", ground.rows}}}};
}

}  // namespace gridbox::graph::json
