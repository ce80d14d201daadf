#include "graph/json/commands.hpp"

#include <string_view>

#include "graph/json/values.hpp"

namespace gridbox::graph::json {
namespace {

/// Far wider than any screen, and narrow enough that each point lies on a tile that an int holds.
constexpr double kMostPixels = 100'000;

Point read_point(const JsonReader& from, double least = -kMostPixels) {
  return {.x = from.number("x", least, kMostPixels), .y = from.number("y", least, kMostPixels)};
}

Command read_fields(const JsonReader& from) {
  using namespace command;
  const std::string_view type = from.text("type");

  if (type == "advance") {
    return Advance{.now = read_instant(from, "now"), .was_away = from.flag("wasAway")};
  }
  if (type == "setPace") return SetPace{.speed = read_speed(from), .paused = from.flag("paused")};
  if (type == "setTool") return from.choice("tool", kToolNames);
  if (type == "press") return Press{.at = read_point(from), .is_touch = from.flag("touch")};
  if (type == "move") return Move{read_point(from)};
  if (type == "hold") return Hold{};
  if (type == "release") return Release{};
  if (type == "cancel") return Cancel{};
  if (type == "pan") return Pan{read_point(from)};
  if (type == "zoom") return Zoom{.at = read_point(from), .factor = from.number("factor", 0, 1e9)};
  if (type == "resize") return Resize{read_point(from, 0)};
  if (type == "center") return Center{};
  if (type == "closeQuery") return CloseQuery{};
  if (type == "endGuide") return EndGuide{};
  if (type == "dismissSummary") return DismissSummary{};
  if (type == "newWorld") return NewWorld{};
  if (type == "undo") return action::Undo{};
  if (type == "redo") return action::Redo{};
  if (type == "disconnect") {
    return action::Disconnect{
        {.from = read_tile(from.object("from")), .to = read_tile(from.object("to"))}};
  }
  from.reject("type", "is not a command");
  return {};
}

}  // namespace

Result<Command> read_command(const JsonReader& from) { return from.finish(read_fields(from)); }

}  // namespace gridbox::graph::json
