#include "dig/analyst/coach.hpp"

#include <gmock/gmock.h>

#include <set>

#include "common/message_json.hpp"
#include "dig/app/basic_modes.hpp"
#include "dig_players.hpp"
#include "hosted.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

Round pocket_site(std::string_view picture, int digs = 9) {
  return round_at(
      {.pattern = {ShapeMethod::Pockets, 6, 1}, .worths = {3}, .digs = digs, .quota = 12},
      {{tiles_in(picture), {}}}, {});
}

Round play_by_hints(Round round, Analyst& analyst) {
  while (const Result<Hint> hint = hint_for(round, analyst)) must(round.play(hint->move));
  return round;
}

TEST(Hint, GivesAReasonThatAPersonCouldHaveFound) {
  Analyst analyst;
  Round site = pocket_site("##.... ##....");
  for (const int tile : {0, 1}) must(site.play({MoveKind::Dig, tile}));
  const Hint hint = must(hint_for(site, analyst));
  EXPECT_THAT(hint.move.tile, ::testing::AnyOf(6, 7));
  EXPECT_EQ(english(hint.reason), "The outlined 2 has only 2 tiles left where its pebbles can be.");
  EXPECT_THAT(hint.because, ::testing::ElementsAre(0));
}

TEST(Hint, InProspectorDoesNotDependOnWhatWasAskedBefore) {
  Analyst reused;
  Round round = Prospector{.grades = {.scanner = 1}}.rules().deal(20'000);
  while (!round.is_over()) {
    const Hint hint = must(hint_for(round, reused));
    Analyst fresh;
    EXPECT_EQ(json_of(hint), json_of(must(hint_for(round, fresh))));
    must(round.play(hint.move));
  }
}

TEST(Hint, IsTheSameWhateverLiesHidden) {
  Analyst analyst;
  Round one = pocket_site("##.... ##....");
  Round other = pocket_site("....## ....##");
  for (Round* const site : {&one, &other}) must(site->play({MoveKind::Dig, 26}));
  EXPECT_EQ(json_of(must(hint_for(one, analyst))), json_of(must(hint_for(other, analyst))));
}

/// Whether the ringed tiles alone, with the rule, put pebble in the hint's tile.
bool follows_from_its_tiles(const Hint& hint, Position position, Analyst& analyst) {
  TileSet ringed;
  for (const int tile : hint.because) ringed |= TileSet::of(tile);
  LayerKnowledge known = position.here();
  for (TileSet* const tiles : {&known.holes, &known.revealed, &known.with_pebble, &known.boulder}) {
    *tiles = *tiles & ringed;
  }
  std::erase_if(known.clues,
                [ringed](const NeighbourClue& count) { return !ringed.has(count.tile); });
  if (hint.reason.id != "dig.reason.shapeAndLayers") {
    std::ranges::fill(position.layers, LayerKnowledge{});
  }
  position.layers[position.layer] = known;
  return must(analyst.posterior(position)).layers[position.layer].sure.has(hint.move.tile);
}

TEST(Hint, EachClaimOfCertaintyIsTrueAndEachReasonIsShort) {
  Analyst analyst;
  Random random(1);
  std::set<MoveKind> acts;
  int proofs = 0;
  for (int trial = 0; trial < 48; ++trial) {
    const SiteSpec spec = every_site()[trial % every_site().size()];
    for (Round site = round_at(spec, deal_layers(spec, random), {random_belt(random), 4});
         !site.is_over();) {
      const Hint hint = must(hint_for(site, analyst));
      const std::string reason = english(hint.reason);
      SCOPED_TRACE(reason);
      acts.insert(hint.move.act);
      EXPECT_LE(reason.size(), 80);
      const bool is_guess =
          reason.contains('%') || reason.contains("Helmet") || reason.contains("empty, but");
      if (hint.move.act == MoveKind::Dig && !is_guess) {
        EXPECT_TRUE(site.pebble_left({site.layer(), hint.move.tile}) > 0);
      }
      if (hint.reason.id.starts_with("dig.reason.shape")) {
        ++proofs;
        EXPECT_TRUE(follows_from_its_tiles(hint, position_of(site), analyst));
      }
      must(site.play(hint.move));
    }
  }
  EXPECT_GT(proofs, 50);
  EXPECT_EQ(acts.size(), kMoveKinds.size());
}

TEST(Review, TellsSkillFromLuck) {
  Analyst analyst;
  // A corner is the worst place to begin, and here it strikes the pocket. The next dig cannot.
  Round site = pocket_site("##.... ##....", 5);
  for (const int tile : {0, 35, 1, 6}) must(site.play({MoveKind::Dig, tile}));
  EXPECT_THAT(refusal(review_of(site, analyst)), HasSubstr("once it is over"));
  must(site.play({MoveKind::Dig, 7}));

  const Review review = must(review_of(site, analyst));
  ASSERT_EQ(review.moves.size(), 5);
  const MoveReview& lucky = review.moves[0];
  EXPECT_GT(lucky.grade, MoveGrade::Best);
  EXPECT_TRUE(lucky.found);
  EXPECT_NEAR(must(lucky.chance), 1.0 / 25, 1e-9);
  const MoveReview& wasted = review.moves[1];
  EXPECT_GE(wasted.grade, MoveGrade::Slip);
  EXPECT_EQ(wasted.odds[35], 0);
  EXPECT_EQ(wasted.odds[wasted.best.move.tile], 100);
  EXPECT_EQ(review.moves[2].grade, MoveGrade::Best);
  EXPECT_EQ(review.finds, 4);
  EXPECT_NEAR(review.expected, 3.04, 1e-9);
}

TEST(Review, CountsTheBroomAndBlamesASureFindOnlyForItsHazard) {
  Analyst analyst;
  const auto remark_on = [&analyst](ToolBelt belt, std::optional<Hazard> hazard,
                                    std::initializer_list<int> tiles, std::size_t index) {
    const SiteSpec spec{
        .pattern = {ShapeMethod::Pockets, 6, 1}, .worths = {7, 11}, .digs = 5, .quota = 99};
    Round site = without_multiplier(round_at(
        spec, {{tiles_in("##.... ##...."), {}, hazard}, {tiles_in("...... .##... .##..."), {}}},
        {std::move(belt)}));
    for (const int tile : tiles) must(site.play({MoveKind::Dig, tile}));
    return must(review_of(play_by_hints(site, analyst), analyst)).moves.at(index);
  };
  EXPECT_EQ(remark_on({Tool::Broom}, std::nullopt, {0, 7, 1, 6}, 3).grade, MoveGrade::Best);
  EXPECT_GT(remark_on({}, std::nullopt, {0, 7, 1, 6}, 3).grade, MoveGrade::Best);
  const Hazard cracks{HazardKind::CaveIn, tiles_in("###..."), 0};
  EXPECT_THAT(remark_on({}, cracks, {0, 1}, 1).best.reason,
              testing::says(HasSubstr("could have set off")));
}

TEST(Review, FindsNoFaultWithTheHintsAndMuchWithRandomPlay) {
  Analyst analyst;
  Random random(2);
  double random_loss = 0;
  for (const SiteSpec& spec : every_site()) {
    Round site = round_at(spec, deal_layers(spec, random), {random_belt(random)});
    const Review review = must(review_of(play_by_hints(site, analyst), analyst));
    EXPECT_EQ(review.good_moves, review.moves.size());
    while (!site.is_over()) must(site.play(random_move(site, random)));
    random_loss += must(review_of(site, analyst)).loss;
  }
  EXPECT_GT(random_loss / static_cast<double>(every_site().size()), 2);
}

TEST(Coach, WinsTheHardestHuntsInMotherlode) {
  Analyst analyst;
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    const Round round = play_by_hints(Motherlode{.streak = {.now = 7}}.rules().deal(seed), analyst);
    EXPECT_EQ(round.ending(), EndReason::Found);
    EXPECT_EQ(must(review_of(round, analyst)).loss, 0);
  }
}

TEST(Coach, CallsADropPastTheLodeABlunder) {
  Analyst analyst;
  const RulesAndHideMethods rules = Motherlode{}.rules();
  Stack stack{PebbleMap(rules.terms.size), TileArray<int>(rules.terms.size, 1)};
  stack.pebble[{0, 1}] = rules.terms.total;
  Round round(rules, stack);
  for (const MoveKind act : {MoveKind::Dig, MoveKind::Drop}) must(round.play({act, 0}));
  EXPECT_EQ(must(review_of(round, analyst)).moves.back().grade, MoveGrade::Blunder);
}

TEST(Coach, BeatsAReaderOfSingleCluesInProspector) {
  constexpr int kRounds = 12;
  Analyst analyst;
  const RulesAndHideMethods rules = Prospector{.grades = {.scanner = 1}}.rules();
  double score = 0;
  for (std::uint64_t seed = 0; seed < kRounds; ++seed) {
    const Round round = play_by_hints(rules.deal(seed), analyst);
    score += static_cast<double>(round.score());
    if (seed > 1) continue;
    // The digs that one hard tile takes are one remark.
    EXPECT_LT(must(review_of(round, analyst)).moves.size(), round.moves().size());
  }
  EXPECT_GT(score / kRounds, 1.1 * simulated::play_out(rules, simulated::clue_reader, 300).mean);
}

TEST(Coach, HasNothingToSayOfNormal) {
  Analyst analyst;
  EXPECT_THAT(refusal(hint_for(Normal{}.rules().deal(1), analyst)), HasSubstr("not available"));
}

TEST(Practice, ChangesNothingThatIsKeptAndStartsOnlyOnceTheRoundIsOver) {
  host::Host<BasicModes> dig = testing::started<BasicModes>(1, "dig-motherlode");
  const auto finish = [&dig] {
    while (!dig.state().in_play().ending()) {
      must(dig.handle(BasicModes::Action(
          std::get<Hint>(must(dig.handle(ComputeAnswer{dig.handle(GetAnalystQuestion{})}))).move)));
    }
  };
  must(dig.handle(Move{MoveKind::Dig, 9}));
  EXPECT_THAT(refusal(dig.handle(BasicModes::Action(action::StartPractice{0}))),
              HasSubstr("Finish this round"));
  finish();
  const std::string before = testing::saved(dig);

  must(dig.handle(BasicModes::Action(action::StartPractice{1})));
  EXPECT_EQ(dig.state().in_play().moves().size(), 1);
  must(dig.handle(BasicModes::Action(action::RecordHintUse{})));
  finish();
  EXPECT_THAT(refusal(dig.handle(BasicModes::Action(action::NextRound{}))),
              HasSubstr("practising"));
  must(dig.handle(BasicModes::Action(action::StopPractice{})));
  EXPECT_EQ(testing::saved(dig), before);
}

}  // namespace
}  // namespace gridbox::dig
