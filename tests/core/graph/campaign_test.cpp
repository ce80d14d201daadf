#include "graph/play/campaign.hpp"

#include <gmock/gmock.h>

#include <map>

#include "graph/json/save.hpp"
#include "graph/level/designed.hpp"
#include "graph/level/file.hpp"
#include "graph/script.hpp"
#include "graph/world/checks.hpp"
#include "support.hpp"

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
  for (const auto end = session.game.world().age() + ticks; session.game.world().age() < end;) {
    session.apply(command::Advance{session.clock.last_reading + 250});
  }
}

void play_by_commands(Session& session, const Script& script) {
  for (const auto& [line, step] : script.steps) {
    if (const auto* const action = std::get_if<Action>(&step)) {
      session.apply(*action);
      EXPECT_NE(session.log.messages.back().topic, Log::Topic::Refused)
          << session.log.messages.back().text;
    } else {
      watch(session, static_cast<int>(std::get<Script::Tick>(step).count));
    }
  }
}

TEST(Campaign, EachStoredSolutionGetsThreeStarsAndKeepsEveryBeaconLit) {
  ASSERT_GE(designed_levels().size(), 15);
  Campaign campaign;
  Session session;
  for (std::size_t i = 0; i < designed_levels().size(); ++i) {
    SCOPED_TRACE(designed_levels()[i].id);
    must(campaign.open(session, campaign.next().value_or(designed_levels()[0].id)));
    EXPECT_TRUE(session.level()->stars);
    play_by_commands(session, solution_to(i));
    campaign.review(session);
    EXPECT_EQ(campaign.bests[std::string(designed_levels()[i].id)].stars, 3);

    const World& world = session.game.world();
    for (int tick = 0; tick < 300 && !HasFailure(); ++tick) {
      watch(session, 1);
      for (const StructId id : world.beacons()) {
        EXPECT_TRUE(is_lit(world, session.game.steady(), id));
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
    return in_range(from, to, traits(sender).range) && !terrain.rock_between(from, to);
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
    Session session = Session::first(0, must(read_level(file)));
    while (const std::optional<Lesson> lesson = session.lesson()) {
      const Tile target = lesson->target.value_or(Tile{});
      must(session.game.apply(lesson->source ? Action(action::Connect{{*lesson->source, target}})
                                             : action::Place{lesson->piece, target}));
    }
    watch(session, 30);
    EXPECT_TRUE(session.is_won) << id;
    EXPECT_EQ(session.level()->stars_for(session.game.world().cost()), 3);
  }
}

Session hungry_level() {
  return Session::first(0, must(read_level("command: 0.5\nbeacon A: 1\nmap:\n@__A")));
}

TEST(Campaign, ChargingAHubAndThenConnectingItDoesNotWin) {
  Session session = hungry_level();
  const World& world = session.game.world();
  session.apply(action::Place{Kind::Hub, {1, 0}});
  session.apply(action::Connect{{{}, {1, 0}}});
  watch(session, 2000);
  EXPECT_EQ(world.currency(world.network().find({1, 0})), kStorageLimit * kOne);

  session.apply(action::Connect{{{1, 0}, {3, 0}}});
  int lit = 0;
  for (int tick = 0; tick < 200; ++tick) {
    watch(session, 1);
    EXPECT_FALSE(session.is_won);
    lit += is_lit(world, session.game.steady(), world.beacons().front()) ? 1 : 0;
  }
  EXPECT_THAT(lit, ::testing::AllOf(::testing::Ge(kStorageLimit), ::testing::Lt(150)));
}

TEST(Campaign, ALevelsClockStopsWhileThePlayerIsAway) {
  Session session = hungry_level();
  watch(session, 4);
  session.apply(command::Advance{3'600'000, true});
  session.apply(command::Advance{7'200'000, false});
  EXPECT_EQ(session.game.world().age(), 4);
  EXPECT_FALSE(session.absence);
  session.apply(command::Advance{7'201'000});
  EXPECT_EQ(session.game.world().age(), 8);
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
  EXPECT_FALSE(session.is_won);
  session.apply(action::Undo{});

  campaign.open_shared(session, *hungry_level().level());
  auto [loaded, playing] = must(load_campaign(save(campaign, session)));
  EXPECT_EQ(save(loaded, playing), save(campaign, session));
  must(loaded.open(playing, "over-the-water"));
  EXPECT_EQ(playing.game.world().cost(), 4);
  EXPECT_EQ(testing::refusal(loaded.open(playing, "moon")), "there is no level \"moon\"");
}

Level numbered_level(std::size_t number) {
  Level level = *hungry_level().level();
  level.puzzle.soil_percent = static_cast<int>(number);
  return level;
}

TEST(Campaign, KeepsEachSharedLevelUntilTheOldestMustGiveWay) {
  Campaign campaign;
  Session session;
  for (std::size_t number = 1; number <= kMostSharedLevels; ++number) {
    campaign.open_shared(session, numbered_level(number));
    session.apply(action::Place{Kind::Relay, {1, 0}});
  }
  std::tie(campaign, session) = must(load_campaign(save(campaign, session)));
  campaign.open_shared(session, numbered_level(1));
  EXPECT_GT(session.game.world().cost(), 0);

  campaign.open_shared(session, numbered_level(kMostSharedLevels + 1));
  EXPECT_EQ(session.game.world().cost(), 0);
  const std::vector<std::string> ids = campaign.shared_ids();
  ASSERT_EQ(ids.size(), kMostSharedLevels);
  for (std::size_t place = 0; place < ids.size(); ++place) {
    EXPECT_EQ(campaign.level_at(session, ids[place]), numbered_level(place + 2));
  }
}

TEST(Campaign, KeepsASharedLevelThatWasSavedWithoutANumber) {
  Campaign campaign{.current = "shared"};
  Session session = Session::first(0, numbered_level(1));
  campaign.open_shared(session, numbered_level(2));
  EXPECT_EQ(campaign.shared_ids(), (std::vector<std::string>{"shared", "shared1"}));
}

TEST(Campaign, OpensTheFirstReleasedSaves) {
  const std::string text = testing::fixture("saves/graph-campaign-v1.json");
  auto [campaign, playing] = must(load_campaign(text));
  EXPECT_EQ(campaign.bests["over-the-water"].stars, 3);
  EXPECT_EQ(save(campaign, playing) + "\n", text);

  const std::string wilds = testing::fixture("saves/graph-frontier-v1.json");
  const Session frontier = must(load(wilds, kFrontierRecord));
  EXPECT_EQ(frontier.game.world().beacons().size(), 2);
  EXPECT_EQ(std::get<Frontier>(frontier.quest).best, 1);
  EXPECT_TRUE(
      frontier.game.steady().is_fed(frontier.game.world(), frontier.game.world().beacons()[0]));
}

TEST(Frontier, EachLitBeaconRevealsAFartherHungrierOne) {
  Session session = Session::first(0, Frontier{.seed = 1});
  const World& world = session.game.world();
  ASSERT_TRUE(
      lay_shortest_line(session.game, Kind::Relay, {}, Wilds{1}.site(0), Area::around({}, 30)));
  watch(session, 60);
  ASSERT_EQ(world.beacons().size(), 2);
  EXPECT_GT(world.burn(world.beacons()[1]), world.burn(world.beacons()[0]));

  session.apply(command::NewWorld{2});
  EXPECT_EQ(std::get<Frontier>(session.quest).best, 1);
  EXPECT_EQ(world.beacons().size(), 1);
}

TEST(Frontier, ItsBeaconsCanBeReachedOnAnyMap) {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    const Wilds wilds{seed};
    for (int beacon = 0; beacon < 300; ++beacon) {
      EXPECT_LT(distance_squared({}, wilds.site(beacon)),
                distance_squared({}, wilds.site(beacon + 1)));
      EXPECT_FALSE(can_build_on(wilds.at(wilds.site(beacon))));
    }
    Game game(Frontier{.seed = seed, .lit = 3}.start());
    const Tile last = wilds.site(3);
    EXPECT_TRUE(lay_shortest_line(game, Kind::Relay, {}, last, Area::between({}, last).grown(8)))
        << seed;
  }
}

/// A save holds only the seed, so the map must never change.
TEST(Frontier, ItsMapIsFrozen) {
  std::uint64_t hash = 0;
  Area::around({-10, 20}, 60).for_each_tile([&hash](Tile tile) {
    hash = (hash * 31) + static_cast<int>(Wilds{7}.at(tile));
  });
  EXPECT_EQ(hash, 15812408179195217296U);
}

}  // namespace
}  // namespace gridbox::graph
