#pragma once

#include "graph/editor/editor.hpp"
#include "graph/migrations/migrations.hpp"
#include "host/game.hpp"

namespace gridbox::graph::editor {

/// The level that is being edited.
struct EditorState {
  Level level = blank_level();
  CoveredGround covered = {};  ///< This is not saved.

  bool operator==(const EditorState& other) const { return level == other.level; }
};
BOOST_DESCRIBE_STRUCT(EditorState, (), (level))

struct NewLevel {};

/// Starts editing a level file.
struct ImportLevel {
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ImportLevel, (), ())

/// The largest values that the settings dialog may offer.
struct EditorLimits {
  std::array<int, 2> side = {3, kMaxMapSide};
  int command = kMaxCommandOutput / 10;
  int burn = kMaxBurn / 10;
  int name = kMaxNameLength;
  int idea = kMaxIdeaLength;
};
BOOST_DESCRIBE_STRUCT(EditorLimits, (), (side, command, burn, name, idea))

/// What the editor's screen shows.
struct EditorView {
  Level file;  ///< The page gets this as the text of a level file.
  std::string name;
  std::string idea;
  std::vector<std::string> rows;
  double command = 0;
  int soil = 0;
  std::vector<StructKind> pieces;
  std::optional<Level::StarCosts> star_costs;
  std::vector<double> burns = {};
  EditorLimits limits = {};
};
BOOST_DESCRIBE_STRUCT(EditorView, (),
                      (file, name, idea, rows, command, soil, pieces, star_costs, burns, limits))

/// The level editor, as the host runs it.
struct LevelEditor : host::GameBase<EditorState> {
  static constexpr std::array kRecords{
      host::Record{.name = "graph-editor", .migrations = migrations::kEditor}};
  static constexpr bool kIsAuthored = true;

  using Action =
      std::variant<PaintTile, ResizeMap, ChangeLevelSettings, RecordWin, NewLevel, ImportLevel>;

  static Result<> apply(EditorState& state, const Action& action, ActionEffects& effects) {
    const auto* const paint = std::get_if<PaintTile>(&action);
    if (paint != nullptr && paint->continues) effects.step = host::UndoGrouping::Continued;
    if (std::holds_alternative<RecordWin>(action)) effects.step = host::UndoGrouping::Skipped;
    const host::Overloaded handler{
        [&](const auto& change) { return edit_level(state.level, change); },
        [&](const PaintTile& it) { return edit_level(state.level, it, state.covered); },
        [&](const NewLevel&) { return start_editing(blank_level(), effects); },
        [&](const ImportLevel& file) { return start_editing(read_level(file.data), effects); }};
    return std::visit(handler, action);
  }

  static EditorView view(const EditorState& state, Day /*today*/) {
    const Level::Puzzle& puzzle = state.level.puzzle;
    EditorView view{.file = state.level,
                    .name = state.level.name,
                    .idea = state.level.idea,
                    .rows = rows_of(puzzle),
                    .command = puzzle.command_output / 10.0,
                    .soil = puzzle.soil_percent,
                    .pieces = puzzle.pieces,
                    .star_costs = state.level.stars};
    for (const Level::Beacon& beacon : puzzle.beacons) view.burns.push_back(beacon.burn / 10.0);
    return view;
  }

  /// Star costs do not count as progress, because the planner sets them even for a blank level.
  static bool has_progress(const EditorState& state) {
    Level level = state.level;
    level.stars.reset();
    return level != blank_level();
  }

  static Phrase summary(const EditorState& state) {
    return phrase("graph.summary.draft", {{"name", title_of(state.level)}});
  }
  static std::optional<std::string> link(const EditorState& state) {
    return level_query(state.level);
  }

  static Result<> open_link(EditorState& /*state*/, std::string_view query,
                            ActionEffects& effects) {
    return start_editing(level_from_query(query), effects);
  }

private:
  static Result<> start_editing(const Result<Level>& level, ActionEffects& effects) {
    return start_work(
        level ? Result<EditorState>({.level = *level}) : fail(with_line(level.error())), effects);
  }
};

}  // namespace gridbox::graph::editor
