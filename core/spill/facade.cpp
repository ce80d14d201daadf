#include "spill/facade.hpp"

#include <string_view>
#include <utility>

#include "spill/balance/par.hpp"
#include "spill/json/commands.hpp"
#include "spill/json/save.hpp"
#include "spill/json/values.hpp"
#include "spill/json/view.hpp"

namespace gridbox::spill {
namespace {

Result<Json> answer(const Result<Board>& question) {
  if (!question) return fail(question.error());
  return json::write(find_par(*question));
}

}  // namespace

Result<Json> Facade::handle(const JsonReader& request) {
  const std::string_view type = request.text("type");
  today_ = request.optional_integer("today", 0, kLastDay).value_or(today_);
  if (type == "look") return view();
  if (type == "new") {
    return start(request.finish(Session::first(request.integer<std::uint32_t>("seed"))));
  }
  if (type == "load") return start(load(request.text("save")));
  if (type == "isFromLaterRelease") return kRecord.is_from_later_release(request.text("save"));
  if (type == "save") return save(session_);
  if (type == "solve") return answer(request.finish(json::read_board(request.object("board"))));
  if (type == "preview") {
    return preview(request.finish(json::read_options(request.object("options"))));
  }
  return apply(json::read_command(request));
}

Result<Json> Facade::start(Result<Session> session) {
  if (!session) return fail(session.error());
  session_ = *std::move(session);
  return view();
}

Result<Json> Facade::apply(const Result<Command>& command) {
  if (!command) return fail(command.error());
  if (auto ok = session_.apply(*command); !ok) return fail(ok.error());
  return view();
}

Result<Json> Facade::preview(const Result<Options>& options) {
  if (!options) return fail(options.error());
  const Board sample = deal(options->shape, /*seed=*/1);
  tiles_ = tiles_of(Flood(sample));
  return json::preview_of(options->shape);
}

Json Facade::view() {
  tiles_ = tiles_of(session_.played().shown());
  return json::view_of(session_, today_);
}

}  // namespace gridbox::spill
