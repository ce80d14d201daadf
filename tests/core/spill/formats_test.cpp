#include <gmock/gmock.h>

#include "spill/formats/board_file.hpp"
#include "spill/oracle.hpp"
#include "support.hpp"

namespace gridbox::spill {
namespace {

using oracle::board_of;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;
using testing::says;

std::string times(int count, const std::string& text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

std::string sixty_five_numbers() {
  std::string row;
  for (int number = 0; number < 65; ++number) row += std::to_string(number) + " ";
  return row;
}

/// "format boards×width×height".
std::string summary(const std::string& text, std::optional<BoardFormat> format = std::nullopt) {
  const BoardFile file = must(read_boards(text, format));
  const Board& last = file.boards.back().board;
  return std::string(kFormatNames.of(file.format)) + " " + std::to_string(file.boards.size()) +
         "×" + std::to_string(last.width) + "×" + std::to_string(last.height);
}

TEST(Formats, EverySpellingOfOneBoardReadsAlike) {
  for (const char* text : {
           "0112\n2120\n2001",
           "\ufeffabbc\r\nCBCA\r\ncaab\r\n\r\n",
           "1 2 2 3\n3  2 3 1\n 3 1 1 2 ",
           "1,2,2,3,\n3,2,3,1,\n3,1,1,2,\n,,,,",
           "\"1\";\"2\";\"2\";\"3\"\n3;2;3;1\n3;1;1;2",
           "red\tlight blue\tLight Blue\tgreen\ngreen\tlight "
           "blue\tgreen\tred\nGREEN\tred\tred\tlight blue",
           "🟥🟦🟦🟩\n🟩🟦🟩🟥\n🟩🟥🟥🟦",
           "```\n0 1 1.0 ２\n2 1 2 0\n2 0 0 1\n```",
           "My board\n0112\n2120\n2001",
           "Level\n-----\n\n0112 # top\n# middle\n2120\n2001",
           "Puzzle 12,,,\nA,B,C,D\n1,2,2,3\n3,2,3,1\n3,1,1,2",
           "4x3:011221202001,5",
           "Saved games\n\"4X3c3m5:011221202001,5\"",
           "# rows columns colours\n3 4 3\n1 2 2 3 3 2 3 1 3 1 1 2\n4",
           "Problem 1\n3,4,3\n\n1,2,2,3\n3,2,3,1\n3,1,1,2",
       }) {
    SCOPED_TRACE(text);
    const BoardFile file = must(read_boards(text));
    ASSERT_EQ(file.boards.size(), 1);
    EXPECT_EQ(file.boards.front().board, board_of("0112/2120/2001"));
  }
}

TEST(Formats, KeepTheFilesOwnTokensAndSayWhatWasSkipped) {
  const BoardFile file = must(read_boards("My own board\nRed blue\nred BLUE"));
  EXPECT_THAT(file.boards.front().tokens, ElementsAre("Red", "blue"));
  EXPECT_THAT(file.notes,
              ElementsAre(says(HasSubstr("Line 1 (“My own board”) looks like a title"))));
}

TEST(Formats, AreChosenAsTheContractSays) {
  const std::string line = times(5, "12345") + "\n";
  EXPECT_EQ(summary(times(3, line)), "lines 3×5×5");
  EXPECT_EQ(summary(line + "\n" + line), "grid 2×25×1");
  EXPECT_EQ(summary(times(16, "1234123412341234\n")), "grid 1×16×16");
  EXPECT_EQ(summary(times(25, times(25, "1 ") + "\n")), "grid 1×25×25");
  EXPECT_EQ(summary("12\n21\n\n\n123\n321"), "grid 2×3×2");
  EXPECT_EQ(summary("2 2 3\n1 2\n3 1"), "header 1×2×2");
  EXPECT_EQ(summary("3 3 1\n1 2 3\n3 2 1"), "grid 1×3×3");
  EXPECT_EQ(summary("1"), "grid 1×1×1");
  EXPECT_EQ(summary("1221\n", BoardFormat::Lines), "lines 1×2×2");
}

TEST(Formats, LinesTooLongForAGridSurviveBlankLinesAndSeparators) {
  EXPECT_EQ(summary(times(2, times(98, "12") + "\n\n")), "lines 2×14×14");
  EXPECT_EQ(summary(times(2, times(98, "1,2,") + "\n")), "lines 2×14×14");
}

TEST(Formats, TwoReadingsNameTheChoice) {
  const std::string square = times(25, times(5, "12345") + "\n");
  EXPECT_THAT(refusal(read_boards(square)),
              HasSubstr("Choose the format “One row on each line” or the format “One board"));
  EXPECT_EQ(summary(square, BoardFormat::Grid), "grid 1×25×25");
  EXPECT_EQ(summary(square, BoardFormat::Lines), "lines 25×5×5");
  EXPECT_THAT(must(read_boards("2 3 3\n1 2 3\n3 2 1")).notes,
              ElementsAre(says(HasSubstr("choose the format “One row on each line”"))));
}

TEST(Formats, TheCallerNamesTheFormatOption) {
  EXPECT_THAT(refusal(read_boards(times(25, times(25, "1") + "\n"), std::nullopt, "--format")),
              HasSubstr("Choose --format grid or --format lines"));
}

TEST(Formats, AByteThatIsNotUtf8IsRefusedOnlyWhereItCouldChangeTheBoard) {
  for (const char* const text : {"a b\n\xe9 \xe8\n", "ab\n\xe9\xe8\n",
                                 "1 2 3\n1\xa0"
                                 "2 3\n3 2 1\n"}) {
    EXPECT_THAT(refusal(read_boards(text)),
                ::testing::AllOf(::testing::StartsWith("2: "), HasSubstr("UTF-8")));
  }
  EXPECT_EQ(summary("Caf\xe9 level\n12 # d\xe9j\xe0 vu\n21\n"), summary("12\n21\n"));
}

TEST(Formats, ARowInColoursOfItsOwnIsNotATitle) {
  EXPECT_EQ(summary("abcdef\n012345\n012345"), "grid 1×6×3");
  EXPECT_EQ(summary("red red\nblue green\ngreen blue"), "grid 1×2×3");
  EXPECT_EQ(summary("ab\nba\n\n123\n321"), "grid 2×3×2");
  EXPECT_EQ(summary("My boards\nab\nba\n\n123\n321"), "grid 2×3×2");
}

TEST(Formats, ErrorsNameTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"# nothing\n\n", "There is no board"},
      {"123\n12\n123", "2: This row has 2 squares, but it needs 3."},
      {"12\n123\n123", "1: This row has 2 squares, but it needs 3."},
      {"ab\nabc\nabc", "1: This row has 2 squares"},
      {"1,2,3,1\n1,,3,1\n1,2,3,1", "2: Square 2 of this row is empty"},
      {"1,2,3\n1,NaN,3", "2: This board mixes numbers and words"},
      {"#REF!,2,3\n1,2,3", "1: “#REF!” is not a colour"},
      {"about 1,2,3\n1,2,3\n3,2,1", "1: This row has 4 squares"},
      {"red,blue,red\nred\nred,red,blue", "2: This row has 1 square,"},
      {"12\n1?", "2: “?” is not a colour"},
      {"3x3:0112,3", "1: This game ID lists 4 squares, but a board of its size has 9."},
      {"2x2:0110,3\nnonsense", "2: “nonsense” is not a game ID"},
      {"4 4 3\n1 2 3 1 2 3",
       "1: This line says the board has 16 squares, but the text below has 6."},
      {"2 2 2\n1 2 3 1", "1: This line says the board has 2 colours, but the text below has 3."},
      {times(98, "12") + "\n" + times(97, "12"), "2: This line has 194 squares"},
      {times(101, "12\n"), "1: This board is 2×101. Its width and height must be from 1 to 100"},
      {std::string(std::size_t{101} * 101, '1'), "1: This board is 101×101"},
      {sixty_five_numbers(), "one colour too many. A board can have up to 64."},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(refusal(read_boards(text)), HasSubstr(message));
  }
}

TEST(Formats, AnyTextGivesWholeBoardsOrAReason) {
  constexpr std::string_view kAlphabet = "0112233x:, ;\n\n[]|\"#a\xc3\xa9";
  Random random(4);
  for (int round = 0; round < 5000; ++round) {
    std::string text(random.below(24), ' ');
    for (char& c : text) c = kAlphabet[random.below(kAlphabet.size())];
    const auto file =
        read_boards(text, round % 2 == 0 ? std::nullopt
                                         : std::optional(kFormatNames.values()[random.below(4)]));
    if (!file) continue;
    for (const auto& [board, tokens, rgb_values, limit] : file->boards) {
      ASSERT_EQ(std::ssize(board.cells), board.size()) << text;
      ASSERT_EQ(std::ranges::max(board.cells) + 1, std::ssize(tokens)) << text;
    }
  }
}

}  // namespace
}  // namespace gridbox::spill
