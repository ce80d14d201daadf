#include "graph/frontier/players.hpp"

#include <algorithm>

#include "graph/world/blueprint.hpp"

namespace gridbox::graph {
namespace {

constexpr int kRepairRounds = 24;
/// After changing the network, a player waits this long for it to be built before planning again.
constexpr int kTicksBetweenPlans = 12;

/// Of two grants on offer, a player takes the one that comes first in this list.
constexpr std::array kPreferredGrants{Grant::Farms,  Grant::Compost, Grant::Dynamo, Grant::Relays,
                                      Grant::Lenses, Grant::Trunks,  Grant::Towers, Grant::Hubs,
                                      Grant::Pumps,  Grant::Embers};

bool will_feed_every_beacon(World world) {
  world.finish_building();
  return feeds_every_beacon(Simulation(std::move(world)));
}

}  // namespace

Result<> rebuild(FrontierSession& session, const Subgraph& wanted) {
  const auto [missing, surplus] = diff_layout(session.world(), wanted);
  std::vector<Action> actions;
  actions.reserve(surplus.connections.size() + wanted.connections.size());
  for (const Connection& it : surplus.connections) actions.emplace_back(action::Disconnect{it});
  for (const PlacedStruct& it : surplus.structs) {
    actions.emplace_back(action::Delete{Area::around(it.tile, 0)});
  }
  for (const PlacedStruct& it : missing.structs) {
    actions.emplace_back(action::Place{.kind = it.kind, .tile = it.tile});
  }
  // A struct that is replaced by another kind loses its connections, so they are made again.
  const auto is_new = [&missing](Tile tile) {
    return std::ranges::count(missing.structs, tile, &PlacedStruct::tile) > 0;
  };
  for (const Connection& it : wanted.connections) {
    if (is_new(it.from) || is_new(it.to) || std::ranges::count(missing.connections, it) > 0) {
      actions.emplace_back(action::Connect{it});
    }
  }

  for (const Action& action : actions) {
    if (auto ok = session.apply(action); !ok) return fail(ok.error());
  }
  return {};
}

Result<FrontierRun> play_frontier(SimulatedPlayer player, std::uint32_t seed) {
  FrontierSession session(FrontierRun::start({.seed = seed}));
  const FrontierRun& run = session.run;
  for (std::int64_t next_plan = 0; !run.lost_beacon();
       std::ignore = session.apply(PassTime{.ticks = 1})) {
    if (const auto offer = run.offer()) {
      const Grant grant = *std::ranges::find_first_of(kPreferredGrants, *offer);
      if (auto ok = session.apply(action::TakeGrant{grant}); !ok) return fail(ok.error());
    }
    if (player == SimulatedPlayer::Idle || run.tick < next_plan) continue;
    if (will_feed_every_beacon(session.world())) continue;
    next_plan = run.tick + kTicksBetweenPlans;
    const planner::RepairProblem problem = repair_problem(run, session.world());
    const Subgraph wanted = player == SimulatedPlayer::Greedy
                                ? planner::extend_network(problem)
                                : planner::repair_network(problem, kRepairRounds);
    if (auto ok = rebuild(session, wanted); !ok) return fail(ok.error());
  }
  return run;
}

}  // namespace gridbox::graph
