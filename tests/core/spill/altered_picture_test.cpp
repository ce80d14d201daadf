#include <gmock/gmock.h>

#include "common/random.hpp"
#include "scene.hpp"
#include "spill/screenshot/recognize.hpp"
#include "support.hpp"

namespace gridbox::spill::screenshot {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using testing::must;
using testing::refusal;

constexpr PixelRect kEverywhere{-10, -10, 100, 100};

void expect_sure_and_right(const Scene& scene, const ReadingOptions& options = {}) {
  const Reading reading = must(read_picture(scene.picture, options));
  EXPECT_TRUE(scene.is_read_by(reading));
  EXPECT_TRUE(reading.is_sure());
}

std::vector<Doubt> doubts_about(const Scene& scene) {
  return must(read_picture(scene.picture)).doubts;
}

std::vector<int> covered_cells(const Scene& scene) {
  std::vector<int> cells;
  for (const Doubt& doubt : doubts_about(scene)) {
    if (doubt.kind != DoubtKind::CoveredSquares) continue;
    cells.insert(cells.end(), doubt.cells.begin(), doubt.cells.end());
  }
  return cells;
}

Corners corners_around(const PixelRect& cells) {
  const auto [left, top, width, height] = Scene::pixels_of(cells);
  return Homography().corners_of({left, top}, {left + width, top + height});
}

TEST(AlteredPicture, APlainBoardIsSureAndHasItsCorners) {
  for (const BoardSize size : {BoardSize{10, 10}, {8, 7}, {10, 14}}) {
    const Scene scene(size);
    expect_sure_and_right(scene);
    const Corners found = must(read_picture(scene.picture)).outline.corners;
    const Corners truth = corners_around({0, 0, 1.0 * size.columns, 1.0 * size.rows});
    for (std::size_t i = 0; i < found.size(); ++i) EXPECT_LT((found[i] - truth[i]).length(), 1);
  }
}

TEST(AlteredPicture, ACropThroughTheEdgeSquaresLosesNoLine) {
  for (const PixelRect kept :
       {PixelRect{0.6, -1, 11, 12}, {-1, -1, 12, 10.4}, {0.3, 0.5, 9.2, 9.2}, {0, 0, 10, 10}}) {
    SCOPED_TRACE(kept.left);
    Scene scene;
    scene.crop(kept);
    expect_sure_and_right(scene);
  }
}

TEST(AlteredPicture, ASliverOfARowIsAskedAbout) {
  // The rest of this board is square, so only the sliver shows that it is cut short.
  Scene scene({10, 11});
  scene.crop({-1, -1, 12, 11.13});
  EXPECT_THAT(doubts_about(scene), ElementsAre(Doubt{DoubtKind::MissingLine, Side::Bottom}));
}

TEST(AlteredPicture, ABoardThatRunsOffThePictureIsAskedAbout) {
  Scene scene;
  scene.crop({-1, -1, 12, 9});
  EXPECT_THAT(doubts_about(scene), ElementsAre(Doubt{DoubtKind::MissingLine, Side::Bottom}));
}

TEST(AlteredPicture, APhotoIsReadAtAnyUsualTiltAndInUnevenLight) {
  std::uint32_t seed = 0;
  for (const double degrees : {-15.0, -3.0, 0.0, 2.0, 15.0}) {
    SCOPED_TRACE(degrees);
    Scene scene({10, 10}, ++seed);
    scene.alter(kEverywhere, [](Rgb color, Point at) { return shade(color, -0.03 * (at.x + 3)); });
    scene.photograph(degrees, 0.2);
    expect_sure_and_right(scene);
  }
}

TEST(AlteredPicture, GlossAVignetteAndDitheringAddNoColour) {
  const auto gloss = [](Rgb color, Point at) {
    return shade(color, 0.35 * std::exp(-std::pow((at.x + at.y - 8) / 3, 2)));
  };
  const auto vignette = [](Rgb color, Point at) {
    return shade(color, -std::min(0.6, 0.009 * std::pow((at - Point{5, 5}).length(), 2)));
  };
  Random random(1);
  const auto dithering = [&random](Rgb color, Point /*at*/) {
    const auto level = [&](int value) {
      return static_cast<std::uint8_t>((value + random.below(51)) / 51 * 51);
    };
    return Rgb{level(color.red), level(color.green), level(color.blue)};
  };
  for (const auto& change :
       std::vector<std::function<Rgb(Rgb, Point)>>{gloss, vignette, dithering}) {
    Scene scene;
    scene.alter(kEverywhere, change);
    expect_sure_and_right(scene);
  }
}

TEST(AlteredPicture, AHighlightedSquareKeepsItsColour) {
  for (const double share : {0.15, 0.4, -0.25}) {
    SCOPED_TRACE(share);
    Scene scene;
    scene.alter({4, 6, 1, 1}, [share](Rgb color, Point /*at*/) { return shade(color, share); });
    expect_sure_and_right(scene);
  }
}

TEST(AlteredPicture, AHighlightOnTheLastPatchOfAColourIsNotANewColour) {
  Scene scene;
  for (int cell = 0; cell < scene.board.size(); ++cell) {
    if (cell < 70 || scene.board.cells[cell] == 4) scene.set_cell(cell, 0);
  }
  for (const int cell : {88, 89, 96, 97, 98, 99}) scene.set_cell(cell, 4);
  scene.alter({8, 8, 1, 1}, [](Rgb color, Point /*at*/) { return shade(color, 0.35); });
  scene.crop({-1, -1, 12, 11.5});
  const Reading reading = must(read_picture(scene.picture));
  EXPECT_TRUE(scene.is_read_by(reading) || !reading.is_sure());
}

TEST(AlteredPicture, AMarkOnASquareOrAMousePointerIsLookedPast) {
  Scene scene;
  scene.fill(Scene::pixels_of({0.2, 0.2, 0.6, 0.6}), 8, Rgb::of(0xffffff));
  scene.fill(Scene::pixels_of({5.6, 4.5, 0.35, 0.8}), 0, Rgb::of(0xffffff));
  expect_sure_and_right(scene);
}

TEST(AlteredPicture, ABackgroundInATilesColourIsNotPartOfTheBoard) {
  expect_sure_and_right(Scene({10, 10}, 5, Scene::kPalette.back()));
}

TEST(AlteredPicture, AFloodAlongTwoWholeSidesIsPartOfTheBoard) {
  Scene scene;
  for (int cell = 0; cell < scene.board.size(); ++cell) {
    if (cell / 10 < 3 || cell % 10 < 2) scene.set_cell(cell, 1);
  }
  EXPECT_TRUE(scene.is_read_by(must(read_picture(scene.picture))));

  // A straight edge might be a background's, but a ragged one is a flood's.
  for (const int cell : {32, 33, 35, 36, 42, 62, 72}) scene.set_cell(cell, 1);
  expect_sure_and_right(scene);
}

TEST(AlteredPicture, ASquareOfAStrangeColourIsAskedAbout) {
  Scene scene;
  scene.fill(Scene::pixels_of({2, 3, 1, 1}), 0, Rgb::of(0xe030e0));
  EXPECT_THAT(doubts_about(scene), ElementsAre(Field(&Doubt::cells, ElementsAre(32))));
}

TEST(AlteredPicture, WhatAFingerOrABannerCoversIsMarked) {
  Scene finger;
  finger.fill(Scene::pixels_of({3.7, 3.7, 2.6, 2.6}), 30, Rgb::of(0xd9a584));
  EXPECT_THAT(covered_cells(finger), IsSupersetOf({44, 45, 54, 55}));

  Scene top;
  top.fill(Scene::pixels_of({-1, -1, 12, 2.7}), 4, Rgb::of(0x909098));
  EXPECT_THAT(covered_cells(top), IsSupersetOf({0, 9, 10, 19}));

  Scene middle;
  middle.fill(Scene::pixels_of({-1, 4, 12, 3}), 4, Rgb::of(0x909098));
  EXPECT_THAT(covered_cells(middle), IsSupersetOf({40, 49, 60, 69}));
}

TEST(AlteredPicture, ABannerInATilesColourIsNotTakenForTiles) {
  Scene scene;
  scene.fill(Scene::pixels_of({-1, 3.7, 12, 2.05}), 4, Scene::kPalette.back());
  EXPECT_THAT(covered_cells(scene),
              Contains(::testing::AllOf(::testing::Ge(30), ::testing::Lt(60))));
}

TEST(AlteredPicture, ABannerOverWholeRowsIsAskedAbout) {
  Scene scene;
  scene.fill(Scene::pixels_of({-1, -1, 12, 3}), 0, Rgb::of(0x909098));
  EXPECT_THAT(doubts_about(scene), Contains(Field(&Doubt::side, Side::Top)));
}

TEST(AlteredPicture, TwoCloseColoursAreNotSilentlyReadAsOne) {
  for (const int apart : {4, 8, 14, 24}) {
    Scene scene({12, 12});
    scene.alter(kEverywhere, [apart](Rgb color, Point at) {
      if (color == Scene::kPalette[1]) {
        color = {0xe0, static_cast<std::uint8_t>(0x28 + apart), 0x28};
      }
      return shade(color, -0.025 * (at.y + 3));
    });
    const Reading reading = must(read_picture(scene.picture));
    EXPECT_TRUE(scene.is_read_by(reading) || !reading.is_sure()) << apart;
  }
}

TEST(AlteredPicture, AGreyPictureIsSureOnlyOnceItsColoursAreCounted) {
  Scene scene;
  scene.alter(kEverywhere, [](Rgb color, Point /*at*/) {
    const auto grey =
        static_cast<std::uint8_t>((color.red + (8 * color.green) + (3 * color.blue)) / 12);
    return Rgb{grey, grey, grey};
  });
  EXPECT_THAT(doubts_about(scene), ElementsAre(Doubt{DoubtKind::ColorCount}));
  expect_sure_and_right(scene, {.colors = 5});
}

TEST(PictureOptions, RoughCornersGiveTheSize) {
  Corners corners = corners_around({0.2, -0.25, 9.6, 10.1});
  corners[2] = corners[2] + Point{7, 6};
  expect_sure_and_right(Scene(), {.corners = corners});
}

TEST(PictureOptions, CornersAndASizeReadABoardWithNoSingleSquares) {
  Scene scene;
  for (int cell = 0; cell < scene.board.size(); ++cell) scene.set_cell(cell, cell < 97 ? 0 : 1);
  EXPECT_THAT(refusal(read_picture(scene.picture)), HasSubstr("No board"));
  const Corners corners = corners_around({0.1, 0.1, 10, 9.8});
  expect_sure_and_right(scene, {.corners = corners, .size = BoardSize{10, 10}});
  EXPECT_THAT(must(read_picture(scene.picture, {.corners = corners})).doubts,
              Contains(Doubt{DoubtKind::Grid}));
}

TEST(PictureOptions, ThoseThatMakeNoSenseAreRefused) {
  const auto refusal_of = [](const ReadingOptions& options) {
    return refusal(read_picture(Scene().picture, options));
  };
  EXPECT_THAT(refusal_of({.corners = corners_around({5, 5, 0, 4})}), HasSubstr("apart"));
  EXPECT_THAT(refusal_of({.corners = corners_around({9, 0, -9, 9})}), HasSubstr("clockwise"));
  EXPECT_THAT(refusal_of({.corners = corners_around({0, 0, 99, 9})}), HasSubstr("240×280"));
  EXPECT_THAT(refusal_of({.size = BoardSize{0, 5}}), HasSubstr("from 1 to 100"));
  EXPECT_THAT(refusal_of({.colors = 65}), HasSubstr("from 1 to 64"));
}

TEST(PictureLimits, ABoardOverTheLimitIsRefusedAsTooLarge) {
  EXPECT_THAT(refusal(read_picture(Scene({104, 6}).picture)), HasSubstr("The limit is 100×100"));
}

}  // namespace
}  // namespace gridbox::spill::screenshot
