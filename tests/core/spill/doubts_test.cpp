// How a reading's doubts are settled, and how corrections outlast a new reading.

#include <gmock/gmock.h>

#include "readings.hpp"
#include "spill/app/solver_doubts.hpp"
#include "spill/app/solver_overlay.hpp"
#include "spill/app/solver_rereading.hpp"

namespace gridbox::spill::solver_screen {
namespace {

using screenshot::BoardOutline;
using screenshot::BoardSize;
using screenshot::Doubt;
using screenshot::DoubtKind;
using screenshot::Point;
using screenshot::Reading;
using screenshot::ReadingOptions;
using screenshot::Side;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::must;
using testing::outline_of;
using testing::refusal;

Doubt extra(Side side) { return {.kind = DoubtKind::ExtraLine, .side = side}; }
Doubt missing(Side side) { return {.kind = DoubtKind::MissingLine, .side = side}; }
Doubt unclear(int cell) { return {.kind = DoubtKind::UnclearSquare, .cells = {cell}}; }
Doubt similar(int one, int other) {
  return {.kind = DoubtKind::SimilarColors, .colors = {one, other}};
}

class Doubts : public ::testing::Test {
protected:
  void begin(std::vector<Doubt> doubts) {
    draft = draft_of(testing::reading_with(std::move(doubts)), 1);
  }

  void take(const Result<Revision>& revision) {
    draft = must(revision).draft;
    has_lost_corrections = must(revision).has_lost_corrections;
  }

  void answer(bool is_yes) { take(answer_doubt(draft, is_yes, reader)); }
  void mark(const BoardOutline& outline) {
    take(revise(draft, read_within(outline, true, std::nullopt, reader)));
  }

  [[nodiscard]] BoardSize size() const { return must(draft.source).outline.size; }
  [[nodiscard]] std::string color_at(int cell) const {
    return draft.paints[draft.question.board.cells[cell]].name;
  }

  BoardDraft draft;
  bool has_lost_corrections = false;
  std::vector<ReadingOptions> requests;
  /// The doubts that each later reading has.
  std::vector<Doubt> later_doubts;
  /// Each later reading has slightly different colours, as a real one would.
  PictureReader reader = [this](const ReadingOptions& options) -> Result<Reading> {
    requests.push_back(options);
    Reading reading = testing::reading_within(
        {.corners = must(options.corners), .size = options.size.value_or(BoardSize{8, 6})});
    for (Rgb& rgb : reading.palette) rgb.green += 3;
    reading.doubts = later_doubts;
    return reading;
  };
};

TEST_F(Doubts, AnAnswerThatAgreesWithTheReadingChangesNothingElse) {
  begin({{.kind = DoubtKind::Grid}, extra(Side::Top), missing(Side::Left), similar(0, 3)});
  const SolverInput before = draft.question;
  for (const bool is_yes : {true, false}) answer(is_yes);
  EXPECT_EQ(draft.doubts.front().kind, DoubtKind::Grid) << "It is asked about after its edges.";
  EXPECT_THAT(refusal(answer_doubt(draft, false, reader)), HasSubstr("does not answer"));
  for (const bool is_yes : {true, false}) answer(is_yes);
  EXPECT_THAT(draft.doubts, IsEmpty());
  EXPECT_THAT(requests, IsEmpty());
  EXPECT_EQ(draft.question, before);
  EXPECT_THAT(refusal(answer_doubt(draft, true, reader)), HasSubstr("no question"));
}

TEST_F(Doubts, AnExtraLineIsRemovedAndTheOtherSidesStayInDoubt) {
  begin(
      {extra(Side::Top), extra(Side::Right), missing(Side::Top), missing(Side::Left), unclear(3)});
  later_doubts = {unclear(5)};
  answer(false);
  EXPECT_EQ(size(), (BoardSize{8, 5}));
  EXPECT_EQ(must(requests.back().corners)[0], (Point{100, 110}));
  EXPECT_THAT(draft.doubts, ElementsAre(extra(Side::Right), missing(Side::Left), unclear(5)));
}

TEST_F(Doubts, AfterAMissingLineIsAddedTheNextOneIsOffered) {
  begin({missing(Side::Bottom), missing(Side::Left)});
  answer(true);
  answer(true);
  EXPECT_EQ(size(), (BoardSize{8, 8}));
  EXPECT_THAT(draft.doubts, ElementsAre(missing(Side::Bottom), missing(Side::Left)));
  answer(false);
  EXPECT_THAT(draft.doubts, ElementsAre(missing(Side::Left)));
}

TEST_F(Doubts, ABoardKeepsAtLeastOneLineAndAtMostAHundred) {
  Reading reading = testing::reading_within(outline_of(99, 1));
  reading.doubts = {extra(Side::Top), missing(Side::Right)};
  draft = draft_of(reading, 1);
  EXPECT_THAT(refusal(answer_doubt(draft, false, reader)), HasSubstr("from 1 to 100"));
  answer(true);
  answer(true);
  EXPECT_EQ(size(), (BoardSize{100, 1}));
  EXPECT_THAT(draft.doubts, IsEmpty());
}

TEST_F(Doubts, TheCountOfColoursGoesIntoEveryLaterReading) {
  begin({{.kind = DoubtKind::ColorCount}});
  take(count_colors(draft, 5, reader));
  EXPECT_THAT(draft.doubts, IsEmpty());
  draft.doubts = {missing(Side::Top)};
  answer(true);
  EXPECT_EQ(requests.front().colors, 5);
  EXPECT_EQ(requests.back().colors, 5);
}

TEST_F(Doubts, SimilarColoursAreMergedAndTheOtherPairsFollow) {
  begin({similar(0, 1), similar(1, 3), similar(0, 3)});
  answer(true);
  EXPECT_EQ(draft.colors(), 3);
  EXPECT_EQ(color_at(0), color_at(1));
  EXPECT_EQ(draft.doubts.front().colors.back(), 2);
  answer(true);
  EXPECT_EQ(draft.colors(), 2);
  EXPECT_THAT(draft.doubts, IsEmpty());
}

TEST_F(Doubts, OnlyALargeCoveredAreaSuggestsAnotherPicture) {
  begin({{.kind = DoubtKind::CoveredSquares, .cells = {9, 10}}, unclear(2)});
  EXPECT_THAT(draft.doubts, ElementsAre(unclear(2), unclear(9), unclear(10)));

  const Doubt large{.kind = DoubtKind::CoveredSquares, .cells = {0, 1, 2, 3, 4, 5, 6, 7}};
  begin({large});
  EXPECT_EQ(draft.doubts.front(), large);
  answer(true);
  for (const int cell : large.cells) {
    ASSERT_EQ(draft.doubts.at(0), unclear(cell));
    EXPECT_FALSE(answer_doubt(draft, true, reader));
    settle_cell(draft, cell, 1);
  }
  EXPECT_THAT(draft.doubts, IsEmpty());
}

TEST_F(Doubts, WithoutThePictureOnlySquaresAndPairsOfColoursCanBeSettled) {
  for (const Doubt& doubt : {Doubt{}, extra(Side::Top), missing(Side::Top)}) {
    begin({doubt});
    for (const bool is_yes : {true, false}) {
      EXPECT_THAT(refusal(answer_doubt(draft, is_yes, nullptr)), HasSubstr("Choose it again"));
    }
  }
  EXPECT_THAT(refusal(count_colors(draft, 4, nullptr)), HasSubstr("Choose it again"));
  begin({similar(0, 3)});
  EXPECT_EQ(must(answer_doubt(draft, true, nullptr)).draft.colors(), 3);
}

TEST_F(Doubts, ASizeThatNeitherThePlayerNorTheReaderChoseIsInDoubt) {
  const auto is_sure = [this](int columns, bool is_size_chosen) {
    return must(read_within(outline_of(columns, 6), is_size_chosen, std::nullopt, reader))
        .is_sure();
  };
  EXPECT_TRUE(is_sure(8, false));
  EXPECT_TRUE(is_sure(9, true));
  EXPECT_FALSE(is_sure(9, false));
  later_doubts = {Doubt{}};
  EXPECT_EQ(size_within(outline_of(8, 6).corners, reader), std::nullopt);
}

TEST_F(Doubts, MarkingAnAreaOfOneColourIsRefused) {
  const auto read_plain = [](const ReadingOptions& /*options*/) {
    Reading reading = testing::reading_within(outline_of(1, 1));
    reading.palette.resize(1);
    return Result<Reading>(reading);
  };
  EXPECT_THAT(refusal(read_within(outline_of(1, 1), true, std::nullopt, read_plain)),
              HasSubstr("is one colour"));
}

TEST_F(Doubts, CorrectionsKeepTheirPlacesWhenTheBoardGrows) {
  begin({});
  settle_cell(draft, 0, 2);
  settle_cell(draft, 9, must(add_color(draft, Rgb::of(0xffd91f))));
  merge_colors(draft, 3, 0);
  drop_unused_colors(draft);
  draft.question.start = 10;
  later_doubts = {unclear(10), unclear(11)};
  mark(outline_of(8, 6).grown(Side::Top, 1).grown(Side::Left, 1));

  EXPECT_FALSE(has_lost_corrections);
  EXPECT_EQ(color_at(10), "blue");
  EXPECT_EQ(color_at(20), "yellow");
  EXPECT_EQ(color_at(1), "red") << "The new row's dark red is merged too.";
  EXPECT_EQ(draft.colors(), 4);
  EXPECT_EQ(draft.question.start, 21);
  EXPECT_THAT(draft.doubts, ElementsAre(unclear(11)));
}

TEST_F(Doubts, AnAddedColourStaysApartFromOneThatLooksLikeIt) {
  begin({});
  settle_cell(draft, 1, must(add_color(draft, Rgb::of(0x30c050))));
  mark(outline_of(8, 7));
  EXPECT_EQ(color_at(1), "light green");
  EXPECT_EQ(color_at(5), "dark green");
}

TEST_F(Doubts, ACorrectionThatHasNoSquareInTheNewGridIsReported) {
  begin({});
  settle_cell(draft, 47, 1);
  draft.question.start = 7;
  mark(outline_of(7, 6));
  EXPECT_TRUE(has_lost_corrections);
  EXPECT_EQ(draft.question.start, 6) << "The start stays in its corner.";
}

TEST_F(Doubts, EachQuestionHighlightsItsPlace) {
  begin({});
  const auto areas = [this](const Doubt& doubt) {
    return highlight_doubt(doubt, draft.question.board, outline_of(8, 6)).areas;
  };
  const auto box = [](double left, double top, double right, double bottom) {
    return Polyline{{left, top}, {right, top}, {right, bottom}, {left, bottom}};
  };
  EXPECT_THAT(areas(extra(Side::Bottom)), ElementsAre(box(100, 150, 180, 160)));
  EXPECT_THAT(areas(missing(Side::Bottom)), ElementsAre(box(100, 160, 180, 170)));
  EXPECT_THAT(areas(extra(Side::Left)), ElementsAre(box(100, 100, 110, 160)));
  EXPECT_THAT(areas(missing(Side::Right)), ElementsAre(box(180, 100, 190, 160)));
  EXPECT_THAT(areas(missing(Side::Top)), ElementsAre(box(100, 90, 180, 100)));
  EXPECT_THAT(areas(unclear(9)), ElementsAre(box(110, 110, 120, 120)));
  EXPECT_THAT(areas(similar(0, 3)), ElementsAre(box(140, 100, 150, 110), box(130, 100, 140, 110)));
}

TEST_F(Doubts, ATwistedOutlineHasNoGrid) {
  BoardOutline outline = outline_of(8, 6);
  EXPECT_EQ(grid_lines(outline).size(), 7 + 5);
  std::swap(outline.corners[0], outline.corners[1]);
  EXPECT_THAT(grid_lines(outline), IsEmpty());
}

}  // namespace
}  // namespace gridbox::spill::solver_screen
