#include <gmock/gmock.h>

#include "hosted.hpp"
#include "scene.hpp"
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
  EXPECT_THAT(refusal(read_picture({.width = 1, .height = 40, .pixels = pixels})),
              HasSubstr("No board"));
  EXPECT_THAT(refusal(read_picture({.width = 40, .height = 1, .pixels = pixels})),
              HasSubstr("No board"));
}

/// `bench/pictures_bench.cpp` reads thousands more.
TEST(Screenshots, NearlyAllStylesAreReadExactlyAndNoMistakeIsSure) {
  int right = 0;
  int sure = 0;
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<Reading> reading = read_picture(shot.picture);
    if (!reading) continue;
    right += reading->board == shot.board ? 1 : 0;
    sure += reading->is_sure() ? 1 : 0;
    EXPECT_TRUE(reading->board == shot.board || !reading->is_sure()) << seed << ": " << shot.style;
  }
  EXPECT_GE(right, 294);
  EXPECT_GE(sure, 270);
}

TEST(Screenshots, MisleadingBoardsAreReadExactly) {
  // A colour only in the last columns, dark discs on black, and numbers that cut tiles in four.
  for (const std::uint32_t seed : {62776, 122851, 70164, 141755}) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<Reading> reading = read_picture(shot.picture);
    EXPECT_TRUE(reading && reading->board == shot.board) << seed << ": " << shot.style;
  }
}

TEST(Screenshots, AnEdgeThatMayBeWrongIsInDoubt) {
  // An island in a flood, a palette like one more row, a flood that hides the rows' spacing, a
  // column that is read twice, and three floods that go on past a square part of the board.
  for (const std::uint32_t seed : {61885, 71776, 101154, 170429, 170479, 170696, 171147}) {
    const Screenshot shot = paint_screenshot(seed);
    const Result<Reading> reading = read_picture(shot.picture);
    EXPECT_TRUE(reading && (reading->board == shot.board || !reading->is_sure()))
        << seed << ": " << shot.style;
  }
}

TEST(Screenshots, AnIconBesideAWonBoardIsNotSure) {
  const Result<Reading> reading =
      read_picture(paint_screenshot(171374, /*has_board=*/false).picture);
  EXPECT_TRUE(!reading || !reading->is_sure());
}

TEST(Screenshots, ABoardThatIsWonIsNoBoard) {
  for (std::uint32_t seed = 0; seed < 15; ++seed) {
    const Screenshot shot = paint_screenshot(seed, /*has_board=*/false);
    EXPECT_THAT(refusal(read_picture(shot.picture)), HasSubstr("No board"))
        << seed << ": " << shot.style;
  }
}

TEST(Screenshot, ThePixelsMustFitTheSizeAndTheLimit) {
  EXPECT_THAT(refusal(Image::from_rgba(2, 2, "abc")), HasSubstr("do not fill"));
  EXPECT_THAT(refusal(Image::from_rgba(60'000, 60'000, "")), HasSubstr("25 million pixels"));
}

TEST(Colors, GetEverydayNamesThatDiffer) {
  EXPECT_THAT(name_colors(std::array{Rgb::of(0xf5002d), Rgb::of(0xff4066), Rgb::of(0xff75a3),
                                     Rgb::of(0x1f1f1f), Rgb::of(0x8000b3)}),
              ElementsAre("red", "light red", "pink", "black", "purple"));
}

TEST(Colors, AreCalledWhatPeopleCallThem) {
  EXPECT_THAT(name_colors(std::array{Rgb::of(0xff0000), Rgb::of(0xa52a2a), Rgb::of(0x780e68),
                                     Rgb::of(0xfd02fd), Rgb::of(0x009788), Rgb::of(0xffdead)}),
              ElementsAre("red", "dark red", "purple", "pink", "teal", "beige"));
  EXPECT_THAT(name_colors(std::array{Rgb::of(0xd9f4e0), Rgb::of(0xffffff), Rgb::of(0xe0e0e0)}),
              ElementsAre("green", "white", "grey"));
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
  const Scene scene;
  for (const auto [red, green, blue] : scene.picture.pixels) {
    rgba += {static_cast<char>(red), static_cast<char>(green), static_cast<char>(blue), '\xff'};
  }
  send(solver_screen::ReadImage{scene.picture.width, scene.picture.height, rgba});
  EXPECT_EQ(job().paints[0].css, to_hex(Scene::kPalette[scene.board.cells[0]]));
  EXPECT_EQ(std::ssize(steps()), solve(scene.board).length());

  Board changed = scene.board;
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
