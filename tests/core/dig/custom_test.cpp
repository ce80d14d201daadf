#include <gmock/gmock.h>

#include "dig/custom/lab.hpp"
#include "dig/custom/shelf.hpp"
#include "dig/custom/words.hpp"
#include "dig/workshop/exchange.hpp"
#include "hosted.hpp"

namespace gridbox::dig::custom {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

Result<Design> design_of(const std::string& parts) {
  return read_design("{" + parts + "}", std::vector<std::string>{"first", "last"});
}

/// On 4×4×2 tiles, of which these hold 5 pebble each.
Match match_of(const std::string& parts, std::initializer_list<Spot> loot = {{0, 0}, {1, 15}}) {
  const Design design = must(design_of(R"("w": 4, "h": 4, "d": 2, "goal": 5, )" + parts));
  Land land(design.terms.size);
  for (const Spot spot : loot) land[spot] = 5;
  return {design, land, 1};
}

TEST(Design, EveryPartHasADefault) {
  const Design design = must(read_design("{}", {}));
  EXPECT_EQ(design.terms, workshop::Setup::usual().terms);
  EXPECT_EQ(design.hiders.at(0).name, "normal1");
  EXPECT_EQ(must(design_of("")).hiders.at(0).name, "last");
  EXPECT_EQ(must(design_of(R"("hp": 2)")).terms.hardness, (Hardness{2, 2}));
  EXPECT_TRUE(must(design_of(R"("digs": "Infinity")")).has_endless_digs);
}

TEST(Design, AFaultNamesItsPartAndWhatWasMeant) {
  for (const auto& [parts, message] : std::vector<std::pair<std::string, std::string>>{
           {R"("onDgi": "[function]")",
            R"("onDgi" is not a part of a mode. Did you mean "onDig"?)"},
           {R"("clue": "neighbors")", R"(Did you mean "neighbours"?)"},
           {R"("hide": ["last", "vains"])", R"(Did you mean "veins"?)"},
           {R"("tools": "hammer")", "Choose from scanner, core"},
           {R"("tiles": {"mine": {"cuont": 1}})", R"(Did you mean "count"?)"},
           {R"("tiles": {"mine": 3})", R"("tiles" must hold)"},
           {R"("w": 17)", R"("w" must be from 1 to 16)"},
           {R"("hp": [3, 1])", R"("hp" must be from 1 to 4)"},
           {R"("digs": "NaN")", R"("digs" must be)"},
           {R"("onEnd": 3)", R"("onEnd" must be a function)"},
           {R"("hazard": "gas", "w": 9)", "at most 64"}}) {
    EXPECT_THAT(refusal(design_of(parts)), HasSubstr(message));
  }
  EXPECT_EQ(refusal(read_design("null", {})), words::kModeIsNoObject);
}

TEST(Dealer, MethodsShareThePebbleAndAWrongSumIsOnlyAWarning) {
  Dealer dealer(must(design_of(R"("hide": ["veins", "first", "rooks"], "totalPebble": 300)")), {},
                1);
  ASSERT_NE(dealer.waits_for(), nullptr);
  EXPECT_EQ(dealer.share(), 100);
  must(dealer.take(std::vector<workshop::Pile>{{0, 97}}));
  EXPECT_EQ(dealer.waits_for(), nullptr);
  EXPECT_EQ(hoard_of(dealer.land().all()).pebble, 297);
  EXPECT_EQ(dealer.warning(), "The method hid 97 of 100 pebble: 3 short.");
}

TEST(Match, IsWonByTheScoreAtItsEnd) {
  Match match = match_of(R"("digs": 3)");
  EXPECT_EQ(refusal(match.play({Act::Leave})), words::kGoalIsNotMet);
  EXPECT_EQ(refusal(match.play({Act::Drop})), words::kNotBurst);
  Match lost = match;
  for (const int tile : {1, 2, 3}) must(lost.play({Act::Dig, tile}));
  EXPECT_EQ(lost.finish(), Finish::Spent);
  EXPECT_FALSE(lost.is_won());

  must(match.play({Act::Dig, 0}));
  must(match.play({Act::Drop, 0}));
  EXPECT_EQ(match.digs_left(), 1);
  must(match.play({Act::Leave}));
  EXPECT_TRUE(match.is_won());
  EXPECT_EQ(refusal(match.play({Act::Dig, 1})), words::kRoundIsOver);
}

TEST(Match, CallsItsHooksInOrderAndChecksTheirEffects) {
  Match match = match_of(R"("onStart": "[function]", "onDig": "[function]", "onEnd": "[function]",
      "clue": "[function]", "tiles": {"trap": {"onDig": "[function]"}})");
  const auto finish_hook = [&match](Hook hook) {
    EXPECT_EQ(match.pending().value_or(Call{Hook::Hide}).hook, hook);
    must(match.answer("hot"));
  };
  const int trap = match.size().cell_of({0, 6});
  EXPECT_EQ(refusal(match.play({Act::Dig, 6})), words::kScriptIsBusy);
  EXPECT_THAT(refusal(match.apply(SetTile{trap, "trpa"})), HasSubstr(R"(Did you mean "trap"?)"));
  EXPECT_EQ(refusal(match.apply(OpenCell{32})), words::kNoSuchTile);
  EXPECT_EQ(refusal(match.apply(SetAmount{0, -1})), words::kNegative);
  must(match.apply(SetTile{trap, "trap"}));
  finish_hook(Hook::OnStart);
  EXPECT_EQ(refusal(match.apply(AddScore{1})), words::kOnlyInHooks);
  EXPECT_EQ(look_at(match, 0)[6].special, std::nullopt);

  must(match.play({Act::Dig, 6}));
  must(match.apply(AddDigs{-99}));
  finish_hook(Hook::Tile);
  must(match.apply(OpenCell{0}));
  finish_hook(Hook::OnDig);
  EXPECT_EQ(refusal(match.apply(AddScore{1})), words::kClueOnlyLooks);
  EXPECT_THAT(refusal(match.answer("freezing")), HasSubstr("5 characters"));
  finish_hook(Hook::Clue);
  finish_hook(Hook::Clue);
  EXPECT_EQ(match.finish(), Finish::Spent);
  EXPECT_TRUE(match.is_won());
  must(match.apply(Decide{false, "Too\nslow"}));
  finish_hook(Hook::OnEnd);

  const MatchView view = view_of(match);
  EXPECT_EQ(std::tuple(view.is_won, view.score, view.digs_left, view.message),
            std::tuple(false, 5, 0, "Too slow"));
  EXPECT_EQ(view.layers[0][6].special, 0);
  EXPECT_EQ(view.layers[0][0].label, "hot");
}

TEST(Match, ShowsNothingOfATileUntilAToolOrAHoleDoes) {
  const auto known_in = [](const Match& match) {
    std::vector<int> known;
    for (int tile = 0; const MatchTile& sight : look_at(match, 0)) {
      if (sight.pebble || sight.holds_pebble || sight.special) known.push_back(tile);
      ++tile;
    }
    return known;
  };
  const auto after = [&](const std::string& tool, Move move) {
    Match match = match_of(R"("tiles": {"bat": {"count": 9}}, "tools": ")" + tool + "\"");
    EXPECT_THAT(known_in(match), ::testing::IsEmpty());
    must(match.play(move));
    EXPECT_EQ(match.check(move.act).has_value(), move.act == Act::Dig) << tool;
    return known_in(match);
  };
  EXPECT_THAT(after("charm", {Act::Dig, 3}), ElementsAre(3));
  EXPECT_THAT(after("scanner", {Act::Scan, 3}), ElementsAre(2, 3, 6, 7));
  EXPECT_THAT(after("lantern", {Act::Dig, 3}), ElementsAre(2, 3, 6, 7));
  EXPECT_THAT(after("trowel", {Act::Dig, 3}), ElementsAre(2, 3, 6, 7));
  EXPECT_THAT(after("core", {Act::Core, 3}), ElementsAre(3));
  EXPECT_THAT(after("charge", {Act::Charge, 5}), ElementsAre(4, 5, 6, 7));
  EXPECT_THAT(after("rod", {Act::Dowse, 1}), ElementsAre(0, 1, 2, 5));
}

TEST(Match, ToolsAndHazardsGiveAndTakeDigsAsInExpedition) {
  Match rich = match_of(R"("tools": ["charm", "broom", "auger", "ladder"])",
                        {{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 3}, {1, 9}});
  for (const int tile : {0, 1, 2, 3}) must(rich.play({Act::Dig, tile}));
  must(rich.play({Act::Drop, 3}));
  must(rich.play({Act::Climb}));
  EXPECT_EQ(std::tuple(rich.score(), rich.digs_left(), rich.layer()),
            std::tuple(25, 10 - 4 + 1 + kBroomDigs, 0));

  for (const auto& [tools, digs] : {std::pair{R"("canary")", 9 - toll_of(Danger::Gas)},
                                    {R"(["canary", "helmet"])", 9 + kHelmetDigs}}) {
    Match match = match_of(std::string(R"("hazard": "gas", "tools": )") + tools);
    const std::vector<MatchTile> tiles = look_at(match, 0);
    const auto trap = std::ranges::find(tiles, true, &MatchTile::is_trap);
    must(match.play({Act::Dig, static_cast<int>(trap - tiles.begin())}));
    EXPECT_EQ(match.digs_left(), digs);
  }
}

/// Of a mode with built-in parts alone.
SkillReport study_of(const std::string& parts, std::uint32_t rounds = 800) {
  Lab lab;
  for (std::uint32_t seed = 1; seed <= rounds; ++seed) {
    const Step step = lab.handle(Deal{{{}, seed}, Purpose::Study, "{" + parts + "}", {}});
    EXPECT_EQ(step.fault.value_or(Fault{}).message, "");
  }
  return must(lab.handle(GetSkill{}));
}

TEST(SkillStudy, FindsSkillInVeinsWithClues) {
  const SkillReport report =
      study_of(R"("hide": "veins", "clue": "neighbours", "digs": 16, "goal": 20)");
  EXPECT_EQ(report.character, Character::Puzzle);
  EXPECT_GT(report.learner.wins, report.blind.wins + 0.4);
}

TEST(SkillStudy, FindsNoneInAUniformScatterWithoutThem) {
  for (const char* const stack :
       {R"("hide": "random-amount", "digs": 20)", R"("hide": "top-layer", "d": 1, "goal": 16)"}) {
    const SkillReport report = study_of(stack);
    EXPECT_EQ(report.character, Character::Lottery) << stack;
    EXPECT_NEAR(report.learner.wins, report.blind.wins, 2 * report.blind.margin);
  }
}

TEST(SkillStudy, NamesAPlanThatAlwaysWinsAndAGoalThatIsNeverMet) {
  EXPECT_EQ(study_of(R"("hide": "top-layer", "digs": 33)", 400).sure_plan,
            "dig anywhere on the surface");
  EXPECT_THAT(study_of(R"("hide": "all-in-left-top-zero", "digs": 2)", 400).sure_plan,
              ::testing::Optional(HasSubstr("the same tiles")));
  EXPECT_EQ(study_of(R"("hide": "top-layer", "goal": 99)", 400).character, Character::Hopeless);
}

TEST(SkillStudy, PlaysOnlyLegalMovesWithEveryToolAndHazard) {
  for (const std::string_view tool : kToolNames.words) {
    const std::string parts = R"("w": 3, "h": 3, "hp": [1, 2], "digs": 40, "dropCost": 30,
        "hazard": "caveIn", "clue": "distance", "tools": ")" +
                              std::string(tool) + "\"";
    EXPECT_EQ(study_of(parts, 40).rounds, 40) << tool;
  }
}

host::OpenLink link_to(const std::string& source) { return {workshop::to_query({"sent", source})}; }

TEST(Shelf, EachModeKeepsItsRoundAndItsRecords) {
  host::Host<Shelf> shelf;
  const auto first = [&shelf] { return shelf.state().modes.at(0); };
  EXPECT_EQ(refusal(shelf.handle(Redeal{})), words::kNoSuchMode);
  must(shelf.handle(link_to("one")));
  must(shelf.handle(NoteMove{{Act::Dig, 3}, true, true, 12}));
  EXPECT_EQ(refusal(shelf.handle(NoteMove{})), words::kRoundIsOver);
  for (const std::uint32_t seed : {7, 8}) {  // The second gives a round up.
    must(shelf.handle(Redeal{seed}));
    must(shelf.handle(NoteMove{{Act::Dig, 4}}));
  }
  must(shelf.handle(link_to("two")));
  EXPECT_EQ(first().tally, Tally{});

  shelf = must(testing::loaded<Shelf>(testing::saved(shelf)));
  must(shelf.handle(link_to("one")));
  EXPECT_EQ(first().tally, (Tally{2, 1, 12}));
  EXPECT_EQ(first().replay, (Replay{8, {{Act::Dig, 4}}}));
  must(shelf.handle(Forget{{0}}));
  EXPECT_EQ(first().script.source, "two");

  for (std::size_t i = 1; i < kMostModes; ++i) must(shelf.handle(link_to(std::to_string(i))));
  EXPECT_THAT(refusal(shelf.handle(link_to("more"))), HasSubstr("100 modes"));
}

}  // namespace
}  // namespace gridbox::dig::custom
