#include "graph/frontier/players.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "graph/world/blueprint.hpp"

namespace gridbox::graph {
namespace {

constexpr int kRepairRounds = 24;
/// After planning, a player waits this long for the network to be built before planning again.
constexpr int kTicksBetweenPlans = 6;
/// The planner prepares for an announced event this long before it begins.
constexpr int kTicksOfPreparation = 10;

/// A player judges a grant by the best network that it can plan for this many ticks later.
constexpr int kGrantLookahead = 150;
constexpr int kGrantRounds = 8;

/// Returns the share of its burn that each beacon would get from a network, summed over the
/// beacons. A network that cannot stand in this run gets 0.
double beacons_supplied(const FrontierRun& run, const Subgraph& network) {
  const Result<World> world = run.world_in({run, network});
  if (!world) return 0;
  const SteadyState steady(*world);
  double total = 0;
  for (const StructId id : world->beacons()) {
    total += steady.is_fed(*world, id) ? 1 : steady.inflow(id) / to_units(world->burn(id));
  }
  return total;
}

/// Plays one run, and keeps its statistics.
class Autoplayer {
public:
  Autoplayer(SimulatedPlayer player, std::uint32_t seed, int seconds_per_edit)
      : player_(player),
        seconds_per_edit_(seconds_per_edit),
        played_{{}, FrontierSession(FrontierRun::start({.seed = seed}))} {}

  Result<SimulatedRun> play() && {
    while (!run().lost_beacon()) {
      if (auto ok = choose_grant(); !ok) return fail(ok.error());
      if (player_ != SimulatedPlayer::Idle && edits_.empty() && run().tick >= next_plan_) plan();
      if (auto ok = make_edits(); !ok) return fail(ok.error());
      note_used_grants();
      const Terrain before = world().rules().terrain;
      std::ignore = played_.session.apply(PassTime{.ticks = 1});
      // The rest of a plan may be impossible on the new ground.
      if (world().rules().terrain != before) edits_.clear();
    }
    return std::move(played_);
  }

private:
  [[nodiscard]] const FrontierRun& run() const { return played_.session.run; }
  [[nodiscard]] const World& world() const { return played_.session.world(); }

  /// Returns the network that this player would build in a run, starting from the present one.
  [[nodiscard]] Subgraph network_for(const FrontierRun& target, int rounds) const {
    const planner::RepairProblem problem = repair_problem(target, world());
    return player_ == SimulatedPlayer::Planner ? planner::repair_network(problem, rounds)
                                               : planner::extend_network(problem);
  }

  [[nodiscard]] double value_of(Grant grant) const {
    FrontierRun later = run();
    later.supplies.add(spec_of(grant));
    later.supplies.add(gift_at(later.milestone()));
    for (int i = 0; i < kGrantLookahead; ++i) {
      ++later.tick;
      later.follow_schedule();
    }
    later.event.reset();
    return beacons_supplied(later, network_for(later, kGrantRounds));
  }

  Result<Events> choose_grant() {
    const auto offer = run().offer();
    if (!offer) return {};
    auto [taken, declined] = *offer;
    if (value_of(declined) > value_of(taken)) std::swap(taken, declined);
    const std::optional<StructKind> piece = spec_of(taken).piece;
    played_.grants.push_back(
        {.taken = taken,
         .declined = declined,
         .pieces_before = piece ? run().supplies.pieces[std::to_underlying(*piece)] : 0,
         .is_used = !piece});
    return played_.session.apply(action::TakeGrant{taken});
  }

  void note_used_grants() {
    for (GrantChoice& choice : played_.grants) {
      const std::optional<StructKind> piece = spec_of(choice.taken).piece;
      if (!piece) continue;
      const int owned = run().supplies.pieces[std::to_underlying(*piece)];
      choice.is_used |= owned - world().left(*piece).value_or(0) > choice.pieces_before;
    }
  }

  void plan() {
    FrontierRun target = run();
    if (player_ == SimulatedPlayer::Planner && target.event &&
        target.event->begins <= target.tick + kTicksOfPreparation) {
      target.tick = std::max(target.tick, target.event->begins);
    }
    const auto beacons = static_cast<double>(target.burns.size());
    if (beacons_supplied(target, player_layout(world())) == beacons) return;
    next_plan_ = run().tick + kTicksBetweenPlans;
    Subgraph wanted = network_for(target, kRepairRounds);
    // A Pump cannot be placed beside a flood that has not come yet.
    if (!run().world_in({run(), wanted})) wanted = network_for(run(), kRepairRounds);

    const std::vector<Action> edits = edits_towards(world(), wanted);
    if (edits.empty()) return;
    edits_.assign(edits.begin(), edits.end());
    next_edit_ = run().tick + seconds_per_edit_;
    played_.changes.push_back(run().tick);
    if (!played_.first_rebuild && !diff_layout(world(), wanted).surplus.structs.empty()) {
      played_.first_rebuild = run().tick;
    }
  }

  Result<> make_edits() {
    for (; !edits_.empty() && next_edit_ <= run().tick; edits_.pop_front()) {
      if (auto ok = played_.session.apply(edits_.front()); !ok) return fail(ok.error());
      next_edit_ += seconds_per_edit_;
    }
    return {};
  }

  SimulatedPlayer player_;
  int seconds_per_edit_;
  SimulatedRun played_;
  std::deque<Action> edits_;  ///< The rest of the present plan.
  std::int64_t next_plan_ = 0;
  std::int64_t next_edit_ = 0;
};

}  // namespace

std::vector<Action> edits_towards(const World& world, const Subgraph& wanted) {
  const auto [missing, surplus] = diff_layout(world, wanted);
  const auto touches = [](const Connection& line, const Subgraph& subgraph) {
    return std::ranges::any_of(subgraph.structs, [&line](const PlacedStruct& it) {
      return it.tile == line.from || it.tile == line.to;
    });
  };
  std::vector<Action> edits;
  for (const Connection& it : surplus.connections) {
    if (!touches(it, surplus)) edits.emplace_back(action::Disconnect{it});
  }
  for (const PlacedStruct& it : surplus.structs) {
    edits.emplace_back(action::Delete{Area::around(it.tile, 0)});
  }
  for (const PlacedStruct& it : missing.structs) {
    edits.emplace_back(action::Place{.kind = it.kind, .tile = it.tile});
  }
  // A struct that is replaced by another kind loses its connections, so they are made again.
  for (const Connection& it : wanted.connections) {
    if (touches(it, missing) || std::ranges::count(missing.connections, it) > 0) {
      edits.emplace_back(action::Connect{it});
    }
  }
  return edits;
}

Result<SimulatedRun> play_frontier(SimulatedPlayer player, std::uint32_t seed,
                                   int seconds_per_edit) {
  return Autoplayer(player, seed, seconds_per_edit).play();
}

}  // namespace gridbox::graph
