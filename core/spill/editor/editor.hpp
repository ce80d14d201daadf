#pragma once

#include <optional>

#include "host/contents.hpp"
#include "spill/editor/paints.hpp"
#include "spill/json.hpp"

namespace gridbox::spill {

/// A board of the player's own, within the sizes and colours that the game shows.
struct Draft {
  Board board = blank(14, 14);  ///< As in the original Flood-It.
  std::optional<int> limit = std::nullopt;

  [[nodiscard]] static Board blank(int width, int height);

  bool operator==(const Draft&) const = default;
};
BOOST_DESCRIBE_STRUCT(Draft, (), (board, limit))
void limit(const Draft& draft, Limits& limits);

/// Refuses a board that is too large, too small or too colourful for the game.
[[nodiscard]] Result<> check_playable_size(const Board& board);

BOOST_DESCRIBE_STRUCT(NamedPaint, (), (name, css))

namespace editor {

struct Easel {
  Draft draft;

  bool operator==(const Easel&) const = default;
};
BOOST_DESCRIBE_STRUCT(Easel, (), (draft))

struct Paint {
  int cell = 0;
  Color color = 0;
  bool continues = false;  ///< Whether it is undone together with the rest of its stroke.
};
BOOST_DESCRIBE_STRUCT(Paint, (), (cell, color, continues))

/// All of a draft but its cells.
struct Outline {
  int width = 0;
  int height = 0;
  Start start = Start::TopLeft;
  std::optional<int> limit = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(Outline, (), (width, height, start, limit))
void limit(const Outline& outline, Limits& limits);

/// Adds or removes columns on the right, and rows at the bottom.
struct SetUp : Outline {};
BOOST_DESCRIBE_STRUCT(SetUp, (Outline), ())

struct Clear {};

/// Reads a file of boards, for the player to choose from.
struct Read {
  std::optional<Format> format = std::nullopt;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(Read, (), (format))

struct FileSummary {
  int boards = 0;
  Format format = Format::Grid;
  std::vector<std::string> notes;
};
BOOST_DESCRIBE_STRUCT(FileSummary, (), (boards, format, notes))

/// A board of the file last read, in these paints.
struct Preview {
  std::uint32_t index = 0;
  std::vector<NamedPaint> paints;
};
BOOST_DESCRIBE_STRUCT(Preview, (), (index, paints))

struct Import : Preview {};
BOOST_DESCRIBE_STRUCT(Import, (Preview), ())

struct DraftView : Outline {
  std::string data;                                ///< The tiles.
  std::optional<std::string> link = std::nullopt;  ///< None while the board is all one colour.
  int colors = kMaxDealColors;
  std::array<int, 2> side_range = {kMinDealSide, kMaxDealSide};
  std::array<int, 2> limit_range = {1, kMaxMoves};
};
BOOST_DESCRIBE_STRUCT(DraftView, (Outline), (link, colors, side_range, limit_range))

/// The board editor, as the host runs it.
class BoardEditor : public host::Defaults<Easel> {
public:
  static constexpr std::array kRecords{
      host::Record{.name = "spill-editor", .version = 2, .title = "Color Spill, editor"}};
  static constexpr std::size_t kUndoDepth = 2000;
  static constexpr bool kIsAuthored = true;

  using Action = std::variant<Paint, SetUp, Clear, Import>;
  using Queries = mp11::mp_list<Read, Preview>;

  Result<> apply(Easel& easel, const Action& action, Turn& turn) const;

  static DraftView view(const Easel& easel, Day today);
  Result<FileSummary> answer(const Easel& easel, const Read& read);
  [[nodiscard]] Result<DraftView> answer(const Easel& easel, const Preview& preview) const;

  static bool has_progress(const Easel& easel) { return link(easel).has_value(); }
  static std::string summary(const Easel& easel);

  static std::optional<std::string> link(const Easel& easel);
  static Result<> open_link(Easel& easel, std::string_view query, Turn& turn);
  static void migrate(Json& envelope, int /*version*/) {
    host::move_before_to_undo(envelope, "draft");
  }

private:
  [[nodiscard]] Result<Easel> board_of_file(const Preview& choice) const;

  std::vector<FileBoard> boards_;  ///< Of the file last read.
};

}  // namespace editor
}  // namespace gridbox::spill
