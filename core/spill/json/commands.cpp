#include "spill/json/commands.hpp"

#include <string>
#include <string_view>

#include "spill/json/values.hpp"

namespace gridbox::spill::json {
namespace {

Command read_fields(const JsonReader& from) {
  using namespace command;
  const std::string_view type = from.text("type");
  const auto seed = [&from] { return from.integer<std::uint32_t>("seed"); };

  if (type == "pick") return Pick{from.integer<Color>("color")};
  if (type == "tap") return Tap{.x = from.number("x"), .y = from.number("y")};
  if (type == "undo") return Undo{};
  if (type == "redo") return Redo{};
  if (type == "retry") return Retry{from.optional_integer("kept", 0, kMaxMoves).value_or(0)};
  if (type == "askHint") return AskHint{};
  if (type == "showSolution") return ShowSolution{from.integer("step")};
  if (type == "showReview") return ShowReview{from.integer("step")};
  if (type == "showGame") return ShowGame{};
  if (type == "restart") return Restart{seed()};
  if (type == "apply") {
    return Apply{.options = read_options(from.object("options")), .seed = seed()};
  }
  if (type == "setLook") return SetLook{read_look(from.object("look"))};
  if (type == "openLink") return OpenLink{std::string(from.text("query"))};
  if (type == "resumeOwnGame") return ResumeOwnGame{};
  if (type == "openFreePlay") return OpenFreePlay{};
  if (type == "openDaily") return OpenDaily{from.integer("today", 0, kLastDay)};
  if (type == "openLadder") return OpenLadder{from.optional_integer("rung", 0, kMaxMoves)};
  if (type == "answer") {
    return Answer{.board = read_board(from.object("board")),
                  .solution = read_solution(from.object("solution"))};
  }
  from.reject("type", "is not a command");
  return {};
}

}  // namespace

Result<Command> read_command(const JsonReader& from) { return from.finish(read_fields(from)); }

}  // namespace gridbox::spill::json
