#pragma once

#include "graph/json.hpp"
#include "graph/level/file.hpp"
#include "host/contents.hpp"

namespace gridbox::graph::editor {

/// A level being made. It is a playable level after every change.
struct Drawing {
  Level level = blank();

  /// A field with one beacon.
  [[nodiscard]] static Level blank();

  bool operator==(const Drawing&) const = default;
};
BOOST_DESCRIBE_STRUCT(Drawing, (), (level))

/// The first four are the surfaces. The beacon brush adds a beacon, or takes one away.
enum class Brush : std::uint8_t { Soil, Barren, Water, Rock, Beacon, Command };
BOOST_DESCRIBE_ENUM(Brush, Soil, Barren, Water, Rock, Beacon, Command)

/// The tile counts from the top left.
struct Paint : Tile {
  Brush brush = Brush::Soil;
  bool continues = false;  ///< Whether it is undone together with the rest of its stroke.
};
BOOST_DESCRIBE_STRUCT(Paint, (Tile), (brush, continues))

/// Adds or removes columns on the right, and rows at the bottom.
struct Resize {
  int width = 0;
  int height = 0;
};
BOOST_DESCRIBE_STRUCT(Resize, (), (width, height))
void limit(const Resize& size, Limits& limits);

/// Changes the settings that it names.
struct Change {
  std::optional<std::string> name = std::nullopt;
  std::optional<std::string> idea = std::nullopt;
  std::optional<double> command = std::nullopt;
  std::optional<int> soil = std::nullopt;
  std::optional<Kind> piece = std::nullopt;  ///< Is turned on or off.
  std::optional<std::uint32_t> beacon = std::nullopt;
  std::optional<double> burn = std::nullopt;  ///< Of that beacon.
};
BOOST_DESCRIBE_STRUCT(Change, (), (name, idea, command, soil, piece, beacon, burn))
void limit(const Change& change, Limits& limits);

/// The author or the planner has won a level at this cost, which sets the stars if it is the best
/// on this puzzle.
struct RecordWin {
  std::string link;
  int cost = 0;
};
BOOST_DESCRIBE_STRUCT(RecordWin, (), (link, cost))

struct New {};

struct Import {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(Import, (), ())

struct Bounds {
  std::array<int, 2> side = {3, kMaxMapSide};
  int command = kMaxCommandOutput / 10;
  int burn = kMaxBurn / 10;
  int name = kLongestName;
  int idea = kLongestIdea;
};
BOOST_DESCRIBE_STRUCT(Bounds, (), (side, command, burn, name, idea))

struct Draft : LevelSketch {
  Level file;
  Bounds limits = {};
};
BOOST_DESCRIBE_STRUCT(Draft, (LevelSketch), (file, limits))

/// The level editor, as the host runs it.
struct LevelEditor : host::Defaults<Drawing> {
  static constexpr std::array kRecords{
      host::Record{.name = "graph-editor", .version = 3, .title = "GraphGame, editor"}};
  static constexpr bool kIsAuthored = true;

  using Action = std::variant<Paint, Resize, Change, RecordWin, New, Import>;

  static Result<> apply(Drawing& drawing, const Action& action, Turn& turn);
  static Draft view(const Drawing& drawing, Day today);

  static bool has_progress(const Drawing& drawing);
  static std::string summary(const Drawing& drawing);

  static std::optional<std::string> link(const Drawing& drawing);
  static Result<> open_link(Drawing& drawing, std::string_view query, Turn& turn);
  static void migrate(Json& envelope, int version) {
    if (version == 1) host::move_before_to_undo(envelope, "level");
  }
};

}  // namespace gridbox::graph::editor
