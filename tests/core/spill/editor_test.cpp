#include <gmock/gmock.h>

#include "hosted.hpp"
#include "spill/app/board_editor.hpp"
#include "spill/formats/board_file.hpp"
#include "spill/formats/recolor.hpp"
#include "spill/game/link.hpp"
#include "spill/oracle.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

ParsedBoard first_board(std::string_view text) {
  return testing::must(read_boards(text)).boards.front();
}

using Editor = host::Host<editor::BoardEditor>;

TEST(BoardEditor, AStrokeIsOneStepToUndo) {
  Editor board;
  testing::must(board.handle(editor::PaintCell{0, 1, false}));
  const BoardDraft after_tap = board.state().draft;
  // A stroke that starts where it changes nothing.
  testing::must(board.handle(editor::PaintCell{0, 1, false}));
  for (const int cell : {1, 2, 3}) testing::must(board.handle(editor::PaintCell{cell, 1, true}));
  const BoardDraft after_stroke = board.state().draft;

  testing::must(board.handle(host::Undo{}));
  EXPECT_EQ(board.state().draft, after_tap);
  testing::must(board.handle(host::Redo{}));
  EXPECT_EQ(board.state().draft, after_stroke);
  EXPECT_FALSE(board.handle(editor::PaintCell{196, 1, false}));
}

TEST(BoardEditor, ResizingKeepsTheTopLeft) {
  Editor board({{.board = oracle::board_of("123/456")}});
  testing::must(board.handle(editor::ChangeBoardSettings{{2, 3, StartPosition::Center, 9}}));
  EXPECT_EQ(board.state().draft,
            (BoardDraft{oracle::board_of("12/45/00", StartPosition::Center), 9}));
  EXPECT_FALSE(board.handle(editor::ChangeBoardSettings{{41, 3, StartPosition::Center, 9}}));
}

TEST(BoardEditor, AnImportALinkAndClearSetTheBoardAside) {
  Editor board({{.board = oracle::board_of("123/456")}});
  testing::must(board.handle(editor::ReadBoardFile{BoardFormat::Grid, "012"}));
  EXPECT_THAT(testing::refusal(board.handle(editor::ImportBoard{})), ::testing::HasSubstr("3×1"));
  testing::must(board.handle(editor::ReadBoardFile{BoardFormat::Grid, "01\n10"}));
  testing::must(board.handle(editor::ImportBoard{}));
  testing::must(board.handle(host::OpenLink{"size=4x4&colors=3&seed=1&level=zen&start=center"}));
  testing::must(board.handle(editor::ClearBoard{}));
  EXPECT_THAT(
      board.handle(host::GetView{}).aside,
      ::testing::ElementsAre(testing::says("Your 4×4 board"), testing::says("Your 2×2 board"),
                             testing::says("Your 3×2 board")));
}

TEST(BoardEditor, Version1OpensWhole) {
  Editor board = testing::must(
      testing::loaded<editor::BoardEditor>(testing::fixture("saves/spill-editor-v1.json")));
  EXPECT_EQ(board.state().draft,
            (BoardDraft{oracle::board_of("011/212/209", StartPosition::Center), 3}));
  testing::must(board.handle(host::Undo{}));
  EXPECT_EQ(board.state().draft.board, oracle::board_of("011/212/200", StartPosition::Center));
}

TEST(ImportBoard, TokensGetThePaintsThatTheyName) {
  const std::vector<NamedPaint> names{
      {"red", "#ff3b5c"},    {"yellow", "#ffd21f"}, {"blue", "#1fa2ff"}, {"green", "#2fd566"},
      {"purple", "#9b4dff"}, {"orange", "#ff8a1f"}, {"pink", "#ffa3e0"}, {"aqua", "#8af5f0"}};
  const auto painted = [&names](std::string_view text) {
    return to_digits(recolor(first_board(text), names).cells);
  };
  EXPECT_EQ(painted("Green,blue\nmauve,RED"), "3210");
  EXPECT_EQ(painted("GB\nRG"), "3203");
  EXPECT_EQ(painted("bc\nab"), "1201");
  EXPECT_EQ(painted("10 2\n1 2"), "2101");
  EXPECT_EQ(painted("3x2:012345,9"), "013254");  // Flood's own order.
  EXPECT_EQ(painted("🟦🟥\n🟩🟦"), "2032");
  EXPECT_EQ(painted("R G B\nY C M").substr(0, 5), "03217");
  EXPECT_EQ(painted("cyan #0000ff\n#0000ff cyan"), "7227");
}

TEST(OwnBoard, ItsLinkCarriesItsCellsAndACutIsRefused) {
  const GameSetup setup = custom_setup(oracle::board_of("019/212", StartPosition::Center), 4);
  std::string link = to_query(setup);
  EXPECT_EQ(link, "size=3x2&colors=10&cells=019212&limit=4&level=normal&start=center");
  EXPECT_EQ(testing::must(from_query(link)), setup);
  for (link.pop_back(); !link.empty(); link.pop_back()) ASSERT_FALSE(from_query(link)) << link;

  const auto with = [&](const std::string& pair) {
    return testing::refusal(from_query(pair + "&" + to_query(setup)));
  };
  EXPECT_EQ(with("cells=01921"), "The board needs 6 squares, but it has 5.");
  EXPECT_EQ(with("cells=111111"), "The board is all one colour already.");
  EXPECT_EQ(with("colors=9"), "The board has more colours than it says it has.");
}

TEST(Writer, EachFormatReadsBack) {
  Random random(8);
  for (int i = 0; i < 200; ++i) {
    const BoardFormat format = kFormatNames.values()[i % 4];
    const int width = i < 8 ? 25 : 2 + random.below(12);
    const int height = format == BoardFormat::Lines || i < 8 ? width : 2 + random.below(12);
    const Board board = oracle::random_board(random, width, height, 2 + random.below(35));
    const ParsedBoard read =
        testing::must(read_boards(write_board(board, format, 7), format)).boards.at(0);
    ASSERT_EQ(read.board.width, board.width) << i;
    std::string digits;
    for (const Color cell : read.board.cells) digits += read.tokens[cell];
    ASSERT_THAT(digits, ::testing::StrCaseEq(to_digits(board.cells))) << i;
  }
}

TEST(MoveList, IsReadApartOrRunTogether) {
  const ParsedBoard digits = first_board("3x3:011212200,3");
  for (const char* text : {"1 2 0", "120", "1,2,0", R"(["1","2","0"])"}) {
    EXPECT_EQ(testing::must(read_moves(text, digits)), (Moves{1, 2, 0})) << text;
  }
  EXPECT_EQ(testing::must(read_moves("BLUE red", first_board("red blue\nblue red"))),
            (Moves{1, 0}));
  EXPECT_EQ(testing::refusal(read_moves("1 7", digits)),
            R"(move 2, "7", is not a colour of the board)");
}

}  // namespace
}  // namespace gridbox::spill
