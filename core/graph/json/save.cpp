#include "graph/json/save.hpp"

#include <utility>

#include "graph/json/packing.hpp"
#include "graph/json/values.hpp"

namespace gridbox::graph {
namespace {

using json::write;

Json write_edits(const std::vector<Edit>& edits) {
  Json list = Json::array();
  for (const auto& [adds, patch] : edits) list.push_back({{"adds", adds}, {"patch", pack(patch)}});
  return list;
}

Patch read_patch(const JsonReader& from, const char* key) {
  Result<Patch> patch = unpack(from.text(key));
  if (patch) return *std::move(patch);
  from.reject(key, "is garbled");
  return {};
}

std::vector<Edit> read_edits(const JsonReader& from, const char* key) {
  std::vector<Edit> edits;
  for (const JsonReader& edit : from.objects(key, Game::kUndoDepth)) {
    edits.push_back({.adds = edit.flag("adds"), .patch = read_patch(edit, "patch")});
  }
  return edits;
}

Result<Game> read_game(const JsonReader& from) {
  const auto age = from.integer<std::int64_t>("tick", 0, kMaxTicks);
  Patch snapshot = read_patch(from, "world");
  Game::History history{.undo = read_edits(from, "undo"), .redo = read_edits(from, "redo")};
  const auto query =
      from.has("query") ? std::optional(json::read_tile(from.object("query"))) : std::nullopt;
  if (!from.status()) return fail(from.status().error());

  Result<World> world = World::restore(age, std::move(snapshot));
  if (!world) return fail(world.error());
  Game game(*std::move(world), std::move(history));
  if (query) game.query(*query);
  return game;
}

Json write_clock(const Clock& clock) {
  return {{"lastReading", clock.last_reading},
          {"spareMs", clock.spare_ms},
          {"speed", clock.speed},
          {"paused", clock.paused}};
}

Clock read_clock(const JsonReader& from) {
  return {.last_reading = json::read_instant(from, "lastReading"),
          .spare_ms = from.integer("spareMs", 0, 999),
          .speed = json::read_speed(from),
          .paused = from.flag("paused")};
}

Camera read_camera(const JsonReader& from) {
  return {.center = {.x = from.number("x", -kMaxCoordinate, kMaxCoordinate),
                     .y = from.number("y", -kMaxCoordinate, kMaxCoordinate)},
          .zoom = from.number("zoom", Camera::kMinZoom, Camera::kMaxZoom)};
}

}  // namespace

std::string save(const Session& session) {
  const Game& game = session.game;
  const Camera& camera = session.camera;
  const StructId queried = game.queried();
  Json data{{"tick", game.world().age()},
            {"undo", write_edits(game.history().undo)},
            {"redo", write_edits(game.history().redo)},
            {"query", queried == kNoStruct ? Json() : write(game.world().network().tile(queried))},
            {"clock", write_clock(session.clock)},
            {"ticksOwed", session.ticks_owed},
            {"absence", write(session.absence)},
            {"chart", session.chart.samples},
            {"log", write(session.log)},
            {"camera", {{"x", camera.center.x}, {"y", camera.center.y}, {"zoom", camera.zoom}}},
            {"tool", kToolNames.of(session.tool)},
            {"guided", session.is_guided},
            {"hasQueried", session.has_queried}};
  data["world"] = pack(game.world().snapshot());
  return kRecord.seal(std::move(data));
}

Result<Session> load(std::string_view text) {
  const Result<Json> data = kRecord.open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);

  Result<Game> game = read_game(from);
  if (!game) return fail(game.error());
  Session session{.game = *std::move(game),
                  .clock = read_clock(from.object("clock")),
                  .ticks_owed = from.integer<std::int64_t>("ticksOwed", 0, kMaxTicks),
                  .chart = {from.integers("chart", IncomeChart::kSamples)},
                  .log = json::read_log(from, "log"),
                  .camera = read_camera(from.object("camera")),
                  .tool = from.choice("tool", kToolNames),
                  .is_guided = from.flag("guided"),
                  .has_queried = from.flag("hasQueried")};
  if (from.has("absence")) session.absence = json::read_absence(from.object("absence"));
  if (auto ok = session.game.check_ticks(session.ticks_owed); !ok) return fail(ok.error());
  return from.finish(std::move(session));
}

}  // namespace gridbox::graph
