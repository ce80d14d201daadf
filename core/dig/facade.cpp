#include "dig/facade.hpp"

#include <string_view>
#include <utility>

#include "dig/json/save.hpp"
#include "dig/json/values.hpp"
#include "dig/json/view.hpp"

namespace gridbox::dig {
namespace {

Command read_command(const JsonReader& from, Day today) {
  const std::string_view type = from.text("type");
  if (const std::optional<Act> act = kActNames.find(type)) {
    return Move{.act = *act, .tile = from.integer("tile")};
  }
  if (type == "tap") return command::Tap{from.integer("tile")};
  if (type == "next") return command::Next{from.integer<std::uint32_t>("seed")};
  if (type == "buy") return command::Buy{from.choice("upgrade", kUpgradeNames)};
  if (type == "openDaily") return command::OpenDaily{today};
  if (type != "leaveDaily") from.reject("type", "is not a command");
  return command::LeaveDaily{};
}

Result<Session> read_first(const JsonReader& from) {
  const Mode mode = from.choice("mode", kModeNames);
  const auto seed = from.integer<std::uint32_t>("seed");
  if (auto ok = from.status(); !ok) return fail(ok.error());
  return Session::first(mode, seed);
}

Result<Session> read_trial(const JsonReader& from) {
  Result<Round> round = json::read_round(from.object("round"));
  if (!round) return fail(round.error());
  return Session{.career = Trial{}, .round = *std::move(round)};
}

}  // namespace

Result<Json> Facade::handle(const JsonReader& request) {
  const std::string_view type = request.text("type");
  const Day today = request.has("today") ? request.integer("today", 0, kLastDay) : 0;
  if (auto ok = request.status(); !ok) return fail(ok.error());
  if (type == "new") return start(read_first(request), today);
  if (type == "trial") return start(read_trial(request), today);

  if (!session_) return fail("no mode has been started");
  Session& session = *session_;
  if (type == "save") return save(session);
  if (type == "load") return start(load(session.mode(), request.text("save")), today);
  if (type == "isFromLaterRelease") {
    return record_of(session.mode()).is_from_later_release(request.text("save"));
  }
  if (type == "look") return json::view_of(session, today);

  const Result<Command> command = request.finish(read_command(request, today));
  if (!command) return fail(command.error());
  if (auto ok = session.apply(*command); !ok) return fail(ok.error());
  return json::view_of(session, today);
}

Result<Json> Facade::start(Result<Session> session, Day today) {
  if (!session) return fail(session.error());
  return json::view_of(session_.emplace(*std::move(session)), today);
}

}  // namespace gridbox::dig
