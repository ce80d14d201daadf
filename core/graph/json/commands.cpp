#include "graph/json/commands.hpp"

#include <optional>
#include <string_view>

#include "graph/json/values.hpp"

namespace gridbox::graph::json {
namespace {

/// Far wider than any screen, and narrow enough that each point lies on a tile that an int holds.
constexpr double kMostPixels = 100'000;

Point read_point(const JsonReader& from, double least = -kMostPixels) {
  return {.x = from.number("x", least, kMostPixels), .y = from.number("y", least, kMostPixels)};
}

Action read_action(const JsonReader& from) {
  const std::string_view type = from.text("type");
  const auto connection = [&from] {
    return Connection{.from = read_tile(from.object("from")), .to = read_tile(from.object("to"))};
  };
  if (type == "undo") return action::Undo{};
  if (type == "redo") return action::Redo{};
  if (type == "clear") return action::Clear{};
  if (type == "place") {
    return action::Place{.kind = from.choice("kind", kKindNames), .tile = read_tile(from)};
  }
  if (type == "connect") return action::Connect{connection()};
  if (type == "disconnect") return action::Disconnect{connection()};
  if (type == "delete") return action::Delete{Area::around(read_tile(from), 0)};
  if (type == "query") return action::Query{read_tile(from)};
  from.reject("type", "is not a command");
  return {};
}

/// What the pointer, the cursor or the camera does.
std::optional<Command> read_input(const JsonReader& from) {
  using namespace command;
  const std::string_view type = from.text("type");
  if (type == "press") return Press{.at = read_point(from), .is_touch = from.flag("touch")};
  if (type == "move") return Move{read_point(from)};
  if (type == "hold") return Hold{};
  if (type == "release") return Release{};
  if (type == "cancel") return Cancel{};
  if (type == "moveCursor") {
    return MoveCursor{.x = from.integer("x", -99, 99), .y = from.integer("y", -99, 99)};
  }
  if (type == "pressCursor") return PressCursor{};
  if (type == "letGo") return LetGo{};
  if (type == "pan") return Pan{read_point(from)};
  if (type == "zoom") return Zoom{.at = read_point(from), .factor = from.number("factor", 0, 1e9)};
  if (type == "resize") return Resize{read_point(from, 0)};
  return std::nullopt;
}

Command read_fields(const JsonReader& from) {
  using namespace command;
  const std::string_view type = from.text("type");

  if (const std::optional<Command> input = read_input(from)) return *input;
  if (type == "advance") {
    return Advance{.now = read_instant(from, "now"), .was_away = from.flag("wasAway")};
  }
  if (type == "setPace") return SetPace{.speed = read_speed(from), .paused = from.flag("paused")};
  if (type == "setTool") return from.choice("tool", kToolNames);
  if (type == "center") return Center{};
  if (type == "closeQuery") return CloseQuery{};
  if (type == "endGuide") return EndGuide{};
  if (type == "dismissSummary") return DismissSummary{};
  if (type == "newWorld") {
    return NewWorld{from.has("seed") ? from.integer<std::uint32_t>("seed") : 0};
  }
  if (type == "setPiece") return SetPiece{from.choice("kind", kKindNames)};
  if (type == "showFlow") return ShowFlow{from.flag("on")};
  if (type == "copy") return Copy{from.flag("cuts")};
  if (type == "rotate") return Rotate{};
  if (type == "deleteSelection") return DeleteSelection{};
  if (type == "lookAt") return LookAt{{.x = from.number("x"), .y = from.number("y")}};
  return read_action(from);
}

}  // namespace

Result<Command> read_command(const JsonReader& from) { return from.finish(read_fields(from)); }

}  // namespace gridbox::graph::json
