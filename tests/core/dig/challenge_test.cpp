#include "challenging.hpp"
#include "dig/app/basic_modes.hpp"
#include "dig/app/expedition_game.hpp"
#include "dig/app/mode_library.hpp"
#include "dig/scripting/script_file.hpp"
#include "runs.hpp"

namespace gridbox::dig {
namespace {

using expedition::ExpeditionGame;
using host::ChallengeEntry;
using host::ChallengeOutcome;
using testing::challenge_from;
using testing::challenge_in_play;
using ::testing::HasSubstr;
using testing::must;
using testing::open_challenge;
using testing::refusal;

/// Digs the tiles in order, and drops once.
void dig_in_order(host::Host<BasicModes>& game) {
  for (int tile = 0; !game.state().round.is_over();) {
    if (tile == 3 && game.state().round.layer() == 0) must(game.handle(Move{MoveKind::Drop, 0}));
    if (!game.handle(Move{MoveKind::Dig, tile})) ++tile;
  }
}

host::Host<BasicModes> player_with(ModeProgress career, std::string_view record) {
  ModeState state{.career = std::move(career), .round = {}};
  must(state.deal(UINT32_MAX));
  const host::Record& kind = *std::ranges::find(BasicModes::kRecords, record, &host::Record::name);
  const host::SaveContents<BasicModes> contents{.state = state};
  return must(testing::loaded<BasicModes>(contents.save(kind), record));
}

TEST(RoundChallenge, IsPlayedAtTheSendersLevelAndCountsForNothingElse) {
  const std::vector<std::pair<ModeProgress, std::string_view>> senders{
      {Normal{.level = kTopLevel}, "dig-normal"},
      {Motherlode{.streak = {.now = 20, .best = 20}}, "dig-motherlode"},
      {Prospector{.grades = {.digs = 4, .pick = 1, .scanner = 3}}, "dig-prospector"}};
  for (const auto& [career, record] : senders) {
    host::Host<BasicModes> ann = player_with(career, record);
    dig_in_order(ann);
    const host::ChallengeLink link = challenge_from(ann, testing::kLongestNickname);
    EXPECT_TRUE(link.is_checked);
    EXPECT_LT(testing::kAddressLength + link.query.size(), 400);

    host::Host<BasicModes> bo = testing::started<BasicModes>(5, record);
    must(bo.handle(Move{}));
    const ModeState before = bo.state();
    open_challenge(bo, link.query);
    bo = must(testing::loaded<BasicModes>(testing::saved(bo), record));
    dig_in_order(bo);
    EXPECT_EQ(bo.state().round, ann.state().round);
    EXPECT_EQ(challenge_in_play(bo).outcome, ChallengeOutcome::Drawn);
    const std::uint32_t id = must(challenge_in_play(bo).rival).id;
    EXPECT_EQ(must(bo.handle(host::GetChallengeFrame{{id}, 999})).round.score,
              ann.state().round.score());

    must(bo.handle(host::Resume{}));
    EXPECT_EQ(bo.state(), before);
  }
}

TEST(RoundChallenge, RefusesAnUnfinishedRoundAndAnotherMode) {
  host::Host<BasicModes> ann = testing::started<BasicModes>();
  EXPECT_THAT(refusal(ann.handle(host::PrepareChallenge{})), HasSubstr("Finish"));
  dig_in_order(ann);
  const std::string link = challenge_from(ann).query;
  const std::string unfinished =
      testing::forged(link, [](ChallengeEntry& entry) { entry.moves = "B"; });
  EXPECT_THAT(refusal(testing::started<BasicModes>().handle(host::OpenLink{unfinished})),
              HasSubstr("cannot be true"));
  EXPECT_THAT(
      refusal(testing::started<BasicModes>(1, "dig-motherlode").handle(host::OpenLink{link})),
      HasSubstr("another mode"));
}

TEST(RunChallenge, ADailyRunIsTheFriendsOwnDailyPuzzle) {
  constexpr Day kRunDay = 20'812;
  auto [ann, bo] =
      std::pair(testing::started<ExpeditionGame>(1), testing::started<ExpeditionGame>(2));
  ann.handle(host::SetDate{{kRunDay}});
  must(ann.handle(expedition::OpenDaily{{kRunDay}}));
  follow_advice_to_the_end(ann);
  const std::string link = challenge_from(ann).query;

  bo.handle(host::SetDate{{kRunDay - 2}});
  EXPECT_THAT(refusal(bo.handle(host::OpenLink{link})), HasSubstr("not come yet"));
  bo.handle(host::SetDate{{kRunDay}});
  const std::string other_day =
      testing::forged(link, [](ChallengeEntry& entry) { --entry.puzzle.back(); });
  EXPECT_FALSE(bo.handle(host::OpenLink{other_day}));
  open_challenge(bo, link);
  follow_advice_to_the_end(bo);
  EXPECT_TRUE(bo.state().daily.is_done_on(kRunDay));
  EXPECT_EQ(challenge_in_play(bo).outcome, ChallengeOutcome::Drawn);
}

TEST(RunChallenge, AWholeRunIsReplayedFromUnder2000Characters) {
  host::Host<ExpeditionGame> ann = testing::started<ExpeditionGame>(1);
  follow_advice_to_the_end(ann);
  const expedition::Run& run = ann.state().run;
  ASSERT_EQ(run.stage, expedition::RunStage::Won);
  const host::ChallengeLink link = challenge_from(ann, testing::kLongestNickname);
  EXPECT_TRUE(link.is_checked);
  EXPECT_LT(testing::kAddressLength + link.query.size(), 2000);

  host::Host<ExpeditionGame> bo = testing::started<ExpeditionGame>(2);
  const host::ChallengeResultView rival = must(open_challenge(bo, link.query).rival);
  EXPECT_EQ(rival.score, (host::Score{.value = run.score}));
  EXPECT_EQ(bo.state().run.route, run.route);
  lose(bo);
  EXPECT_EQ(challenge_in_play(bo).outcome, ChallengeOutcome::Lost);
  const auto last = must(bo.handle(host::GetChallengeFrame{{rival.id}, 9999}));
  EXPECT_EQ(last.site, expedition::kSites - 1);
  EXPECT_EQ(last.round.score, run.site.round.score());

  for (const char* steps : {"", "AAAA", "_____"}) {
    const std::string wrong =
        testing::forged(link.query, [=](ChallengeEntry& entry) { entry.moves = steps; });
    EXPECT_THAT(refusal(bo.handle(host::OpenLink{wrong})), HasSubstr("cannot be true"));
  }

  const std::string older = testing::doctored(testing::saved(ann), "/data/run/steps", nullptr);
  ann = must(testing::loaded<ExpeditionGame>(older));
  EXPECT_FALSE(challenge_from(ann).is_checked);
}

TEST(DigChallenges, LinksThatWereSentKeepTheirScores) {
  using testing::score_in_fixture;
  EXPECT_EQ(score_in_fixture(testing::started<ExpeditionGame>(), "run").value, 46474);
  EXPECT_FALSE(score_in_fixture(testing::started<BasicModes>(1, "dig-motherlode"), "round").is_won);
}

TEST(ScriptedChallenge, DealsTheSendersStackAndIsUnchecked) {
  const auto play = [](host::Host<ModeLibrary>& library, int tile) {
    must(library.handle(action::RestoreDeal{
        {R"({"name": "Corner", "w": 3, "h": 3, "d": 1, "totalPebble": 12, "goal": 10, "digs": 1,
             "hide": "all-in-left-top-zero"})"},
        {}}));
    must(library.handle(action::ScriptedMove{{MoveKind::Dig, tile}}));
  };
  host::Host<ModeLibrary> ann;
  host::Host<ModeLibrary> bo;
  must(ann.handle(host::OpenLink{write_script_link({"sent", "source"})}));
  must(ann.handle(action::Redeal{42}));
  play(ann, 1);

  EXPECT_FALSE(must(open_challenge(bo, challenge_from(ann).query).rival).is_checked);
  EXPECT_EQ(bo.state().modes.at(0).replay.seed, 42);
  play(bo, 0);
  EXPECT_EQ(challenge_in_play(bo).outcome, ChallengeOutcome::Won);
}

}  // namespace
}  // namespace gridbox::dig
