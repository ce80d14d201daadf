// Boards as people paste them. The files are in `tests/fixtures/boards`.

#include <gmock/gmock.h>

#include "spill/formats/board_file.hpp"
#include "spill/game/link.hpp"
#include "spill/oracle.hpp"
#include "spill/solver/solve.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;
using testing::says;

Board usual_board() { return oracle::board_of("0120/1201/2210/0102"); }

std::string file_named(const std::string& name) { return testing::fixture("boards/" + name); }

ParsedBoard only_board(const std::string& text) {
  BoardFile file = must(read_boards(text));
  EXPECT_EQ(file.boards.size(), 1);
  return file.boards.front();
}

std::string with_crlf_and_title(const std::string& text) {
  std::string changed = "\ufeffMy favourite board\r\n\r\n";
  for (const char c : text) changed += c == '\n' ? "\r\n" : std::string(1, c);
  return changed;
}

TEST(Pasted, EachFileHoldsTheSameBoard) {
  for (const char* name : {"nested-list.json",
                           "python.txt",
                           "numpy.txt",
                           "markdown.md",
                           "hex.txt",
                           "hex.csv",
                           "r-write.csv",
                           "pandas.csv",
                           "chess-labels.txt",
                           "row-numbers.txt",
                           "column-letters.csv",
                           "double-spaced.txt",
                           "size-line.txt",
                           "size-and-start.txt",
                           "flood-permalink.txt",
                           "flood-square-id.txt",
                           "flood-android-uri.txt",
                           "flood-save.sgtp",
                           "colorfill-id.txt",
                           "gridbox-link.txt"}) {
    SCOPED_TRACE(name);
    EXPECT_EQ(only_board(file_named(name)).board, usual_board());
    EXPECT_EQ(only_board(with_crlf_and_title(file_named(name))).board, usual_board());
  }
}

TEST(Pasted, SoDoTheirRelatives) {
  for (const char* text : {
           "board = np.array([[1, 2, 3, 1], [2, 3, 1, 2],\n  [3, 3, 2, 1], [1, 2, 1, 3]], "
           "dtype=int)",
           "{\"board\": [\n[\n1,\n2,\n3,\n1\n],\n[2,3,1,2],[3,3,2,1],[1,2,1,3]]}",
           "int b[][] = {{1,2,3,1},{2,3,1,2},{3,3,2,1},{1,2,1,3}};",
           "[['r','b','g','r'],['b','g','r','b'],['g','g','b','r'],['r','b','r','g']]",
           R"(["1231", "2312", "3321", "1213"])",
           "[1 2 3 1]\n[2 3 1 2]\n[3 3 2 1]\n[1 2 1 3]",
           "[[1. 2. 3. 1.]\n [2. 3. 1. 2.]\n [3. 3. 2. 1.]\n [1. 2. 1. 3.]]",
           "|1|2|3|1|\n|:-:|-|-|-|\n|2|3|1|2|\n|3|3|2|1|\n|1|2|1|3|",
           "+-+-+-+-+\n|1|2|3|1|\n+-+-+-+-+\n|2|3|1|2|\n|3|3|2|1|\n|1|2|1|3|\n+-+-+-+-+",
           "#F00 #00f #0f0 #ff0000 # top\n#00f #0f0 #f00 #00f\n#0f0 #0f0 #00f #f00\n#f00 #00f #f00 "
           "#0f0",
           "#100\n1231\n2312\n3321\n1213 #bad",
           "1: 1231\n2: 2312\n3: 3321\n4: 1213",
           "4 R B G R\n3 B G R B\n2 G G B R\n1 R B R G\n  a b c d",
           "   0  1  2  3\n0  1  2  3  1\n1  2  3  1  2\n2  3  3  2  1\n3  1  2  1  3",
           "row,1,2,3,4\n1,1,2,3,1\n2,2,3,1,2\n3,3,3,2,1\n4,1,2,1,3",
           "1 2 3 1\n\n2 3 1 2\n\n3 3 2 1\n\n1 2 1 3",
           "4 4\n1231\n2312\n3321\n1213",
           "4\n1 2 3 1 2 3 1 2 3 3 2 1 1 2 1 3",
           "Level 3 (very hard)\n1231\n2312\n3321\n1213",
           "https://example.org/flood.html#4x4%3A0120120122100102%2C9",
       }) {
    SCOPED_TRACE(text);
    EXPECT_EQ(only_board(text).board, usual_board());
  }
}

TEST(Pasted, TheOthersHaveTheirOwnLengths) {
  EXPECT_EQ(solve(only_board(file_named("hex-last-column.csv")).board).length(), 4);
  const Board inner = only_board(file_named("size-and-inner-start.txt")).board;
  EXPECT_EQ(inner.start_cell(), 9);
  EXPECT_EQ(solve(inner).length(), 4);
  const Board colorful = only_board(file_named("fifty-colours.txt")).board;
  EXPECT_TRUE(
      oracle::is_solved(oracle::after(colorful, solve(colorful, {.work_limit = 1'000'000}).moves)));
  EXPECT_EQ(only_board(";ColorFill;4;4;3;-4;1231231233211213;0;1;").board.start,
            StartPosition::BottomRight);
  EXPECT_EQ(only_board("3 2 2\n1 2 2\n2 1 1").board, oracle::board_of("011/100"));
}

TEST(Pasted, ALinkWithASeedDealsItsBoard) {
  const GameSetup setup{.options = {.shape = {6, 5, 4, StartPosition::Center}}, .seed = 7};
  const ParsedBoard read = only_board("Try this: https://example.org/#/spill?" + to_query(setup));
  std::string cells;
  for (const Color cell : read.board.cells) cells += read.tokens[cell];
  EXPECT_EQ(cells, to_digits(setup.board().cells));
  EXPECT_EQ(read.board.start, StartPosition::Center);
}

TEST(Pasted, WhatWasSkippedIsSaid) {
  for (const char* name : {"r-write.csv", "pandas.csv", "chess-labels.txt", "row-numbers.txt",
                           "column-letters.csv", "double-spaced.txt"}) {
    EXPECT_THAT(must(read_boards(file_named(name))).notes, Contains(says(HasSubstr("skipped"))))
        << name;
  }
}

TEST(Pasted, WhatCannotBeKnownIsRefused) {
  EXPECT_THAT(refusal(read_boards(file_named("flood-seed.txt"))), HasSubstr("copy the game ID"));
  const std::string either = "1 1 2 3 1\n2 2 3 1 2\n3 3 3 2 1\n4 1 2 1 3";
  EXPECT_THAT(refusal(read_boards(either)), HasSubstr("could be labels or squares"));
  EXPECT_EQ(must(read_boards(either, BoardFormat::Grid)).boards.front().board.width, 5);
  EXPECT_THAT(refusal(read_boards("1,2,3\n,,\n2,3,1\n3,3,2")), HasSubstr("a blank line in it"));
  EXPECT_THAT(refusal(read_boards(",a,b,c,d\n1,1,2,3,1\n2,2,3,1,2\n\n3,3,3,2,1\n4,1,2,1,3")),
              HasSubstr("a blank line in it"));
  EXPECT_THAT(refusal(read_boards("3x3:011212200,NaN\n2x2:0110,3")),
              HasSubstr("1: “3x3:011212200,NaN” is not a game ID"));
  EXPECT_THAT(refusal(read_boards("[[1 2 ... 1]\n [2 3 ... 2]]")), HasSubstr("not a colour"));
  EXPECT_THAT(refusal(read_boards("3 3\n3 0\n1 2 3\n1 2 3\n3 2 1")),
              HasSubstr("starting square is not on the board"));
}

/// The fewest moves for each board of a file.
std::vector<int> lengths_of(const std::string& text) {
  const BoardFile file = must(read_boards(text));
  std::vector<int> lengths;
  lengths.reserve(file.boards.size());
  for (const ParsedBoard& read : file.boards) lengths.push_back(solve(read.board).length());
  return lengths;
}

TEST(Pasted, AnEmptyCellIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {file_named("empty-cells.csv"), "1: Square 2"},
      {"\t1\t2\n1\t2\t\n\t2\t1", "1: Square 1"},
      {"1;2;\n;2;1", "1: Square 3"},
      {",,1,2,3,\n,,2,\"\",1,\n,,3, ,2,", "2: Square 2"},
      {"2,,2,3\n2,,3,1\n3,,1,2", "1: Square 2"},
      {"|1|2|3|\n|-|-|-|\n|2| |1|", "3: Square 2"},
      {"[[3,,2,3],[2,3,,1]]", "1: Square 2"},
      {",0,1,2\n0,5,6,7\n1,6,,5\n2,7,5,6", "3: Square 2"},
      {"3,r,,b\n2,g,b,r\n1,b,r,r\n,a,b,c", "1: Square 2"},
      {"2 3 3\n1,2,3\n3,,1\n2", "3: Square 2"},
  };
  for (const auto& [text, cell] : cases) {
    EXPECT_EQ(refusal(read_boards(text)),
              cell + " of this row is empty. Give every square a colour.")
        << text;
  }
  EXPECT_THAT(refusal(read_boards("1,2,,2,1", BoardFormat::Lines)), HasSubstr("Square 3"));
}

TEST(Pasted, MarginsAndIndentationAreNotEmptyCells) {
  for (const char* text : {
           ",,1,2,3,1,,\n,,2,3,1,2,,\n,,3,3,2,1,,\n,,1,2,1,3,,",
           "1\t2\t3\t1\n\t2\t3\t1\t2\n\t3\t3\t2\t1\n\t1\t2\t1\t3",
           "1,2,3,1,\n2,3,1,2,\n3,3,2,1,\n1,2,1,3",
           "1\t\t2\t\t3\t\t1\n2\t\t3\t\t1\t\t2\n3\t\t3\t\t2\t\t1\n1\t\t2\t\t1\t\t3",
       }) {
    EXPECT_EQ(only_board(text).board, usual_board()) << text;
  }
}

TEST(Pasted, ATitleAsLongAsARowIsSkippedWithANote) {
  for (const auto& [name, length] : {std::pair{"title-as-row.txt", 9}, {"heading-as-row.csv", 3}}) {
    const std::string text = file_named(name);
    EXPECT_EQ(lengths_of(text), std::vector{length});
    EXPECT_THAT(must(read_boards(text)).notes,
                Contains(says(HasSubstr("as a title. If it is a row of squares, choose"))));
    EXPECT_EQ(must(read_boards(text, BoardFormat::Grid)).boards.front().board.height,
              only_board(text).board.height + 1);
  }
  for (const char* text : {
           "Day1\n1231\n2312\n3321\n1213",
           "EASY\n1231\n2312\n3321\n1213",
           "Grid\nRBGR\nBGRB\nGGBR\nRBRG",
           "test\nrbgr\nbgrb\nggbr\nrbrg",
           "Quiz\n🟥🟦🟩🟥\n🟦🟩🟥🟦\n🟩🟩🟦🟥\n🟥🟦🟥🟩",
           "left,middle,inner,right\nrot,blau,gelb,rot\nblau,gelb,rot,blau\ngelb,gelb,blau,rot\n"
           "rot,blau,rot,gelb",
           "the best one yet\nxx yy zz xx\nyy zz xx yy\nzz zz yy xx\nxx yy xx zz",
       }) {
    EXPECT_EQ(only_board(text).board, usual_board()) << text;
  }
}

TEST(Pasted, EachBoardMayHaveATitleOrAHeader) {
  const std::string large = "1231\n2312\n3321\n1213\n";
  const std::string small = "011\n212\n200\n";
  const std::vector<std::string> texts{
      file_named("heading-on-each.txt"),
      file_named("header-on-each.txt"),
      "Board 1\n" + large + "\nBoard 2\n" + small,
      "Board 1\n=======\n\n" + large + "\nBoard 2\n=======\n\n" + small,
      "Hard\n" + large + "Fun\n" + small,
      large + "\nAn easier one\n" + small,
      "4 4\n" + large + "3 3\n" + small,
      "4\n" + large + "\n3\n" + small,
      std::string("First\n4 4 3\n1 2 3 1 2 3 1 2 3 3 2 1 1 2 1 3\n6\n"
                  "Second\n3 3 3\n1 2 2 3 2 3 3 1 1\n3"),
      std::string("Hard\n4x4:0120120122100102,9\nEasy\n3x3:011212200,3"),
  };
  for (const std::string& text : texts) {
    SCOPED_TRACE(text);
    EXPECT_EQ(lengths_of(text), (std::vector{6, 3}));
  }
  EXPECT_EQ(lengths_of("Easy\n" + large + "Hard\n" + large), (std::vector{6, 6}));
  EXPECT_EQ(lengths_of("3 3 3\n1 2 2\n3 2 3\n3 1 1\n\n3 3 3\n1 2 2\n3 2 3\n3 1 1"),
            (std::vector{3, 3}));
  const std::string line = std::string(24, '1') + "2\n";
  const std::string three = "Day 1\n" + line + "Day 2\n" + line + "Day 3\n" + line;
  EXPECT_EQ(must(read_boards(three)).format, BoardFormat::Lines);
  EXPECT_THAT(must(read_boards(three)).notes,
              Contains(says(HasSubstr("Line 3 (“Day 2”) and 1 later line look like titles"))));
}

TEST(Pasted, AFaultInALaterBoardIsNotTakenForATitle) {
  EXPECT_THAT(refusal(read_boards("Level 1\n1231\n2312\noops!\n3321\n1213")),
              HasSubstr("4: This row has 5 squares"));
  EXPECT_THAT(refusal(read_boards("Mine\n2x2:0110,3\n3x3;011212200,3\n2x2:0110,3")),
              HasSubstr("3: “3x3;011212200,3” is not a game ID"));
  EXPECT_THAT(refusal(read_boards("2 2 2\n1 2\n2 1\n\n2 4 2\n1 2 1 2\n2 1 2")),
              HasSubstr("5: This line says the board has 8 squares, but the text below has 7."));
}

TEST(Pasted, AColorFillGameUnderWaySaysThatItsMovesWereSkipped) {
  EXPECT_THAT(must(read_boards(";ColorFill;4;4;3;-1;1231231233211213;2;123;")).notes,
              Contains(says(HasSubstr("The saved moves were skipped"))));
  EXPECT_THAT(must(read_boards(file_named("colorfill-id.txt"))).notes, ::testing::IsEmpty());
}

TEST(Pasted, NoRowOfAGeneratedFileIsTakenForATitle) {
  Random random(6);
  for (int i = 0; i < 300; ++i) {
    const int side = 5 + random.below(4);
    const int colors = 2 + random.below(35);
    std::string text;
    for (int board = 0; board < 3; ++board) {
      text += write_board(oracle::random_board(random, side, side, colors), BoardFormat::Grid);
      text += "\n\n";
    }
    ASSERT_THAT(must(read_boards(text)).notes, ::testing::IsEmpty()) << text;
  }
}

TEST(Pasted, SmallBoardsInManyColoursAreNotTakenForTitlesOrHeaders) {
  EXPECT_EQ(lengths_of("1 38 2\n39 4 5\n\nd19\nxyz\n\n7 38 2\n39 4 5").size(), 3);
  EXPECT_EQ(lengths_of("12\n21\n\nghi\njkl\n\n1234\n4321").size(), 3);
  EXPECT_EQ(lengths_of("3 4 40\n1 2 3\n\nabc\ndef\n\n7 38 2\n39 4 5\n\n40 38 2\n9 4 5").size(), 4);
}

TEST(Pasted, ARandomBoardIsNeverTakenForLabels) {
  Random random(5);
  for (int i = 0; i < 3000; ++i) {
    const int side = 2 + random.below(5);
    const Board board = oracle::random_board(random, side, side, 2 + random.below(5));
    const std::string header = write_board(board, BoardFormat::Header);
    const Result<BoardFile> file = read_boards(header.substr(header.find('\n') + 1));
    if (!file || file->format == BoardFormat::Header) {
      continue;
    }  // Each says that it has two readings.
    ASSERT_EQ(file->boards.front().board.size(), board.size()) << header;
  }
}

TEST(Pasted, SixtyFourColoursAreWrittenAndRead) {
  Board board{.width = 8, .height = 8, .cells = {}};
  for (Color color = 0; color < kMaxColors; ++color) board.cells.push_back(color);
  for (const BoardFormat format : {BoardFormat::Grid, BoardFormat::Header, BoardFormat::Lines}) {
    EXPECT_EQ(must(read_boards(write_board(board, format), format)).boards.front().board, board);
  }
  EXPECT_EQ(solve(board).lower_bound, kMaxColors - 1);
}

}  // namespace
}  // namespace gridbox::spill
