#pragma once

#include <optional>

#include "host/game.hpp"
#include "spill/formats/recolor.hpp"
#include "spill/game/json.hpp"
#include "spill/migrations/migrations.hpp"

namespace gridbox::spill {

/// A custom board that is being edited, with its optional move limit.
struct BoardDraft {
  Board board = blank(14, 14);  ///< The original Flood-It has this size.
  std::optional<int> limit = std::nullopt;

  [[nodiscard]] static Board blank(int width, int height);

  bool operator==(const BoardDraft&) const = default;
};
BOOST_DESCRIBE_STRUCT(BoardDraft, (), (board, limit))
void validate(const BoardDraft& draft, Validator& validator);

/// Returns an error if a board's size, number of colours or start cell is not one that the game
/// allows.
[[nodiscard]] Result<> check_playable_size(const Board& board);

constexpr const auto& names_of(TypeTag<BoardFormat> /*tag*/) { return kFormatNames; }
BOOST_DESCRIBE_STRUCT(NamedPaint, (), (name, css))

namespace editor {

/// The editor's saved state.
struct EditorState {
  BoardDraft draft;

  bool operator==(const EditorState&) const = default;
};
BOOST_DESCRIBE_STRUCT(EditorState, (), (draft))

/// Sets the colour of one cell.
struct PaintCell {
  int cell = 0;
  Color color = 0;
  bool continues = false;  ///< Whether this continues a stroke, and so is undone together with it.
};
BOOST_DESCRIBE_STRUCT(PaintCell, (), (cell, color, continues))

/// A custom board's size, start position and move limit.
struct BoardSettings {
  int width = 0;
  int height = 0;
  StartPosition start = StartPosition::TopLeft;
  std::optional<int> limit = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(BoardSettings, (), (width, height, start, limit))
void validate(const BoardSettings& settings, Validator& validator);

/// Changes the board's settings. Resizing adds or removes columns on the right and rows at the
/// bottom.
struct ChangeBoardSettings : BoardSettings {};
BOOST_DESCRIBE_STRUCT(ChangeBoardSettings, (BoardSettings), ())

struct ClearBoard {};

/// Parses a file of boards, so that the player can choose one to import.
struct ReadBoardFile {
  std::optional<BoardFormat> format = std::nullopt;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ReadBoardFile, (), (format))

/// What a parsed file contains, and the parser's notes about it.
struct BoardFileSummary {
  int boards = 0;
  BoardFormat format = BoardFormat::Grid;
  std::vector<Phrase> notes;
};
BOOST_DESCRIBE_STRUCT(BoardFileSummary, (), (boards, format, notes))

/// Asks how a board of the last parsed file would look in these paints.
struct PreviewImport {
  std::uint32_t index = 0;
  std::vector<NamedPaint> paints;
};
BOOST_DESCRIBE_STRUCT(PreviewImport, (), (index, paints))

/// Replaces the board being edited with a board of the last parsed file.
struct ImportBoard : PreviewImport {};
BOOST_DESCRIBE_STRUCT(ImportBoard, (PreviewImport), ())

/// Everything that the editor screen displays.
struct EditorView : BoardSettings {
  std::string data;                                ///< The board, as packed `CellDisplay` values.
  std::optional<std::string> link = std::nullopt;  ///< Empty while the board is all one colour.
  int colors = kMaxDealColors;
  std::array<int, 2> side_range = {kMinDealSide, kMaxDealSide};
  std::array<int, 2> limit_range = {1, kMaxMoves};
};
BOOST_DESCRIBE_STRUCT(EditorView, (BoardSettings), (link, colors, side_range, limit_range))

/// The board editor, in the form that `Host` runs.
class BoardEditor : public host::GameBase<EditorState> {
public:
  static constexpr std::array kRecords{
      host::Record{.name = "spill-editor", .migrations = migrations::kEditor}};
  static constexpr std::size_t kUndoDepth = 2000;
  static constexpr bool kIsAuthored = true;

  using Action = std::variant<PaintCell, ChangeBoardSettings, ClearBoard, ImportBoard>;
  using Queries = mp11::mp_list<ReadBoardFile, PreviewImport>;

  Result<> apply(EditorState& state, const Action& action, ActionEffects& effects) const;

  static EditorView view(const EditorState& state, Day today);
  Result<BoardFileSummary> answer(const EditorState& state, const ReadBoardFile& read);
  [[nodiscard]] Result<EditorView> answer(const EditorState& state,
                                          const PreviewImport& preview) const;

  static bool has_progress(const EditorState& state) { return link(state).has_value(); }
  static Phrase summary(const EditorState& state);

  static std::optional<std::string> link(const EditorState& state);
  static Result<> open_link(EditorState& state, std::string_view query, ActionEffects& effects);

private:
  [[nodiscard]] Result<EditorState> board_of_file(const PreviewImport& choice) const;

  std::vector<ParsedBoard> boards_;  ///< The boards of the last parsed file.
};

}  // namespace editor
}  // namespace gridbox::spill
