#include <gmock/gmock.h>

#include "hosted.hpp"
#include "screenshot.hpp"
#include "spill/app/board_solver.hpp"
#include "spill/screenshot/recognize.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill::screenshot {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

TEST(Screenshots, APictureOnePixelThinHasNoBoard) {
  const std::vector<Rgb> pixels(40);
  EXPECT_THAT(refusal(read_board({.width = 1, .height = 40, .pixels = pixels})),
              HasSubstr("no board"));
  EXPECT_THAT(refusal(read_board({.width = 40, .height = 1, .pixels = pixels})),
              HasSubstr("no board"));
}

/// `bench/pictures_bench.cpp` reads thousands more.
TEST(Screenshots, NearlyAllStylesAreReadExactlyAndNoMistakeIsUnmarked) {
  int wrong = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<RecognizedBoard> reading = read_board(shot.picture);
    if (reading && reading->board == shot.board) continue;
    ++wrong;
    EXPECT_TRUE(!reading || !reading->doubtful.empty()) << seed << ": " << shot.style;
  }
  EXPECT_LE(wrong, 3);
}

TEST(Screenshots, MisleadingBoardsAreReadExactly) {
  // A colour only in the last columns, dark discs on black, and numbers that cut tiles in four.
  for (const std::uint32_t seed : {62776, 122851, 70164, 141755}) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<RecognizedBoard> reading = read_board(shot.picture);
    EXPECT_TRUE(reading && reading->board == shot.board) << seed << ": " << shot.style;
  }
}

TEST(Screenshots, AnEdgeThatMayBeWrongIsMarked) {
  // An island in a flood, a palette like one more row, and a flood that hides the rows' spacing.
  for (const std::uint32_t seed : {61885, 71776, 101154}) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<RecognizedBoard> reading = read_board(shot.picture);
    EXPECT_TRUE(reading && (reading->board == shot.board || !reading->doubtful.empty()))
        << seed << ": " << shot.style;
  }
}

TEST(Screenshots, ABoardThatIsWonIsNoBoard) {
  for (std::uint32_t seed = 0; seed < 15; ++seed) {
    const Screenshot shot = paint_screenshot(seed, /*has_board=*/false);
    EXPECT_THAT(refusal(read_board(shot.picture)), HasSubstr("no board"))
        << seed << ": " << shot.style;
  }
}

constexpr int kSide = 8;
constexpr int kPitch = 20;
constexpr std::array kPalette{Rgb::of(0xe02020), Rgb::of(0x2060e0), Rgb::of(0xf0e030)};

const Board& small_board() {
  static const Board board = deal({kSide, kSide, 3}, 5);
  return board;
}

/// The board fills it.
Image plain_picture() {
  Image picture{kSide * kPitch, kSide * kPitch};
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      picture.pixels.push_back(kPalette[small_board().cells[(y / kPitch * kSide) + (x / kPitch)]]);
    }
  }
  return picture;
}

void expect_board(const RecognizedBoard& reading) {
  ASSERT_EQ(reading.board.size(), small_board().size());
  for (int cell = 0; cell < small_board().size(); ++cell) {
    EXPECT_EQ(reading.palette[reading.board.cells[cell]], kPalette[small_board().cells[cell]]);
  }
}

TEST(Screenshot, ASquareThatIsCoveredIsMarked) {
  Image picture = plain_picture();
  for (int y = 3 * kPitch; y < 4 * kPitch; ++y) {
    for (int x = 2 * kPitch; x < (2 * kPitch) + 11; ++x) {
      picture.pixels[(y * picture.width) + x] = {};
    }
  }
  EXPECT_THAT(must(read_board(picture)).doubtful, ElementsAre((3 * kSide) + 2));
}

TEST(Screenshot, CornersThatAreRoughlyRightGiveTheSize) {
  expect_board(must(read_board(plain_picture(), {2, -3, 160, 161}, std::nullopt)));
  EXPECT_EQ(must(read_board(plain_picture(), {0, 0, 80, 160}, std::pair(4, 8))).board.width, 4);
  EXPECT_THAT(refusal(read_board(plain_picture(), {5, 5, 0, 90}, std::nullopt)),
              HasSubstr("apart"));
}

TEST(Screenshot, ThePixelsMustFitTheSizeAndTheLimit) {
  EXPECT_THAT(refusal(Image::from_rgba(2, 2, "abc")), HasSubstr("do not fill"));
  EXPECT_THAT(refusal(Image::from_rgba(60'000, 60'000, "")), HasSubstr("25 million pixels"));
}

TEST(Colors, GetEverydayNamesThatDiffer) {
  EXPECT_THAT(name_colors(std::array{Rgb::of(0xf5002d), Rgb::of(0xff4066), Rgb::of(0xff75a3),
                                     Rgb::of(0x1f1f1f), Rgb::of(0x8000b3)}),
              ElementsAre("dark red", "light red", "pink", "black", "purple"));
}

class Solving : public ::testing::Test {
protected:
  void send(const auto& request) {
    must(desk.handle(request));
    if (const auto question = desk.handle(host::GetView{}).question) {
      const solver_screen::ComputeAnswer compute{*question};
      must(desk.handle(solver_screen::Answer{compute, desk.handle(compute)}));
    }
  }

  solver_screen::BoardWithSolutionView job() { return must(desk.handle(host::GetView{}).job); }

  std::vector<std::string> steps() {
    std::vector<std::string> names;
    for (const int move : must(job().moves)) names.push_back(job().paints[move].name);
    return names;
  }

  host::Host<solver_screen::BoardSolver> desk = testing::started<solver_screen::BoardSolver>();
};

TEST_F(Solving, AScreenshotIsSolvedInItsOwnColoursAndAnyChangeSolvesItAgain) {
  std::string rgba;
  for (const auto [red, green, blue] : plain_picture().pixels) {
    rgba += {static_cast<char>(red), static_cast<char>(green), static_cast<char>(blue), '\xff'};
  }
  send(solver_screen::ReadImage{kSide * kPitch, kSide * kPitch, rgba});
  EXPECT_EQ(job().paints[0].css, to_hex(kPalette[small_board().cells[0]]));
  EXPECT_EQ(std::ssize(steps()), solve(small_board()).length());

  Board changed = small_board();
  changed.set_start(19);
  send(action::ShowSolution{2});
  send(solver_screen::SetStart{19});
  EXPECT_EQ(job().step, 0);
  EXPECT_EQ(std::ssize(steps()), solve(changed).length());
  send(solver_screen::CorrectCell{{63}, 0});
  changed.cells[63] = changed.cells[0];
  EXPECT_EQ(std::ssize(steps()), solve(changed).length());
}

TEST_F(Solving, TextKeepsTheColoursThatItMeans) {
  send(solver_screen::ReadText{std::nullopt, {}, "4x1:0345,3"});
  EXPECT_THAT(steps(), ElementsAre("blue", "orange", "purple"));
  send(solver_screen::ReadText{std::nullopt, {}, "🟥🟦🟩"});
  EXPECT_THAT(steps(), ElementsAre("blue", "green"));
  send(solver_screen::ReadText{std::nullopt, {}, "7 4 9"});
  EXPECT_THAT(steps(), ElementsAre("4", "9"));
}

TEST_F(Solving, ASolutionThatIsBeingFollowedIsSavedAndSetAside) {
  send(solver_screen::ReadText{std::nullopt, {}, "r g b y"});
  send(action::ShowSolution{1});
  EXPECT_EQ(must(testing::loaded<solver_screen::BoardSolver>(testing::saved(desk))).state(),
            desk.state());
  send(solver_screen::ReadText{std::nullopt, {}, "r g"});
  EXPECT_EQ(desk.aside().size(), 1);
}

}  // namespace
}  // namespace gridbox::spill::screenshot
