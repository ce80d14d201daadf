#include "graph/json/save.hpp"

#include <algorithm>
#include <utility>

#include "graph/json/packing.hpp"
#include "graph/json/values.hpp"
#include "graph/level/file.hpp"

namespace gridbox::graph {
namespace {

using json::write;

constexpr std::int64_t kMostTicksOwedByAPuzzle = 1000;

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

Result<Game> read_game(const JsonReader& from, World fresh) {
  const auto age = from.integer<std::int64_t>("tick", 0, kMaxTicks);
  Patch snapshot = read_patch(from, "world");
  Game::History history{.undo = read_edits(from, "undo"), .redo = read_edits(from, "redo")};
  const auto query =
      from.has("query") ? std::optional(json::read_tile(from.object("query"))) : std::nullopt;
  if (!from.status()) return fail(from.status().error());

  Result<World> world = World::restore(age, std::move(snapshot), std::move(fresh));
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

Json write_session(const Session& session) {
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
            {"tool", kToolNames.of(session.tool == Tool::Paste ? Tool::Select : session.tool)},
            {"showsFlow", session.shows_flow},
            {"guided", session.is_guided},
            {"hasQueried", session.has_queried}};
  data["world"] = pack(game.world().snapshot());
  if (session.is_classic()) return data;
  data["piece"] = kKindNames.of(session.piece);
  data["won"] = session.is_won;
  if (const auto* const frontier = std::get_if<Frontier>(&session.quest)) {
    data["frontier"] = {{"seed", frontier->seed}, {"lit", frontier->lit}, {"best", frontier->best}};
  }
  if (const Level* const level = session.level()) data["level"] = write_level(*level);
  return data;
}

Result<Session> read_session(const JsonReader& from, Quest quest) {
  Result<Game> game =
      read_game(from, std::visit([](const auto& chosen) { return chosen.start(); }, quest));
  if (!game) return fail(game.error());
  Session session{.quest = std::move(quest),
                  .game = *std::move(game),
                  .clock = read_clock(from.object("clock")),
                  .ticks_owed = from.integer<std::int64_t>("ticksOwed", 0, kMaxTicks),
                  .chart = {from.integers("chart", IncomeChart::kSamples)},
                  .log = json::read_log(from, "log"),
                  .camera = read_camera(from.object("camera")),
                  .tool = from.choice("tool", kToolNames),
                  .is_guided = from.flag("guided"),
                  .has_queried = from.flag("hasQueried"),
                  .shows_flow = from.has("showsFlow") && from.flag("showsFlow")};
  if (!session.is_classic()) {
    // A puzzle runs what it owes at once before an edit. Time away never counts in one, so a large
    // debt is no progress, and would only hang the page.
    session.ticks_owed = std::min(session.ticks_owed, kMostTicksOwedByAPuzzle);
    session.piece = from.choice("piece", kKindNames);
    session.is_won = from.flag("won");
  }
  if (from.has("absence")) session.absence = json::read_absence(from.object("absence"));
  if (auto ok = session.game.check_ticks(session.ticks_owed); !ok) return fail(ok.error());
  return from.finish(std::move(session));
}

Frontier read_frontier(const JsonReader& from) {
  return {.seed = from.integer<std::uint32_t>("seed"),
          .lit = from.integer("lit", 0, Frontier::kMostBeacons),
          .best = from.integer("best", 0, Frontier::kMostBeacons)};
}

Result<Session> read_attempt(const JsonReader& from) {
  Result<Level> level = read_level(from.text("level"));
  if (!level) return fail(level.error());
  return read_session(from, *std::move(level));
}

}  // namespace

std::string save(const Session& session) {
  return (session.is_classic() ? kRecord : kFrontierRecord).seal(write_session(session));
}

Result<Session> load(std::string_view text, const Record& record) {
  const Result<Json> data = record.open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);
  if (record.name == kRecord.name) return read_session(from, Classic{});
  return read_session(from, read_frontier(from.object("frontier")));
}

std::string save(const Campaign& campaign, const Session& playing) {
  Json bests = Json::array();
  for (const auto& [id, best] : campaign.bests) {
    bests.push_back({{"id", id}, {"stars", best.stars}, {"cost", best.cost}});
  }
  Json parked = Json::array();
  for (const auto& [id, session] : campaign.parked) {
    parked.push_back({{"id", id}, {"attempt", write_session(session)}});
  }
  return kCampaignRecord.seal({{"current", campaign.current},
                               {"attempt", write_session(playing)},
                               {"bests", std::move(bests)},
                               {"parked", std::move(parked)}});
}

Result<std::pair<Campaign, Session>> load_campaign(std::string_view text) {
  constexpr std::size_t kMostLevels = 200;
  const Result<Json> data = kCampaignRecord.open(text);
  if (!data) return fail(data.error());
  const JsonReader from(*data);

  Campaign campaign{.current = std::string(from.text("current"))};
  for (const JsonReader& best : from.objects("bests", kMostLevels)) {
    campaign.bests[std::string(best.text("id"))] = {.stars = best.integer("stars", 1, 3),
                                                    .cost = best.integer("cost", 0)};
  }
  for (const JsonReader& entry : from.objects("parked", kMostLevels)) {
    Result<Session> session = read_attempt(entry.object("attempt"));
    if (!session) return fail(session.error());
    campaign.parked.emplace(entry.text("id"), *std::move(session));
  }
  Result<Session> playing = read_attempt(from.object("attempt"));
  if (!playing) return fail(playing.error());
  return from.finish(std::pair{std::move(campaign), *std::move(playing)});
}

}  // namespace gridbox::graph
