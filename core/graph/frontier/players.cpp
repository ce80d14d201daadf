#include "graph/frontier/players.hpp"

#include <algorithm>

#include "graph/blueprint.hpp"
#include "graph/play/session.hpp"

namespace gridbox::graph {
namespace {

constexpr int kRoundsToMend = 24;

/// How long a player watches a change being built before thinking again.
constexpr int kTicksBetweenTries = 12;

/// Of two grants, each player takes the one that comes first here.
constexpr std::array kLikedGrants{Grant::Farms,  Grant::Compost, Grant::Dynamo, Grant::Relays,
                                  Grant::Lenses, Grant::Trunks,  Grant::Towers, Grant::Hubs,
                                  Grant::Pumps,  Grant::Embers};

Result<> rebuild(Session& session, const Patch& wanted) {
  const Patch layout = layout_of(session.run.game.world());
  const Patch surplus = without(layout, wanted);
  const Patch missing = without(wanted, layout);
  std::vector<Action> actions;
  actions.reserve(layout.connections.size() + wanted.connections.size());
  for (const Connection& it : surplus.connections) actions.emplace_back(action::Disconnect{it});
  for (const StructRecord& it : surplus.structs) {
    actions.emplace_back(action::Delete{Area::around(it.tile, 0)});
  }
  for (const StructRecord& it : missing.structs) {
    actions.emplace_back(action::Place{.kind = it.kind, .tile = it.tile});
  }
  // A struct that gives way to another kind on its tile takes its connections with it.
  const auto is_new = [&missing](Tile tile) {
    return std::ranges::count(missing.structs, tile, &StructRecord::tile) > 0;
  };
  for (const Connection& it : wanted.connections) {
    if (is_new(it.from) || is_new(it.to) || std::ranges::count(missing.connections, it) > 0) {
      actions.emplace_back(action::Connect{it});
    }
  }
  for (const Action& action : actions) {
    session.apply(action);
    const Log::Message& said = session.log.messages.back();
    if (said.topic == Topic::Refused) return fail(said.text);
  }
  return {};
}

bool will_feed_all(const World& world) {
  Game trial(world);
  trial.alter([](World& it) { it.finish_building(); });
  return feeds_every_beacon(trial);
}

}  // namespace

Result<Frontier> play_frontier(Player player, std::uint32_t seed) {
  Session session = Session::first(Frontier{.terms = {.seed = seed}});
  const Frontier& run = *session.run.frontier();
  const World& world = session.run.game.world();
  for (std::int64_t next_try = 0; !run.lost_beacon(); session.apply(Lapse{.ticks = 1})) {
    if (const auto offer = run.offer()) {
      const Grant liked = *std::ranges::find_first_of(kLikedGrants, *offer);
      if (auto ok = session.take(liked); !ok) return fail(ok.error());
    }
    if (player == Player::Idle || run.tick < next_try || will_feed_all(world)) continue;
    next_try = run.tick + kTicksBetweenTries;
    const plan::Situation situation = situation_in(run, world);
    const Patch wanted = player == Player::Greedy ? plan::extended(situation)
                                                  : plan::mended(situation, kRoundsToMend);
    if (auto ok = rebuild(session, wanted); !ok) return fail(ok.error());
  }
  return run;
}

}  // namespace gridbox::graph
