// Frontier's challenges, and runs that began under earlier rules.

#include "challenging.hpp"
#include "graph/frontier_play.hpp"

namespace gridbox::graph {
namespace {

using ::testing::HasSubstr;
using ::testing::UnorderedElementsAreArray;

TEST_F(FrontierPlay, AFriendsDeviceReplaysTheRunToTheSameScore) {
  act(action::Place{StructKind::Relay, {1, 0}});
  act(action::Connect{{{}, {1, 0}}});
  act(PassTime{4});
  act(action::MoveStruct{{1, 0}, {0, 1}});
  act(action::Undo{});
  act(action::Redo{});
  act(action::Clear{});
  play_until(100);
  reload();
  play_until(schedule::kEnd);
  const host::ChallengeLink link = testing::challenge_from(graph);
  EXPECT_TRUE(link.is_checked);
  EXPECT_LT(link.query.size() + testing::kAddressLength, 2000);

  host::Host<FrontierMode> other = testing::started<FrontierMode>(8, "graph-frontier");
  const host::ChallengeResultView rival = must(testing::open_challenge(other, link.query).rival);
  EXPECT_EQ(rival.score.value, run().score());
  EXPECT_EQ(other.state().attempt.run.map, run().map);
  EXPECT_FALSE(other.handle(host::GetChallengeFrame{{rival.id}, 0}));

  must(other.handle(PassTime{100}));
  EXPECT_EQ(testing::challenge_in_play(other).outcome, host::ChallengeOutcome::Lost);
  const auto last = must(other.handle(host::GetChallengeFrame{{rival.id}, 999}));
  EXPECT_EQ(last.tick, run().tick);
  EXPECT_EQ(last.connections.size(), world().snapshot().connections.size());
  EXPECT_EQ(last.structs.size(), world().snapshot().structs.size());
}

TEST_F(FrontierPlay, AChallengeWithImpossibleMovesIsRefused) {
  play_until(schedule::kEnd);
  const std::string query = testing::challenge_from(graph).query;
  MoveLog on_the_command_node{.text = ""};
  on_the_command_node.add(0, action::Place{StructKind::Farm, {}});
  MoveLog after_the_end{.text = ""};
  after_the_end.add(500, action::Place{StructKind::Farm, {1, 0}});
  for (const std::string& moves :
       {must(on_the_command_node.text), must(after_the_end.text), std::string("__")}) {
    host::Host<FrontierMode> other = testing::started<FrontierMode>(8, "graph-frontier");
    const std::string link = testing::forged(query, [&moves](auto& it) { it.moves = moves; });
    EXPECT_FALSE(other.handle(host::OpenLink{link})) << moves;
  }
}

TEST_F(FrontierPlay, ARunWithTooManyMovesSendsItsScoreUnchecked) {
  for (int i = 0; i < 500; ++i) {
    act(action::Place{StructKind::Relay, {1, 0}});
    act(action::Undo{});
  }
  play_until(schedule::kEnd);
  const host::ChallengeLink link = testing::challenge_from(graph);
  EXPECT_FALSE(link.is_checked);
  EXPECT_THAT(link.query, HasSubstr("score=" + std::to_string(run().score())));
}

TEST_F(FrontierPlay, ALinkThatWasSentKeepsItsScore) {
  EXPECT_EQ(testing::score_in_fixture(graph, "frontier").value, 1043);
}

TEST_F(FrontierPlay, ARunFromTheSlowerRulesGoesOnAndSetsNoNewRecord) {
  const std::string text = testing::fixture("saves/graph-frontier-v4.json");
  graph = must(testing::loaded<FrontierMode>(text));
  EXPECT_EQ(run().burns, (std::vector{10, 5, 3}));
  EXPECT_TRUE(world().rules().offers(StructKind::Lens));
  EXPECT_EQ(run().seconds_left(2), schedule::kSecondsOfWelcome + schedule::kSecondsDark);
  EXPECT_EQ(run().ticks_to_next_beacon(), schedule::arrival_of(3) - schedule::arrival_of(2));

  play_until(schedule::kEnd);
  reload();
  EXPECT_GT(world().beacons().size(), 3);
  EXPECT_EQ(look().records.best_score, 0);
  EXPECT_EQ(look().records.earlier_score, run().score());
  EXPECT_FALSE(testing::challenge_from(graph).is_checked);
}

TEST_F(FrontierPlay, TheRunOfEveryReleasedVersionKeepsItsNetworkAndGoesOn) {
  for (const char* const version : {"v1", "v2", "v3", "v4"}) {
    SCOPED_TRACE(version);
    const std::string text =
        testing::fixture(std::string("saves/graph-frontier-") + version + ".json");
    const Json old = must(parse_json(text))["data"];
    graph = must(testing::loaded<FrontierMode>(text));
    const Subgraph network = must(read_json<Subgraph>(old["world"]));
    EXPECT_EQ(world().snapshot().structs.size(), network.structs.size());
    EXPECT_THAT(world().snapshot().connections, UnorderedElementsAreArray(network.connections));
    if (old.contains("run")) {
      EXPECT_EQ(run().burned, old["run"]["burned"]);
      EXPECT_EQ(run().map.terrain, FrontierMap::generate(old["run"]["terms"]["seed"]).terrain);
    }
    const std::int64_t tick = run().tick;
    act(PassTime{10});
    reload();
    EXPECT_GT(run().tick, tick);
  }
}

TEST_F(FrontierPlay, ARunThatWasLostUnderTheSlowerRulesStaysLost) {
  const std::string text = testing::fixture("saves/graph-frontier-v4.json");
  graph = must(testing::loaded<FrontierMode>(testing::doctored(text, "/data/run/strain/2", 120)));
  EXPECT_EQ(run().lost_beacon(), 2);
  act(action::ShowReplayFrame{0});
  EXPECT_EQ(session().shown().world().beacons().size(), 1);
}

}  // namespace
}  // namespace gridbox::graph
