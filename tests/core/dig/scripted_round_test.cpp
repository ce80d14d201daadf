#include "dig/scripting/scripted_round.hpp"

#include <gmock/gmock.h>

#include "common/message_json.hpp"
#include "dig/scripting/dealer.hpp"
#include "dig/scripting/script.hpp"
#include "dig/scripting/script_errors.hpp"
#include "sites.hpp"

namespace gridbox::dig {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::must;
using testing::refusal;

Result<ModeDefinition> mode_of(const std::string& parts) {
  return define_mode({"{" + parts + "}", {"first", "last"}});
}

/// Makes a round on 4×4×2 tiles, in which each tile of `loot` holds 5 pebble.
ScriptedRound scripted_round(const std::string& parts,
                             std::initializer_list<TileAddress> loot = {{0, 0}, {1, 15}}) {
  const ModeDefinition mode = must(mode_of(R"("w": 4, "h": 4, "d": 2, "goal": 5, )" + parts));
  PebbleMap pebble(mode.rules.terms.size);
  for (const TileAddress address : loot) pebble[address] = 5;
  return {mode, pebble, 1};
}

std::vector<TileView> tiles_of(const ScriptedRound& scripted, int layer = 0) {
  return must(view_of(scripted).layers[layer].tiles);
}

TEST(ModeDefinition, EveryPartHasADefault) {
  const ModeDefinition mode = must(define_mode({"{}"}));
  EXPECT_EQ(mode.rules.terms, ScriptSetup::usual().terms);
  EXPECT_EQ(mode.hide_methods.at(0).name, "normal1");
  EXPECT_EQ(must(mode_of("")).hide_methods.at(0).name, "last");
  EXPECT_EQ(must(mode_of(R"("hp": 2)")).rules.terms.hardness, (HitPointRange{2, 2}));
  EXPECT_TRUE(must(mode_of(R"("digs": "Infinity")")).rules.has_endless_digs);
}

TEST(ModeDefinition, AnErrorNamesItsPartAndWhatWasMeant) {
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
    EXPECT_THAT(refusal(mode_of(parts)), HasSubstr(message));
  }
  EXPECT_THAT(refusal(mode_of(R"("clue": "scripted")")), HasSubstr("is not a clue"));
  EXPECT_EQ(refusal(define_mode({"null"})), script_errors::kModeIsNoObject);
}

TEST(ScriptedDealer, MethodsShareThePebbleAndAWrongSumIsOnlyAWarning) {
  ScriptedDealer dealer(must(mode_of(R"("hide": ["veins", "first", "rooks"], "totalPebble": 300)")),
                        {}, 1);
  EXPECT_EQ(must(dealer.next_call()).total, 100);
  must(dealer.answer(std::vector<HiddenCellAmount>{{0, 97}}));
  EXPECT_TRUE(dealer.is_done());
  EXPECT_EQ(summarize(dealer.pebble().all()).pebble, 297);
  EXPECT_EQ(dealer.warning(), "The method hid 97 of 100 pebbles: 3 short.");
}

TEST(ScriptedRound, AHookCanChangeTheMultiplierOnlyIfTheModeHasOne) {
  ScriptedRound scripted = scripted_round(R"("multiplier": true, "onDig": "[function]")");
  must(scripted.play({MoveKind::Dig, 1}));
  must(scripted.apply(AddScore{7}));
  must(scripted.apply(AddMultiplier{2}));
  EXPECT_EQ(scripted.take_delta().game.score, 21);
  must(scripted.apply(AddMultiplier{-50}));
  EXPECT_EQ(scripted.take_delta().game.multiplier, 1);

  ScriptedRound plain = scripted_round(R"("onDig": "[function]")");
  must(plain.play({MoveKind::Dig, 1}));
  EXPECT_THAT(refusal(plain.apply(AddMultiplier{2})), HasSubstr("multiplier: true"));
}

TEST(ScriptedRound, IsWonByTheScoreAtItsEnd) {
  ScriptedRound scripted = scripted_round(R"("digs": 3)");
  EXPECT_EQ(refusal(scripted.play({MoveKind::Leave})), "Reach the target before you leave.");
  EXPECT_EQ(refusal(scripted.play({MoveKind::Drop})), "You can only go down through a hole.");
  ScriptedRound lost = scripted;
  for (const int tile : {1, 2, 3}) must(lost.play({MoveKind::Dig, tile}));
  EXPECT_EQ(lost.round().ending(), EndReason::Spent);
  EXPECT_FALSE(lost.round().is_won());

  must(scripted.play({MoveKind::Dig, 0}));
  must(scripted.play({MoveKind::Drop, 0}));
  EXPECT_EQ(scripted.round().digs_left(), 1);
  must(scripted.play({MoveKind::Leave}));
  EXPECT_TRUE(scripted.round().is_won());
  EXPECT_EQ(refusal(scripted.play({MoveKind::Dig, 1})), "This round is over.");
}

TEST(ScriptedRound, CallsItsHooksInOrderAndChecksTheirEffects) {
  ScriptedRound scripted = scripted_round(R"("onStart": "[function]", "onDig": "[function]",
      "onEnd": "[function]", "clue": "[function]", "tiles": {"trap": {"onDig": "[function]"}})");
  const Round& round = scripted.round();
  const auto finish_hook = [&scripted](HookKind hook) {
    EXPECT_EQ(must(scripted.next_call()).hook, hook);
    must(scripted.answer({.clue = "hot"}));
  };
  const int trap = round.size().cell_of({0, 6});
  EXPECT_THAT(refusal(scripted.play({MoveKind::Dig, 6})), HasSubstr("still loading"));
  EXPECT_THAT(refusal(scripted.apply(SetSpecialTile{trap, "trpa"})),
              HasSubstr(R"(Did you mean "trap"?)"));
  EXPECT_EQ(refusal(scripted.apply(OpenCell{32})), "there is no such tile");
  EXPECT_EQ(refusal(scripted.apply(SetCellAmount{0, -1})), script_errors::kNegative);
  must(scripted.apply(SetSpecialTile{trap, "trap"}));
  finish_hook(HookKind::OnStart);
  EXPECT_EQ(refusal(scripted.apply(AddScore{1})), script_errors::kOnlyInHooks);
  EXPECT_EQ(tiles_of(scripted)[6].special, std::nullopt);

  must(scripted.play({MoveKind::Dig, 6}));
  must(scripted.apply(AddDigs{-99}));
  finish_hook(HookKind::Tile);
  must(scripted.apply(OpenCell{0}));
  finish_hook(HookKind::OnDig);
  EXPECT_EQ(refusal(scripted.apply(AddScore{1})), script_errors::kClueOnlyLooks);
  EXPECT_THAT(refusal(scripted.answer({.clue = "freezing"})), HasSubstr("5 characters"));
  finish_hook(HookKind::Clue);
  finish_hook(HookKind::Clue);
  EXPECT_EQ(round.ending(), EndReason::Spent);
  EXPECT_TRUE(round.is_won());
  must(scripted.apply(DeclareResult{false, "Too\nslow"}));
  finish_hook(HookKind::OnEnd);

  EXPECT_EQ(std::tuple(round.is_won(), round.score(), round.digs_left(), scripted.message()),
            std::tuple(false, 5, 0, "Too slow"));
  EXPECT_EQ(tiles_of(scripted)[6].special, 0);
  EXPECT_EQ(tiles_of(scripted)[0].label, "hot");
}

std::vector<int> known_tiles(const ScriptedRound& scripted, int layer = 0) {
  std::vector<int> known;
  for (int tile = 0; const TileView& view : tiles_of(scripted, layer)) {
    if (view.pebble || view.holds_pebble || view.special) known.push_back(tile);
    ++tile;
  }
  return known;
}

TEST(ScriptedRound, ShowsNothingOfATileUntilAToolOrAHoleDoes) {
  const auto after = [](const std::string& tool, Move move) {
    ScriptedRound scripted =
        scripted_round(R"("tiles": {"bat": {"count": 9}}, "tools": ")" + tool + "\"");
    EXPECT_THAT(known_tiles(scripted), ::testing::IsEmpty());
    EXPECT_FALSE(view_of(scripted).layers[0].left);
    must(scripted.play(move));
    EXPECT_EQ(scripted.round().check(move.act).has_value(), move.act == MoveKind::Dig) << tool;
    return known_tiles(scripted);
  };
  EXPECT_THAT(after("charm", {MoveKind::Dig, 3}), ElementsAre(3));
  EXPECT_THAT(after("scanner", {MoveKind::Scan, 3}), ElementsAre(2, 3, 6, 7));
  EXPECT_THAT(after("lantern", {MoveKind::Dig, 3}), ElementsAre(2, 3, 6, 7));
  EXPECT_THAT(after("trowel", {MoveKind::Dig, 3}), ElementsAre(2, 3, 6, 7));
  EXPECT_THAT(after("core", {MoveKind::Core, 3}), ElementsAre(3));
  EXPECT_THAT(after("charge", {MoveKind::Charge, 5}), ElementsAre(4, 5, 6, 7));
  EXPECT_THAT(after("rod", {MoveKind::Dowse, 1}), ElementsAre(0, 1, 2, 5));
}

TEST(ScriptedRound, LandingOnAZeroTriggersTheTrowel) {
  ScriptedRound scripted = scripted_round(R"("clue": "neighbours", "tools": "trowel")");
  must(scripted.play({MoveKind::Dig, 1}));
  must(scripted.play({MoveKind::Drop, 1}));
  EXPECT_EQ(burst_in(scripted.events()), tiles_in("#.#. ###. .... ...."));
}

TEST(ScriptedRound, AHoleFromAChargeOrTheAugerDoesNotCancelTheLantern) {
  ScriptedRound charged = scripted_round(R"("tools": ["lantern", "charge"])");
  must(charged.play({MoveKind::Charge, 0}));
  must(charged.play({MoveKind::Dig, 15}));
  EXPECT_THAT(known_tiles(charged), ElementsAre(0, 1, 2, 3, 10, 11, 14, 15));

  ScriptedRound drilled = scripted_round(R"("tools": ["lantern", "auger"])", {{1, 0}, {1, 15}});
  for (const int tile : {0, 1}) must(drilled.play({MoveKind::Dig, tile}));
  must(drilled.play({MoveKind::Drop, 1}));
  must(drilled.play({MoveKind::Dig, 12}));
  EXPECT_THAT(known_tiles(drilled, 1), ElementsAre(0, 8, 9, 12, 13));
}

/// A drop is left out, because only Expedition's drop digs the tile that it lands on.
TEST(ScriptedRound, ToolsAndHazardsWorkAsAtAnExpeditionSite) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    SiteSpec spec = every_site()[trial % every_site().size()];
    spec.boss.reset();
    spec.danger = static_cast<HazardKind>(trial % 3);
    const Equipment equipment{random_belt(random)};
    std::vector<SiteLayer> layers = deal_layers(spec, random);
    const Round dealt = round_at(spec, layers, equipment);

    const Json parts{{"w", spec.pattern.side},
                     {"h", spec.pattern.side},
                     {"d", spec.size().depth},
                     {"digs", spec.digs},
                     {"goal", spec.quota},
                     {"clue", "neighbours"},
                     {"multiplier", true},
                     {"hazard", json_of(spec.danger)},
                     {"tools", json_of(equipment.belt)}};
    ScriptedRound scripted(must(define_mode({to_text(parts)})), dealt.stack().pebble, trial);
    for (int z = 0; SiteLayer & layer : layers) {
      layer.hazard = scripted.round().stack().features[z++].hazard;
    }
    for (Round site = round_at(spec, layers, equipment); !site.is_over() && !HasFailure();) {
      const Move move = random_move(site, random);
      if (move.act == MoveKind::Drop) break;
      must(scripted.play(move));
      EXPECT_EQ(must(site.play(move)), scripted.events());
      EXPECT_EQ(site.digs_left(), scripted.round().digs_left());
      spec.size().for_each_tile([&](TileAddress address) {
        EXPECT_EQ(site.state(address), scripted.round().state(address));
      });
    }
  }
}

}  // namespace
}  // namespace gridbox::dig
