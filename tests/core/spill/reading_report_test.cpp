#include "cli/spill/reading_report.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "common/json.hpp"
#include "readings.hpp"

namespace gridbox::cli {
namespace {

using spill::screenshot::Doubt;
using spill::screenshot::DoubtKind;
using spill::screenshot::Side;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

std::string report_on(std::vector<Doubt> doubts,
                      const spill::screenshot::ReadingOptions& given = {}) {
  return describe_doubts(testing::reading_with(std::move(doubts)), given);
}

TEST(DoubtReport, ALineInDoubtGetsTheOptionsForEachAnswer) {
  EXPECT_THAT(
      report_on({{.kind = DoubtKind::ExtraLine, .side = Side::Left},
                 {.kind = DoubtKind::MissingLine, .side = Side::Bottom}},
                {.colors = 4}),
      HasSubstr(
          "  The left column may not be part of the board.\n"
          "    To leave it out: --corners 110,100,180,100,180,160,110,160 --size 7x6 --colors 4\n"
          "  The board may have another row at the bottom.\n"
          "    To add it: --corners 100,100,180,100,180,170,100,170 --size 8x7 --colors 4\n"
          "    To make all of these changes: "
          "--corners 110,100,180,100,180,170,110,170 --size 7x7 --colors 4\n"
          "    To keep the grid as it was read: "
          "--corners 100,100,180,100,180,160,100,160 --size 8x6 --colors 4\n"));
}

TEST(DoubtReport, TheGridAndTheColoursGetTheOptionsThatSettleThem) {
  EXPECT_THAT(report_on({{.kind = DoubtKind::Grid}}),
              AllOf(HasSubstr("The grid may not fit"), HasSubstr("100,160 --size 8x6\n")));
  EXPECT_THAT(report_on({{.kind = DoubtKind::ColorCount}}, {.size = {{.columns = 8, .rows = 6}}}),
              AllOf(HasSubstr("number of colours"), HasSubstr(": --size 8x6 --colors 4\n")));
  EXPECT_THAT(
      report_on({{.kind = DoubtKind::SimilarColors, .colors = {0, 3}}}),
      AllOf(HasSubstr("the same colour: light-red and dark-red."), HasSubstr("--colors 4")));
}

TEST(DoubtReport, ManySquaresTakeFewLines) {
  std::vector<Doubt> doubts{{.kind = DoubtKind::CoveredSquares, .cells = {1, 2, 3, 4, 5, 6}}};
  for (int cell = 8; cell < 48; ++cell) {
    doubts.push_back({.kind = DoubtKind::UnclearSquare, .cells = {cell}});
  }
  const std::string report = report_on(doubts);
  EXPECT_THAT(report, HasSubstr("covers 6 squares, in row 0 and columns 1 to 6"));
  EXPECT_THAT(report,
              HasSubstr("40 squares is unclear: 1,0; 1,1; 1,2; 1,3; 1,4; 1,5; and 34 more"));
  EXPECT_THAT(report, AllOf(HasSubstr("gridbox spill read"), Not(HasSubstr("--"))));
  EXPECT_LE(std::ranges::count(report, '\n'), 4);
}

TEST(DoubtReport, TheJsonHasTheRowsAndEachDoubt) {
  const Json json = testing::must(parse_json(reading_as_json(
      testing::reading_with({{.kind = DoubtKind::MissingLine, .side = Side::Top},
                             {.kind = DoubtKind::SimilarColors, .colors = {0, 3}},
                             {.kind = DoubtKind::CoveredSquares, .cells = {9, 10}}}))));
  EXPECT_EQ(json["sure"], false);
  EXPECT_EQ(to_text(json["rows"][1]), "[1,2,3,0,1,2,3,0]");
  EXPECT_EQ(to_text(json["corners"]), "[[100,100],[180,100],[180,160],[100,160]]");
  EXPECT_EQ(to_text(json["doubts"]),
            R"([{"kind":"missing-line","side":"top"},{"colors":[0,3],"kind":"similar-colors"},)"
            R"({"cells":[[1,1],[1,2]],"kind":"covered-squares"}])");
}

}  // namespace
}  // namespace gridbox::cli
