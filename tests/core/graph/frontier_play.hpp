#pragma once

#include <gmock/gmock.h>

#include "graph/frontier/players.hpp"
#include "graph/world/blueprint.hpp"
#include "graph/worlds.hpp"
#include "hosted.hpp"

namespace gridbox::graph {

/// A hosted run of Frontier on the map of seed 3.
class FrontierPlay : public ::testing::Test {
protected:
  host::Host<FrontierMode> graph = testing::started<FrontierMode>(3, "graph-frontier");

  [[nodiscard]] const FrontierSession& session() const { return graph.state().attempt; }
  [[nodiscard]] const FrontierRun& run() const { return session().run; }
  [[nodiscard]] const World& world() const { return session().world(); }
  [[nodiscard]] FrontierView look() const { return graph.handle(host::GetView{}); }

  void act(const FrontierMode::Action& action) { must(graph.handle(action)); }
  void reload() {
    graph = must(testing::loaded<FrontierMode>(testing::saved(graph), "graph-frontier"));
  }

  /// Connects the dark beacons as the greedy player would.
  void join_dark_beacons() {
    const Subgraph wanted = planner::extend_network(repair_problem(run(), world()));
    const Subgraph missing = without(wanted, player_layout(world()));
    if (missing != Subgraph{}) act(action::Paste{missing});
  }

  void play_until(std::int64_t tick) {
    while (run().tick < tick && !run().lost_beacon()) {
      if (const auto offer = run().offer()) act(action::TakeGrant{offer->front()});
      if (run().tick % 5 == 0) join_dark_beacons();
      act(PassTime{1});
    }
  }
};

}  // namespace gridbox::graph
