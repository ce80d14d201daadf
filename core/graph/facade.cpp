#include "graph/facade.hpp"

#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "graph/json/commands.hpp"
#include "graph/json/goal.hpp"
#include "graph/json/level.hpp"
#include "graph/json/save.hpp"
#include "graph/json/values.hpp"
#include "graph/json/view.hpp"
#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"

namespace gridbox::graph {

Result<Json> Facade::handle(const JsonReader& request) {
  data_.clear();
  const std::string_view type = request.text("type");
  if (type == "frame") return frame();
  if (type == "minimap") return minimap();
  if (type == "window") return json::write(session_.camera.visible());
  if (type == "view") return view();
  if (type == "levels") return json::levels_of(campaign_, session_);
  if (type == "new") return start(request);
  if (type == "openLevel") return open_level(request);
  if (type == "levelFile" && session_.level() != nullptr) return write_level(*session_.level());
  if (type == "load") return resume(request.text("save"));
  if (type == "isFromLaterRelease") return record().is_from_later_release(request.text("save"));
  if (type == "save") {
    // As data, which spares megabytes a second round of JSON.
    const std::string text =
        session_.level() != nullptr ? save(campaign_, session_) : save(session_);
    append(std::as_bytes(std::span(text)));
    return nullptr;
  }
  return apply(json::read_command(request));
}

Result<Json> Facade::start(const JsonReader& request) {
  const Instant now = json::read_instant(request, "now");
  const std::string_view mode = request.has("mode") ? request.text("mode") : "classic";
  const Quest quest = mode == "frontier"
                          ? Quest(Frontier{.seed = request.integer<std::uint32_t>("seed")})
                          : Classic{};
  if (auto ok = request.status(); !ok) return fail(ok.error());

  const Point screen = session_.camera.screen;
  session_ = Session::first(now, quest);
  session_.camera.screen = screen;
  campaign_ = {};
  if (mode != "campaign") return nullptr;
  if (auto ok = campaign_.open(session_, designed_levels().front().id); !ok) {
    return fail(ok.error());
  }
  return nullptr;
}

Result<Json> Facade::resume(std::string_view text) {
  const Point screen = session_.camera.screen;
  if (session_.level() != nullptr) {
    auto loaded = load_campaign(text);
    if (!loaded) return fail(loaded.error());
    std::tie(campaign_, session_) = *std::move(loaded);
  } else {
    Result<Session> loaded = load(text, record());
    if (!loaded) return fail(loaded.error());
    session_ = *std::move(loaded);
  }
  session_.camera.screen = screen;
  return nullptr;
}

/// A known level by its `id`, or one that the request brings.
Result<Json> Facade::open_level(const JsonReader& request) {
  if (session_.level() == nullptr) return fail("only the campaign has levels");
  if (request.has("id")) {
    if (auto ok = campaign_.open(session_, request.text("id")); !ok) return fail(ok.error());
    return nullptr;
  }
  Result<Level> level = json::read_level_request(request);
  if (!level) return fail(with_line(level.error()));
  if (request.has("file")) {
    campaign_.open_draft(session_, *std::move(level));
  } else {
    campaign_.open_shared(session_, *std::move(level));
  }
  return nullptr;
}

const Record& Facade::record() const {
  if (session_.level() != nullptr) return kCampaignRecord;
  return session_.is_classic() ? kRecord : kFrontierRecord;
}

Json Facade::view() const {
  Json view = json::view_of(session_);
  if (session_.level() != nullptr) {
    const auto best = campaign_.bests.find(campaign_.current);
    view["goal"]["level"].update(
        {{"id", campaign_.current},
         {"number", or_null(campaign_.number())},
         {"next", or_null(campaign_.next())},
         {"bestCost", best == campaign_.bests.end() ? Json() : Json(best->second.cost)}});
  }
  return view;
}

Json Facade::minimap() {
  const Minimap small = overview(session_);
  append(std::as_bytes(std::span(small.ground.cells)));
  return json::minimap_of(small, session_.game);
}

Result<Json> Facade::apply(const Result<Command>& command) {
  if (!command) return fail(command.error());
  session_.apply(*command);
  campaign_.review(session_);
  return Json{{"tick", session_.game.world().age()}, {"ticksOwed", session_.ticks_owed}};
}

Json Facade::frame() {
  const Scene scene = compose(session_);
  append(std::as_bytes(std::span(scene.shapes)));
  append(std::as_bytes(std::span(scene.ground.cells)));
  return json::frame_of(scene, session_.camera);
}

void Facade::append(std::span<const std::byte> bytes) {
  data_.insert(data_.end(), bytes.begin(), bytes.end());
}

}  // namespace gridbox::graph
