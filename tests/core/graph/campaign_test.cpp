#include "graph/play/campaign.hpp"

#include <gmock/gmock.h>

#include <map>

#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"
#include "graph/script.hpp"
#include "graph/world/checks.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {
namespace {

using testing::must;

constexpr std::size_t kTutorialLevels = 3;

Script solution_to(std::size_t index) {
  const std::string number = std::string(index < 9 ? "0" : "") + std::to_string(index + 1);
  return must(read_script(testing::fixture("../../levels/solutions/" + number + "-" +
                                           std::string(designed_levels()[index].id) + ".txt")));
}

/// Lets the session's clock run, with the player watching.
void watch(Session& session, int ticks) {
  for (const auto end = session.run.game.world().age() + ticks;
       session.run.game.world().age() < end;) {
    send(session, input::ReadClock{session.controls.clock.last_reading + 250});
  }
}

void play_by_commands(Session& session, const Script& script) {
  for (const auto& [line, step] : script.steps) {
    if (const auto* const action = std::get_if<Action>(&step)) {
      session.apply(*action);
      EXPECT_NE(session.log.messages.back().topic, Topic::Refused)
          << session.log.messages.back().text;
    } else {
      watch(session, static_cast<int>(std::get<Script::Tick>(step).count));
    }
  }
}

TEST(Campaign, EachStoredSolutionGetsThreeStarsAndKeepsEveryBeaconLit) {
  ASSERT_GE(designed_levels().size(), 40);
  Campaign campaign;
  Session session;
  for (std::size_t i = 0; i < designed_levels().size(); ++i) {
    SCOPED_TRACE(designed_levels()[i].id);
    must(campaign.open(session, campaign.next().value_or(designed_levels()[0].id)));
    EXPECT_TRUE(session.run.level()->stars);
    play_by_commands(session, solution_to(i));
    campaign.review(session);
    EXPECT_EQ(campaign.bests[std::string(designed_levels()[i].id)].stars, 3);

    const World& world = session.run.game.world();
    for (int tick = 0; tick < 300 && !HasFailure(); ++tick) {
      watch(session, 1);
      for (const StructId id : world.beacons()) {
        EXPECT_TRUE(is_lit(world, session.run.game.steady(), id));
      }
    }
  }
  EXPECT_EQ(campaign.next(), std::nullopt);
}

/// Lays a shortest line of new structs from one struct to another, round whatever is in the way.
bool lay_shortest_line(Game& game, Kind kind, Tile start, Tile goal, const Area& within) {
  const World& world = game.world();
  const Terrain& terrain = world.setting().terrain;
  const auto reaches = [&](Tile from, Tile to) {
    const Kind sender = from == start ? world.network().kind(world.network().find(start)) : kind;
    return terrain.is_reached(sender, from, to);
  };
  std::map<Tile, Tile> came_from;
  std::vector<Tile> queue{start};
  for (std::size_t next = 0; next < queue.size();) {
    const Tile here = queue[next++];
    Patch line{.connections = {{here, goal}}};
    for (Tile tile = here; reaches(here, goal) && tile != start; tile = came_from[tile]) {
      line.structs.push_back(unbuilt(kind, tile));
      line.connections.push_back({came_from[tile], tile});
    }
    if (reaches(here, goal) && game.apply(action::Paste{line})) return true;

    const Area near = Area::around(here, kLongestRange);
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
int stars_by_chaining(const Level& level, Kind kind) {
  Game game(level.start());
  for (const auto& [tile, burn] : level.puzzle.beacons) {
    for (Tenths carried = 0; carried < burn; carried += 10) {
      lay_shortest_line(game, kind, {}, tile, level.puzzle.map.area);
    }
  }
  while (game.world().age() < 1000) game.advance(1000 - game.world().age());
  return feeds_every_beacon(game) ? level.stars_for(game.world().cost()) : 0;
}

TEST(Campaign, ChainingStraightToTheBeaconsGetsThreeStarsOnlyInTheTutorial) {
  int lesser_wins = 0;
  for (std::size_t i = 0; i < designed_levels().size(); ++i) {
    const Level level = must(read_level(designed_levels()[i].file));
    int stars = level.puzzle.pieces.empty() ? stars_by_chaining(level, Kind::Relay) : 0;
    for (const Kind kind : level.puzzle.pieces) {
      stars = std::max(stars, stars_by_chaining(level, kind));
    }
    if (i < 2) {
      EXPECT_EQ(stars, 3) << level.name;
    } else if (i >= kTutorialLevels) {
      EXPECT_LT(stars, 3) << level.name;
      lesser_wins += stars > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(lesser_wins, 0);
}

TEST(Campaign, TheGuideWinsEachTutorialLevel) {
  for (const auto& [id, file] : designed_levels().first(kTutorialLevels)) {
    Session session = Session::first(must(read_level(file)));
    while (const std::optional<Lesson> lesson = session.controls.lesson(session.run)) {
      const Tile target = lesson->target.value_or(Tile{});
      must(session.run.game.apply(lesson->source
                                      ? Action(action::Connect{{*lesson->source, target}})
                                      : action::Place{lesson->piece, target}));
    }
    watch(session, 30);
    EXPECT_TRUE(session.run.is_won) << id;
    EXPECT_EQ(session.run.level()->stars_for(session.run.game.world().cost()), 3);
  }
}

Session hungry_level() {
  return Session::first(must(read_level("command: 0.5\nbeacon A: 1\nmap:\n@__A")));
}

TEST(Campaign, ChargingAHubAndThenConnectingItDoesNotWin) {
  Session session = hungry_level();
  const World& world = session.run.game.world();
  session.apply(action::Place{Kind::Hub, {1, 0}});
  session.apply(action::Connect{{{}, {1, 0}}});
  watch(session, 2000);
  EXPECT_EQ(world.currency(world.network().find({1, 0})), kStorageLimit * kOne);

  session.apply(action::Connect{{{1, 0}, {3, 0}}});
  int lit = 0;
  for (int tick = 0; tick < 200; ++tick) {
    watch(session, 1);
    EXPECT_FALSE(session.run.is_won);
    lit += is_lit(world, session.run.game.steady(), world.beacons().front()) ? 1 : 0;
  }
  EXPECT_THAT(lit, ::testing::AllOf(::testing::Ge(kStorageLimit), ::testing::Lt(150)));
}

TEST(Campaign, ALevelsClockStopsWhileThePlayerIsAway) {
  Session session = hungry_level();
  watch(session, 4);
  send(session, input::ReadClock{3'600'000, true});
  send(session, input::ReadClock{7'200'000, false});
  EXPECT_EQ(session.run.game.world().age(), 4);
  EXPECT_FALSE(session.run.absence);
  send(session, input::ReadClock{7'201'000});
  EXPECT_EQ(session.run.game.world().age(), 8);
}

TEST(Campaign, KeepsEachLevelsNetworkAndItsBestResult) {
  Campaign campaign;
  Session session;
  must(campaign.open(session, "over-the-water"));
  play_by_commands(session, solution_to(1));
  campaign.review(session);
  session.apply(action::Place{Kind::Relay, {1, 0}});
  campaign.review(session);
  EXPECT_EQ(campaign.bests["over-the-water"].cost, 2);
  session.apply(action::Clear{});
  EXPECT_FALSE(session.run.is_won);
  session.apply(action::Undo{});

  campaign.take_in(session, {"", hungry_level()});
  auto [playing, loaded] = must(read_campaign(write_campaign(campaign, session)));
  EXPECT_EQ(write_campaign(loaded, playing), write_campaign(campaign, session));
  must(loaded.open(playing, "over-the-water"));
  EXPECT_EQ(playing.run.game.world().cost(), 4);
  EXPECT_EQ(testing::refusal(loaded.open(playing, "moon")), "there is no level \"moon\"");
}

Level numbered_level(std::size_t number) {
  Level level = *hungry_level().run.level();
  level.puzzle.soil_percent = static_cast<int>(number);
  return level;
}

TEST(Campaign, KeepsEachSharedLevelAndThenSetsTheOldestAside) {
  host::Host<GraphGame> graph = testing::started<GraphGame>(1, "graph-campaign");
  const auto open = [&graph](std::size_t number) {
    return must(graph.handle(host::OpenLink{level_query(numbered_level(number))})).set_aside;
  };
  const auto cost = [&graph] { return graph.state().session.run.game.world().cost(); };
  for (std::size_t number = 1; number <= kMostSharedLevels; ++number) {
    EXPECT_EQ(open(number), std::nullopt);
    must(graph.handle(action::Place{Kind::Relay, {1, 0}}));
  }
  graph = must(testing::loaded<GraphGame>(testing::saved(graph), "graph-campaign"));
  open(1);
  EXPECT_GT(cost(), 0);

  EXPECT_TRUE(open(kMostSharedLevels + 1));
  EXPECT_EQ(cost(), 0);
  const auto& [session, campaign, records] = graph.state();
  const std::vector<std::string> ids = campaign.shared_ids();
  ASSERT_EQ(ids.size(), kMostSharedLevels);
  for (std::size_t place = 0; place < ids.size(); ++place) {
    EXPECT_EQ(*campaign.session_at(session, ids[place])->run.level(), numbered_level(place + 2));
  }
  open(1);
  EXPECT_GT(cost(), 0);
}

TEST(Campaign, TryingAChangedDraftSetsTheLastTryAside) {
  host::Host<GraphGame> graph = testing::started<GraphGame>(1, "graph-campaign");
  must(graph.handle(action::OpenFile{true, write_level(numbered_level(1))}));
  must(graph.handle(action::Place{Kind::Relay, {1, 0}}));
  EXPECT_TRUE(must(graph.handle(action::OpenFile{true, write_level(numbered_level(2))})).set_aside);
  must(graph.handle(host::Resume{0}));
  EXPECT_EQ(*graph.state().session.run.level(), numbered_level(1));
  EXPECT_GT(graph.state().session.run.game.world().cost(), 0);
}

TEST(Campaign, ALinkWithoutStarsLeavesThemOnTheKnownCopy) {
  host::Host<GraphGame> graph = testing::started<GraphGame>(1, "graph-campaign");
  Level proved = numbered_level(1);
  proved.stars = {4, 6};
  must(graph.handle(host::OpenLink{level_query(proved)}));
  must(graph.handle(host::OpenLink{level_query(numbered_level(1))}));
  EXPECT_EQ(*graph.state().session.run.level(), proved);
}

TEST(Campaign, TheEditorLearnsOfAWinAfterAnotherLevelWasOpened) {
  host::Host<GraphGame> graph = testing::started<GraphGame>(1, "graph-campaign");
  must(graph.handle(action::OpenFile{true, "beacon A: 1\nmap:\n@__A"}));
  EXPECT_FALSE(graph.handle(GetTrial{}));
  must(graph.handle(action::Connect{{{}, {3, 0}}}));
  while (!graph.state().session.run.is_won) must(graph.handle(Lapse{1}));
  must(graph.handle(action::OpenLevel{"fork"}));
  EXPECT_EQ(must(graph.handle(GetTrial{})).cost, 0);
}

TEST(Campaign, ASavedLevelGetsNewWordsButKeepsAMapThatWasBuiltOn) {
  const Level today = must(read_level(designed_levels()[3].file));
  Level reworded = today;
  reworded.idea = "As it once read.";
  Session built_on = hungry_level();
  built_on.apply(action::Place{Kind::Relay, {1, 0}});
  for (const auto& [saved, expected] :
       {std::pair{Session::first(reworded), today}, std::pair{hungry_level(), today},
        std::pair{built_on, *built_on.run.level()}}) {
    Campaign campaign{.current = "", .parked = {{"fork", saved}}};
    Session session;
    must(campaign.open(session, "fork"));
    EXPECT_EQ(*session.run.level(), expected);
  }
}

TEST(Campaign, KeepsASharedLevelThatWasSavedWithoutANumber) {
  Campaign campaign{.current = "shared"};
  Session session = Session::first(numbered_level(1));
  campaign.take_in(session, {"", Session::first(numbered_level(2))});
  EXPECT_EQ(campaign.shared_ids(), (std::vector<std::string>{"shared", "shared1"}));
}

Json without_nulls(const Json& json) {
  Json plain;
  const Json flat = json.flatten();
  for (const auto& [pointer, value] : flat.items()) {
    if (!value.is_null()) plain[pointer] = value;
  }
  return plain;
}

TEST(Campaign, OpensTheFirstReleasedSaves) {
  const std::string text = testing::fixture("saves/graph-campaign-v1.json");
  auto [playing, campaign, records] =
      must(testing::loaded<GraphGame>(text, "graph-campaign")).state();
  EXPECT_EQ(campaign.bests["over-the-water"].stars, 3);
  EXPECT_EQ(without_nulls(write_campaign(campaign, playing)),
            without_nulls(testing::data_of(text)));

  const std::string wilds = testing::fixture("saves/graph-frontier-v1.json");
  const Session frontier =
      must(testing::loaded<GraphGame>(wilds, "graph-frontier")).state().session;
  EXPECT_EQ(frontier.run.game.world().beacons().size(), 2);
  EXPECT_EQ(std::get<OldFrontier>(frontier.run.quest).best, 1);
  EXPECT_TRUE(frontier.run.game.steady().is_fed(frontier.run.game.world(),
                                                frontier.run.game.world().beacons()[0]));
}

TEST(OldFrontier, EachLitBeaconRevealsAFartherHungrierOne) {
  Session session = Session::first(OldFrontier{.seed = 1});
  const World& world = session.run.game.world();
  ASSERT_TRUE(
      lay_shortest_line(session.run.game, Kind::Relay, {}, Wilds{1}.site(0), Area::around({}, 30)));
  watch(session, 60);
  ASSERT_EQ(world.beacons().size(), 2);
  EXPECT_GT(world.burn(world.beacons()[1]), world.burn(world.beacons()[0]));

  host::Host<GraphGame> graph({session});
  must(graph.handle(action::NewWorld{2}));
  EXPECT_NE(graph.state().session.run.frontier(), nullptr);
  EXPECT_EQ(graph.state().records.old_best, 1);
  must(graph.handle(host::Resume{0}));
  EXPECT_EQ(std::get<OldFrontier>(graph.state().session.run.quest).lit, 1);
}

TEST(OldFrontier, ItsBeaconsCanBeReachedOnAnyMap) {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    const Wilds wilds{seed};
    for (int beacon = 0; beacon < 300; ++beacon) {
      EXPECT_LT(distance_squared({}, wilds.site(beacon)),
                distance_squared({}, wilds.site(beacon + 1)));
      EXPECT_FALSE(can_build_on(wilds.at(wilds.site(beacon))));
    }
    Game game(OldFrontier{.seed = seed, .lit = 3}.start());
    const Tile last = wilds.site(3);
    EXPECT_TRUE(lay_shortest_line(game, Kind::Relay, {}, last, Area::between({}, last).grown(8)))
        << seed;
  }
}

/// A save holds only the seed, so the map must never change.
TEST(OldFrontier, ItsMapIsFrozen) {
  std::uint64_t hash = 0;
  Area::around({-10, 20}, 60).for_each_tile([&hash](Tile tile) {
    hash = (hash * 31) + static_cast<int>(Wilds{7}.at(tile));
  });
  EXPECT_EQ(hash, 15812408179195217296U);
}

}  // namespace
}  // namespace gridbox::graph
