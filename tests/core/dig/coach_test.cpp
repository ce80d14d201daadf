#include "dig/coach.hpp"

#include <gmock/gmock.h>

#include <set>

#include "common/message_json.hpp"
#include "dig/dig.hpp"
#include "dig_players.hpp"
#include "hosted.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

Site pocket_site(std::string_view picture, int digs = 9) {
  return {{.pattern = {Method::Pockets, 6, 1}, .worths = {3}, .digs = digs, .quota = 12},
          {{tiles_in(picture), {}}},
          {}};
}

template <class Game>
Game by_hints(Game game, Analyst& analyst) {
  for (Result<Hint> hint = hint_for(game, analyst); hint; hint = hint_for(game, analyst)) {
    must(game.play(hint->move));
  }
  return game;
}

TEST(Hint, GivesAReasonThatAPersonCouldHaveFound) {
  Analyst analyst;
  Site site = pocket_site("##.... ##....");
  for (const int tile : {0, 1}) must(site.play({Act::Dig, tile}));
  const Hint hint = must(hint_for(site, analyst));
  EXPECT_THAT(hint.move.tile, ::testing::AnyOf(6, 7));
  EXPECT_EQ(hint.reason, "This 2 has only 2 covered neighbours.");
  EXPECT_THAT(hint.because, ::testing::ElementsAre(0));
}

TEST(Hint, IsTheSameWhateverLiesHidden) {
  Analyst analyst;
  Site one = pocket_site("##.... ##....");
  Site other = pocket_site("....## ....##");
  for (Site* const site : {&one, &other}) must(site->play({Act::Dig, 26}));
  EXPECT_EQ(json_of(must(hint_for(one, analyst))), json_of(must(hint_for(other, analyst))));
}

/// Whether the ringed tiles alone, with the rule, put pebble in the hint's tile.
bool follows_from_its_tiles(const Hint& hint, Position position, Analyst& analyst) {
  Tiles ringed;
  for (const int tile : hint.because) ringed |= Tiles::of(tile);
  Knowledge known = position.here();
  for (Tiles* const tiles : {&known.holes, &known.shown, &known.full, &known.boulder}) {
    *tiles = *tiles & ringed;
  }
  std::erase_if(known.counts, [ringed](const Count& count) { return !ringed.has(count.tile); });
  if (!hint.reason.contains("other layers")) std::ranges::fill(position.layers, Knowledge{});
  position.layers[position.layer] = known;
  return must(analyst.believe(position)).layers[position.layer].sure.has(hint.move.tile);
}

TEST(Hint, EachClaimOfCertaintyIsTrueAndEachReasonIsShort) {
  Analyst analyst;
  Random random(1);
  std::set<Act> acts;
  int proofs = 0;
  for (int trial = 0; trial < 48; ++trial) {
    const Plot plot = every_plot()[trial % 12];
    for (Site site(plot, bury(plot, random), {random_belt(random), 4}); !site.is_over();) {
      const Hint hint = must(hint_for(site, analyst));
      SCOPED_TRACE(hint.reason);
      acts.insert(hint.move.act);
      EXPECT_LE(hint.reason.size(), 95);
      const bool is_guess = hint.reason.contains('%') || hint.reason.contains("helmet") ||
                            hint.reason.contains("empty, but");
      if (hint.move.act == Act::Dig && !is_guess) {
        EXPECT_TRUE(site.beds()[site.layer()].pebble.has(hint.move.tile));
      }
      if (hint.reason.contains("only with pebble here")) {
        ++proofs;
        EXPECT_TRUE(follows_from_its_tiles(hint, site.position(), analyst));
      }
      must(site.play(hint.move));
    }
  }
  EXPECT_GT(proofs, 50);
  EXPECT_EQ(acts.size(), kActs.size());
}

TEST(Review, TellsSkillFromLuck) {
  Analyst analyst;
  // A corner is the worst place to begin, and here it strikes the pocket. The next dig cannot.
  Site site = pocket_site("##.... ##....", 5);
  for (const int tile : {0, 35, 1, 6}) must(site.play({Act::Dig, tile}));
  EXPECT_THAT(refusal(review_of(site, analyst)), HasSubstr("wait for the end"));
  must(site.play({Act::Dig, 7}));

  const Review review = must(review_of(site, analyst));
  ASSERT_EQ(review.remarks.size(), 5);
  const Remark& lucky = review.remarks[0];
  EXPECT_GT(lucky.grade, Grade::Best);
  EXPECT_TRUE(lucky.found);
  EXPECT_NEAR(must(lucky.chance), 1.0 / 25, 1e-9);
  const Remark& wasted = review.remarks[1];
  EXPECT_GE(wasted.grade, Grade::Slip);
  EXPECT_EQ(wasted.odds[35], 0);
  EXPECT_EQ(wasted.odds[wasted.best.move.tile], 100);
  EXPECT_EQ(review.remarks[2].grade, Grade::Best);
  EXPECT_EQ(review.finds, 4);
  EXPECT_NEAR(review.expected, 3.04, 1e-9);
}

TEST(Review, CountsTheBroomAndBlamesASureFindOnlyForItsHazard) {
  Analyst analyst;
  const auto remark_on = [&analyst](Belt belt, std::optional<Hazard> hazard,
                                    std::initializer_list<int> tiles, std::size_t index) {
    const Plot plot{.pattern = {Method::Pockets, 6, 1}, .worths = {7, 11}, .digs = 5, .quota = 99};
    Site site(plot,
              {{tiles_in("##.... ##...."), {}, hazard}, {tiles_in("...... .##... .##..."), {}}},
              {std::move(belt)});
    for (const int tile : tiles) must(site.play({Act::Dig, tile}));
    return must(review_of(by_hints(site, analyst), analyst)).remarks.at(index);
  };
  EXPECT_EQ(remark_on({Tool::Broom}, std::nullopt, {0, 7, 1, 6}, 3).grade, Grade::Best);
  EXPECT_GT(remark_on({}, std::nullopt, {0, 7, 1, 6}, 3).grade, Grade::Best);
  const Hazard cracks{Danger::CaveIn, tiles_in("###..."), 0};
  EXPECT_THAT(remark_on({}, cracks, {0, 1}, 1).best.reason, HasSubstr("could have set off"));
}

TEST(Review, FindsNoFaultWithTheHintsAndMuchWithRandomPlay) {
  Analyst analyst;
  Random random(2);
  double random_loss = 0;
  for (const Plot& plot : every_plot()) {
    Site site(plot, bury(plot, random), {random_belt(random)});
    const Review review = must(review_of(by_hints(site, analyst), analyst));
    EXPECT_EQ(review.sound_moves, review.remarks.size());
    while (!site.is_over()) must(site.play(random_move(site, random)));
    random_loss += must(review_of(site, analyst)).loss;
  }
  EXPECT_GT(random_loss / 12, 2);
}

TEST(Coach, WinsTheHardestHuntsInMotherlode) {
  Analyst analyst;
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    const Round round = by_hints(Motherlode{.streak = {.now = 7}}.rules().deal(seed), analyst);
    EXPECT_EQ(round.ending(), Ending::Found);
    EXPECT_EQ(must(review_of(round, analyst)).loss, 0);
  }
}

TEST(Coach, CallsADropPastTheLodeABlunder) {
  Analyst analyst;
  const Rules rules = Motherlode{}.rules();
  Stack stack{Land(rules.terms.size), Layers<int>(rules.terms.size, 1)};
  stack.pebble[{0, 1}] = rules.terms.total;
  Round round(rules.terms, rules.mechanics, stack);
  for (const Act act : {Act::Dig, Act::Drop}) must(round.play({act, 0}));
  EXPECT_EQ(must(review_of(round, analyst)).remarks.back().grade, Grade::Blunder);
}

TEST(Coach, BeatsAReaderOfSingleCluesInProspector) {
  constexpr int kRounds = 12;
  Analyst analyst;
  const Rules rules = Prospector{.grades = {.scanner = 1}}.rules();
  double won = 0;
  for (std::uint64_t seed = 0; seed < kRounds; ++seed) {
    const Round round = by_hints(rules.deal(seed), analyst);
    won += static_cast<double>(round.won());
    if (seed > 1) continue;
    // The digs that one hard tile takes are one remark.
    EXPECT_LT(must(review_of(round, analyst)).remarks.size(), round.moves().size());
  }
  EXPECT_GT(won / kRounds, 1.1 * simulated::play_out(rules, simulated::clue_reader, 300).mean);
}

TEST(Coach, HasNothingToSayOfNormal) {
  Analyst analyst;
  EXPECT_THAT(refusal(hint_for(Normal{}.rules().deal(1), analyst)), HasSubstr("cannot read"));
}

TEST(Practice, ChangesNothingThatIsKeptAndStartsOnlyOnceTheRoundIsOver) {
  host::Host<Dig> dig = testing::started<Dig>(1, "dig-motherlode");
  const auto finish = [&dig] {
    while (!dig.state().in_play().ending()) {
      must(dig.handle(
          Dig::Action(std::get<Hint>(must(dig.handle(Consult{dig.handle(Pose{})}))).move)));
    }
  };
  must(dig.handle(Tap{9}));
  EXPECT_THAT(refusal(dig.handle(Dig::Action(action::Retry{0}))), HasSubstr("not over"));
  finish();
  const std::string before = testing::saved(dig);

  must(dig.handle(Dig::Action(action::Retry{1})));
  EXPECT_EQ(dig.state().in_play().moves().size(), 1);
  must(dig.handle(Dig::Action(action::CountHint{})));
  finish();
  EXPECT_THAT(refusal(dig.handle(Dig::Action(action::Next{}))), HasSubstr("practising"));
  must(dig.handle(Dig::Action(action::StopPractice{})));
  EXPECT_EQ(testing::saved(dig), before);
}

}  // namespace
}  // namespace gridbox::dig
