#include "graph/campaign/campaign.hpp"

#include <gmock/gmock.h>

#include <map>

#include "graph/app/merge_rules.hpp"
#include "graph/campaign/levels.hpp"
#include "graph/level/level_file.hpp"
#include "graph/simulation/script.hpp"
#include "graph/world/checks.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

using testing::must;

constexpr std::size_t kTutorialLevels = 3;

Script solution_to(std::size_t index) { return must(read_script(stored_solution(index + 1))); }

/// Lets the session's clock run while the player is present.
void watch(LevelSession& session, int ticks) {
  for (const auto end = session.world().age() + ticks; session.world().age() < end;) {
    must(session.apply(
        session.controls.clock.read(session.controls.clock.last_reading + 250, false)));
  }
}

void play_by_commands(LevelSession& session, const Script& script) {
  for (const auto& [line, step] : script.steps) {
    if (const auto* const action = std::get_if<Action>(&step)) {
      must(send(session, *action));
    } else {
      watch(session, static_cast<int>(std::get<Script::Tick>(step).count));
    }
  }
}

Campaign new_campaign() { return must(CampaignMode::start({})); }

TEST(Campaign, EachStoredSolutionGetsThreeStarsAndKeepsEveryBeaconLit) {
  ASSERT_GE(campaign_levels().size(), 48);
  Campaign campaign = new_campaign();
  LevelSession& session = campaign.attempt;
  for (std::size_t i = 0; i < campaign_levels().size(); ++i) {
    SCOPED_TRACE(campaign_levels()[i].id);
    if (i > 0) must(campaign.open(must(campaign_view(campaign, 0).level.next)));
    EXPECT_TRUE(session.level.stars);
    play_by_commands(session, solution_to(i));
    campaign.record_result(/*today=*/0);
    EXPECT_EQ(must(campaign.best_of(campaign_levels()[i].id)).stars, 3);

    for (int tick = 0; tick < 300 && !HasFailure(); ++tick) {
      watch(session, 1);
      EXPECT_TRUE(lights_every_beacon(session.simulation));
    }
  }
  EXPECT_EQ(campaign_view(campaign, 0).level.next, std::nullopt);
}

// A link names each level by a short hash, which two levels must not share.
TEST(Campaign, AProgressLinkGivesEachResultToItsOwnLevelAlone) {
  for (const auto& [id, file] : campaign_levels()) {
    const BuiltInBests sent{.by_id = {{std::string(id), {.stars = 2, .cost = 15}}}};
    const BuiltInBests received = must(read_json<BuiltInBests>(json_of(sent)));
    ASSERT_EQ(received.by_id.size(), 1) << id;
    EXPECT_EQ(received.by_id.begin()->first, id);
  }
}

/// Lays a shortest line of new structs from one struct to another, round whatever is in the way.
bool lay_shortest_line(Simulation& simulation, StructKind kind, Tile start, Tile goal,
                       const Area& within) {
  const World& world = simulation.world();
  const Terrain& terrain = world.rules().terrain;
  const auto reaches = [&](Tile from, Tile to) {
    const StructKind sender =
        from == start ? world.network().kind(world.network().find(start)) : kind;
    return terrain.can_reach(sender, from, to);
  };
  std::map<Tile, Tile> came_from;
  std::vector<Tile> queue{start};
  for (std::size_t next = 0; next < queue.size();) {
    const Tile here = queue[next++];
    Subgraph line{.connections = {{here, goal}}};
    for (Tile tile = here; reaches(here, goal) && tile != start; tile = came_from[tile]) {
      line.structs.push_back(unbuilt(kind, tile));
      line.connections.push_back({came_from[tile], tile});
    }
    if (reaches(here, goal) && simulation.apply(action::Paste{line})) return true;

    const Area near = Area::around(here, kMaxRange);
    near.for_each_tile([&](Tile tile) {
      if (!within.contains(tile) || came_from.contains(tile) || !reaches(here, tile)) return;
      if (!can_build_on(terrain.at(tile)) || world.network().find(tile) != kNoStruct) return;
      came_from[tile] = here;
      queue.push_back(tile);
    });
  }
  return false;
}

/// Runs a line from the Command Node to each beacon, and more while it is hungry and there is room.
int stars_by_chaining(const Level& level, StructKind kind) {
  Simulation simulation(level.start());
  for (const auto& [tile, burn] : level.puzzle.beacons) {
    for (TenthsPerSecond carried = 0; carried < burn; carried += 10) {
      lay_shortest_line(simulation, kind, {}, tile, level.puzzle.map.area);
    }
  }
  while (simulation.world().age() < 1000) simulation.advance(1000 - simulation.world().age());
  return feeds_every_beacon(simulation) ? level.stars_for(simulation.world().cost()) : 0;
}

TEST(Campaign, ChainingStraightToTheBeaconsGetsThreeStarsOnlyInTheTutorial) {
  int lesser_wins = 0;
  for (std::size_t i = 0; i < campaign_levels().size(); ++i) {
    const Level level = campaign_levels()[i].read();
    int stars = level.puzzle.pieces.empty() ? stars_by_chaining(level, StructKind::Relay) : 0;
    for (const StructKind kind : level.puzzle.pieces) {
      stars = std::max(stars, stars_by_chaining(level, kind));
    }
    if (i < 2) {
      EXPECT_EQ(stars, 3) << campaign_levels()[i].id;
    } else if (i >= kTutorialLevels) {
      EXPECT_LT(stars, 3) << campaign_levels()[i].id;
      lesser_wins += stars > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(lesser_wins, 0);
}

TEST(Campaign, TheGuideWinsEachTutorialLevel) {
  for (const auto& [id, file] : campaign_levels().first(kTutorialLevels)) {
    LevelSession session(must(read_level(file)));
    while (const std::optional<TutorialStep> lesson = session.tutorial_step()) {
      const Tile target = lesson->target.value_or(Tile{});
      must(session.simulation.apply(lesson->action == TutorialTaskKind::Connect
                                        ? Action(action::Connect{{must(lesson->source), target}})
                                        : action::Place{lesson->piece, target, lesson->source}));
    }
    watch(session, 30);
    EXPECT_TRUE(session.is_won) << id;
    EXPECT_EQ(session.level.stars_for(session.world().cost()), 3);
  }
}

LevelSession hungry_level() {
  return LevelSession(must(read_level("command: 0.5\nbeacon A: 1\nmap:\n@__A")));
}

TEST(Campaign, ChargingAHubAndThenConnectingItDoesNotWin) {
  LevelSession session = hungry_level();
  const World& world = session.world();
  must(send(session, action::Place{StructKind::Hub, {1, 0}}));
  must(send(session, action::Connect{{{}, {1, 0}}}));
  watch(session, 2000);
  EXPECT_EQ(world.currency(world.network().find({1, 0})), kStorageLimit * kUnit);

  must(send(session, action::Connect{{{1, 0}, {3, 0}}}));
  int lit = 0;
  for (int tick = 0; tick < 200; ++tick) {
    watch(session, 1);
    EXPECT_FALSE(session.is_won);
    lit += is_lit(world, session.simulation.steady(), world.beacons().front()) ? 1 : 0;
  }
  EXPECT_THAT(lit, ::testing::AllOf(::testing::Ge(kStorageLimit), ::testing::Lt(150)));
}

TEST(Campaign, WhyGivesOneSteadyAnswerWhileABeaconGetsHalfOfItsNeed) {
  LevelSession session = hungry_level();
  must(send(session, action::Connect{{{}, {3, 0}}}));
  must(send(session, action::Query{{3, 0}}));
  for (int tick = 0; tick < 20; ++tick) {
    watch(session, 1);
    const DiagnosisView why = must(session_view(session).diagnosis);
    EXPECT_EQ(why.cause, BeaconDiagnosis::Cause::Shortage);
    EXPECT_EQ(why.supply, 0.5);
    EXPECT_FALSE(why.is_fed);
  }
}

TEST(Campaign, ALevelsClockStopsWhileThePlayerIsAway) {
  LevelSession session = hungry_level();
  watch(session, 4);
  must(send(session, input::AdvanceGameClock{3'600'000, true}));
  must(send(session, input::AdvanceGameClock{7'200'000, false}));
  EXPECT_EQ(session.world().age(), 4);

  must(send(session, input::AdvanceGameClock{7'201'000}));
  EXPECT_EQ(session.world().age(), 8);
}

TEST(Campaign, KeepsEachLevelsNetworkAndItsBestResult) {
  Campaign campaign = new_campaign();
  LevelSession& session = campaign.attempt;
  must(campaign.open("over-the-water"));
  play_by_commands(session, solution_to(1));
  campaign.record_result(/*today=*/0);
  must(send(session, action::Place{StructKind::Relay, {1, 0}}));
  campaign.record_result(/*today=*/0);
  EXPECT_EQ(campaign.bests["over-the-water"].cost, 2);

  must(send(session, action::Clear{}));
  EXPECT_FALSE(session.is_won);
  must(send(session, action::Undo{}));
  campaign.put_in_play({"", hungry_level()});
  Campaign loaded = must(read_json<Campaign>(json_of(campaign)));
  EXPECT_EQ(json_of(loaded), json_of(campaign));
  must(loaded.open("over-the-water"));
  EXPECT_EQ(loaded.attempt.world().cost(), 4);
  EXPECT_EQ(refusal(loaded.open("moon")), "There is no level called “moon”.");
}

TEST(Campaign, StarCostsAreShownFromTheFirstWinOnAndStarsDoNotWaitForThePlanner) {
  Campaign campaign = new_campaign();
  must(campaign.open("over-the-water"));
  EXPECT_EQ(campaign_view(campaign, 0).level.star_costs, std::nullopt);

  play_by_commands(campaign.attempt, solution_to(1));
  campaign.record_result(/*today=*/0);
  const CampaignView won = campaign_view(campaign, 0);
  EXPECT_TRUE(won.question && !won.coach.plan);
  EXPECT_EQ(won.level.stars, 3);
  EXPECT_EQ(must(won.level.star_costs).three, 2);

  must(send(campaign.attempt, action::Clear{}));
  campaign = must(read_json<Campaign>(json_of(campaign)));
  EXPECT_EQ(campaign_view(campaign, 0).level.star_costs, won.level.star_costs);
  EXPECT_EQ(level_list(campaign).built_in[1].stars, 3);
  must(campaign.open("harvest"));
  EXPECT_EQ(campaign_view(campaign, 0).level.star_costs, std::nullopt);
}

Level numbered_level(std::size_t number) {
  Level level = hungry_level().level;
  level.puzzle.soil_percent = static_cast<int>(number);
  return level;
}

TEST(Campaign, KeepsEachSharedLevelAndThenSetsTheOldestAside) {
  host::Host<CampaignMode> graph = testing::started<CampaignMode>(1, "graph-campaign");
  const auto open = [&graph](std::size_t number) {
    return must(graph.handle(host::OpenLink{level_query(numbered_level(number))})).set_aside;
  };
  const auto cost = [&graph] { return graph.state().attempt.world().cost(); };
  for (std::size_t number = 1; number <= kMaxSharedLevels; ++number) {
    EXPECT_EQ(open(number), std::nullopt);
    must(graph.handle(action::Place{StructKind::Relay, {1, 0}}));
  }
  graph = must(testing::loaded<CampaignMode>(testing::saved(graph), "graph-campaign"));
  open(1);
  EXPECT_GT(cost(), 0);

  EXPECT_TRUE(open(kMaxSharedLevels + 1));
  EXPECT_EQ(cost(), 0);
  const Campaign& campaign = graph.state();
  const std::vector<std::string> ids = campaign.shared_ids();
  ASSERT_EQ(ids.size(), kMaxSharedLevels);
  for (std::size_t place = 0; place < ids.size(); ++place) {
    EXPECT_EQ(campaign.find(ids[place])->level, numbered_level(place + 2));
  }
  open(1);
  EXPECT_GT(cost(), 0);
}

TEST(Campaign, TryingAChangedDraftSetsTheLastTryAside) {
  host::Host<CampaignMode> graph = testing::started<CampaignMode>(1, "graph-campaign");
  must(graph.handle(action::PlayLevelFile{true, write_level(numbered_level(1))}));
  must(graph.handle(action::Place{StructKind::Relay, {1, 0}}));
  EXPECT_TRUE(
      must(graph.handle(action::PlayLevelFile{true, write_level(numbered_level(2))})).set_aside);
  must(graph.handle(host::Resume{0}));
  EXPECT_EQ(graph.state().attempt.level, numbered_level(1));
  EXPECT_GT(graph.state().attempt.world().cost(), 0);
}

TEST(Campaign, ALinkWithoutStarsLeavesThemOnTheKnownCopy) {
  host::Host<CampaignMode> graph = testing::started<CampaignMode>(1, "graph-campaign");
  Level proved = numbered_level(1);
  proved.stars = {4, 6};
  must(graph.handle(host::OpenLink{level_query(proved)}));
  must(graph.handle(host::OpenLink{level_query(numbered_level(1))}));
  EXPECT_EQ(graph.state().attempt.level, proved);
}

TEST(Campaign, TheEditorLearnsOfAWinAfterAnotherLevelWasOpened) {
  host::Host<CampaignMode> graph = testing::started<CampaignMode>(1, "graph-campaign");
  must(graph.handle(action::PlayLevelFile{true, "beacon A: 1\nmap:\n@__A"}));
  EXPECT_FALSE(graph.handle(GetDraftBestCost{}));
  must(graph.handle(action::Connect{{{}, {3, 0}}}));
  while (!graph.state().attempt.is_won) must(graph.handle(PassTime{1}));
  must(graph.handle(action::OpenLevel{"fork"}));
  EXPECT_EQ(must(graph.handle(GetDraftBestCost{})).cost, 0);
}

TEST(Campaign, ASavedLevelGetsNewWordsButKeepsAMapThatWasBuiltOn) {
  const Level today = campaign_levels()[3].read();
  Level reworded = today;
  reworded.idea = "As it once read.";
  LevelSession built_on = hungry_level();
  must(send(built_on, action::Place{StructKind::Relay, {1, 0}}));
  for (const auto& [saved, expected] :
       {std::pair{LevelSession(reworded), today}, std::pair{hungry_level(), today},
        std::pair{built_on, built_on.level}}) {
    Campaign campaign = new_campaign();
    campaign.parked["fork"] = saved;
    must(campaign.open("fork"));
    EXPECT_EQ(campaign.attempt.level, expected);
  }
}

TEST(Campaign, KeepsASharedLevelThatWasSavedWithoutANumber) {
  Campaign campaign{.current = "shared", .attempt = LevelSession(numbered_level(1))};
  campaign.put_in_play({"", LevelSession(numbered_level(2))});
  EXPECT_EQ(campaign.shared_ids(), (std::vector<std::string>{"shared", "shared1"}));
}

}  // namespace
}  // namespace gridbox::graph
