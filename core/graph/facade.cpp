#include "graph/facade.hpp"

#include <string>
#include <string_view>
#include <utility>

#include "graph/json/commands.hpp"
#include "graph/json/save.hpp"
#include "graph/json/values.hpp"
#include "graph/json/view.hpp"

namespace gridbox::graph {

Result<Json> Facade::handle(const JsonReader& request) {
  data_.clear();
  const std::string_view type = request.text("type");
  if (type == "frame") return frame();
  if (type == "view") return json::view_of(session_);
  if (type == "new") {
    return start(request.finish(Session::first(json::read_instant(request, "now"))));
  }
  if (type == "load") return start(load(request.text("save")));
  if (type == "isFromLaterRelease") return kRecord.is_from_later_release(request.text("save"));
  if (type == "save") {
    // As data, which spares megabytes a second round of JSON.
    const std::string text = save(session_);
    append(std::as_bytes(std::span(text)));
    return nullptr;
  }
  return apply(json::read_command(request));
}

Result<Json> Facade::start(Result<Session> session) {
  if (!session) return fail(session.error());
  session->camera.screen = session_.camera.screen;
  session_ = *std::move(session);
  return nullptr;
}

Result<Json> Facade::apply(const Result<Command>& command) {
  if (!command) return fail(command.error());
  session_.apply(*command);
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
