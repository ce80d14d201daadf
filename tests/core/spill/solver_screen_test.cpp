// The solver screen as its host runs it: corrections, undo, saves, and when a board is solved.

#include <gmock/gmock.h>

#include "common/hash.hpp"
#include "hosted.hpp"
#include "readings.hpp"
#include "spill/app/board_solver.hpp"
#include "spill/app/solver_rereading.hpp"
#include "spill/balance/par.hpp"

namespace gridbox::spill::solver_screen {
namespace {

using screenshot::Doubt;
using screenshot::DoubtKind;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

class SolverScreen : public ::testing::Test {
protected:
  /// Sends a request, and then answers the view's question as the page would.
  void send(const auto& request) {
    must(screen.handle(request));
    if (const std::optional<SolverInput> question = view().question) {
      must(screen.handle(Answer{{*question}, find_par(question->puzzle())}));
    }
  }

  void load(std::string_view save) { screen = must(testing::loaded<BoardSolver>(save)); }
  void reload() { load(testing::saved(screen)); }

  host::HostView<SolverView> view() { return screen.handle(host::GetView{}); }
  BoardWithSolutionView job() { return must(view().job); }

  /// Sends a picture of a 9×9 board. Each `variant` is another board.
  void send_picture(int variant) {
    constexpr int kWidth = 9 * 24;
    const std::array<std::string, 4> colors{"\xe0\x20\x20\xff", "\x20\xb0\x40\xff",
                                            "\x20\x70\xf0\xff", "\xf0\xd0\x20\xff"};
    std::string rgba;
    for (int pixel = 0; pixel < kWidth * kWidth; ++pixel) {
      rgba += colors[hash_of({variant, pixel / kWidth / 24, pixel % kWidth / 24}) % 4];
    }
    send(ReadImage{kWidth, kWidth, rgba});
  }

  host::Host<BoardSolver> screen = testing::started<BoardSolver>();
};

TEST_F(SolverScreen, NoKindOfDoubtIsSolvedEvenAfterAReload) {
  for (const Doubt& doubt :
       std::vector<Doubt>{{.kind = DoubtKind::Grid},
                          {.kind = DoubtKind::ExtraLine, .side = screenshot::Side::Top},
                          {.kind = DoubtKind::MissingLine, .side = screenshot::Side::Left},
                          {.kind = DoubtKind::ColorCount},
                          {.kind = DoubtKind::SimilarColors, .colors = {0, 3}},
                          {.kind = DoubtKind::CoveredSquares, .cells = {0, 1, 2, 3, 4, 5}},
                          {.kind = DoubtKind::UnclearSquare, .cells = {7}}}) {
    const BoardDraft draft = draft_of(testing::reading_with({doubt}), 1);
    screen = host::Host<BoardSolver>({.job = BoardWithSolution{.draft = draft}});
    reload();
    EXPECT_EQ(must(job().doubt).kind, doubt.kind);
    EXPECT_FALSE(view().question);
    const Answer solved{{draft.question}, find_par(draft.question.puzzle())};
    EXPECT_THAT(refusal(screen.handle(solved)), HasSubstr("Answer the questions"));
    EXPECT_FALSE(job().moves);
  }
  send(CorrectCell{{7}, 3});
  EXPECT_TRUE(job().is_proven);
  send(host::Undo{});
  EXPECT_FALSE(job().moves || job().is_proven);
}

TEST_F(SolverScreen, ASaveOfVersionOneOpensAtItsStep) {
  load(testing::fixture("saves/spill-solver-v1.json"));
  EXPECT_EQ(job().step, 1);
  EXPECT_EQ(job().moves, (std::vector{0, 2, 1, 0, 3}));
  EXPECT_EQ(job().paints[3].name, "yellow");
}

TEST_F(SolverScreen, ADoubtfulSaveOfVersionOneShowsItsSolutionOnlyOnceItIsSettled) {
  const std::string doubtful = testing::doctored(testing::fixture("saves/spill-solver-v1.json"),
                                                 "/data/job/doubtful", {2, 7});
  load(testing::doctored(doubtful, "/aside", Json::array({testing::data_of(doubtful)})));
  send(host::Resume{0});
  EXPECT_FALSE(job().moves || job().is_proven);
  EXPECT_THAT(refusal(screen.handle(action::ShowSolution{2})), HasSubstr("Answer the questions"));
  send(CorrectCell{{2}, 2});
  EXPECT_FALSE(job().moves);
  send(CorrectCell{{7}, 3});
  EXPECT_TRUE(job().is_proven);
  EXPECT_EQ(job().step, 1);
}

TEST_F(SolverScreen, ADamagedDoubtIsRefused) {
  const std::string save = testing::fixture("saves/spill-solver-v2.json");
  for (const char* const doubt : {R"({"kind":"extraLine","cells":[],"colors":[]})",
                                  R"({"kind":"similarColors","cells":[],"colors":[0,9]})",
                                  R"({"kind":"unclearSquare","cells":[],"colors":[]})",
                                  R"({"kind":"unclearSquare","cells":[9],"colors":[]})"}) {
    const std::string damaged =
        testing::doctored(save, "/data/job/draft/doubts/0", must(parse_json(doubt)));
    EXPECT_THAT(refusal(testing::loaded<BoardSolver>(damaged)), HasSubstr("about the board"));
  }
}

TEST_F(SolverScreen, AColourCanBeAddedMergedAndUsedUpAndEachIsUndone) {
  send(ReadText{std::nullopt, {}, "r g b g"});
  const std::vector<NamedPaint> original = job().paints;
  const NamedPaint offered = screen.handle(GetNewColors{{3}}).at(0);
  EXPECT_EQ(offered.name, "yellow");
  send(AddColor{3, offered.css});
  EXPECT_EQ(job().paints.back(), offered);
  send(MergeColors{.from = 1, .into = 2});
  EXPECT_EQ(job().paints.size(), 3);
  send(CorrectCell{{3}, 1});
  EXPECT_EQ(job().paints.size(), 2);
  EXPECT_EQ(must(job().moves).size(), 1);

  reload();
  for (int step = 0; step < 3; ++step) send(host::Undo{});
  EXPECT_FALSE(view().can_undo);
  EXPECT_EQ(job().paints, original);
  EXPECT_EQ(must(job().moves).size(), 3);
}

TEST_F(SolverScreen, TheNotesOnATextAreShownButNotSaved) {
  EXPECT_THAT(must(screen.handle(ReadText{std::nullopt, {}, "My board\n12\n21"})).events,
              ::testing::ElementsAre(testing::says(HasSubstr("looks like a title"))));
  EXPECT_THAT(testing::saved(screen), ::testing::Not(HasSubstr("boards.note")));
}

TEST_F(SolverScreen, ABadCorrectionChangesNothing) {
  send(ReadText{std::nullopt, {}, "r g b g"});
  const SolverScreenSave before = screen.state();
  EXPECT_THAT(refusal(screen.handle(AddColor{4, "#ffffff"})), HasSubstr("not on the board"));
  EXPECT_THAT(refusal(screen.handle(AddColor{0, "white"})), HasSubstr("does not have that colour"));
  EXPECT_THAT(refusal(screen.handle(MergeColors{0, 3})), HasSubstr("does not have that colour"));
  EXPECT_THAT(refusal(screen.handle(CountColors{3})), HasSubstr("Choose it again"));
  EXPECT_EQ(screen.state(), before);
}

TEST_F(SolverScreen, ANewPictureSetsCorrectionsAsideAndTheSameOneContinuesThem) {
  send_picture(1);
  send(SetStart{20});
  reload();
  EXPECT_FALSE(job().outline);
  send_picture(1);
  EXPECT_TRUE(job().outline && view().can_undo);

  send_picture(2);
  EXPECT_THAT(view().aside, ::testing::ElementsAre(testing::says("9×9 board, with your fixes")));
  send(host::Resume{0});
  EXPECT_EQ(must(screen.state().job).draft.question.start, 20);
  EXPECT_FALSE(job().outline) << "The picture in memory is of another board.";
}

}  // namespace
}  // namespace gridbox::spill::solver_screen
