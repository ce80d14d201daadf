#include "graph/migrations/slow_frontier.hpp"

#include <algorithm>

#include "common/hash.hpp"
#include "common/message_json.hpp"
#include "graph/frontier/session.hpp"

namespace gridbox::graph::migrations {
namespace {

constexpr int kSlowTicksPerMilestone = 120;

enum class SlowGrant : std::uint8_t {
  Farms,
  Relays,
  Hubs,
  Towers,
  Trunks,
  Lenses,
  Pumps,
  Compost,
  Dynamo,
  Embers
};
BOOST_DESCRIBE_ENUM(SlowGrant, Farms, Relays, Hubs, Towers, Trunks, Lenses, Pumps, Compost, Dynamo,
                    Embers)

struct SlowFrame {
  std::int64_t tick = 0;
  Subgraph layout;
};
BOOST_DESCRIBE_STRUCT(SlowFrame, (), (tick, layout))

struct SlowRun {
  RunOptions terms;
  std::int64_t tick = 0;
  std::vector<SlowGrant> grants;
  std::vector<int> strain;
  std::int64_t burned = 0;
  std::vector<SlowFrame> film;

  [[nodiscard]] int count(SlowGrant grant) const {
    return static_cast<int>(std::ranges::count(grants, grant));
  }
};
BOOST_DESCRIBE_STRUCT(SlowRun, (), (terms, tick, grants, strain, burned, film))
void validate(const SlowRun& run, Validator& validator) {
  validator.range<std::int64_t>(0, kMaxTicks, run.tick);
  validator.require(run.grants, std::ssize(run.grants) <= schedule::kEnd / kSlowTicksPerMilestone,
                    "is too long");
  validator.require(run.film, run.film.size() <= FrontierRun::kMaxReplayFrames, "is too long");
}

/// Returns the burn of each beacon that existed at a tick.
std::vector<TenthsPerSecond> slow_burns_at(std::uint32_t seed, std::int64_t tick) {
  constexpr int kTicksPerPeriod = 15;
  constexpr std::array<TenthsPerSecond, 8> kBurns{3, 5, 10, 15, 20, 30, 40, 60};
  const auto growths = [](std::int64_t by) { return (by / 8) + (by * by * by / 24'000); };
  Random random(~std::uint64_t{seed});
  std::vector<int> sizes{1};
  for (int period = 1; period <= std::min(tick, schedule::kEnd) / kTicksPerPeriod; ++period) {
    if (growths(period) > growths(period - 1)) {
      const int count = static_cast<int>(sizes.size());
      int& one = sizes[random.below(count)];
      int& other = sizes[random.below(count)];
      int& size = one <= other ? one : other;
      size = std::min<int>(size + 1, kBurns.size() - 1);
    }
    if (period % 5 == 2 && std::ssize(sizes) < FrontierMap::kSites) {
      sizes.push_back(random.below(2));
    }
  }
  for (int& size : sizes) size = kBurns[size];
  return sizes;
}

Supplies slow_supplies(const SlowRun& old) {
  using enum SlowGrant;
  const int milestones = static_cast<int>(old.grants.size());
  Supplies supplies{.soil_percent = 12 + (2 * old.count(Compost)),
                    .command_output = std::min(Supplies::kMaxCommandOutput, 3 + old.count(Dynamo))};
  supplies.add(StructKind::Farm, 1 + ((milestones + 1) / 2) + old.count(Farms));
  supplies.add(StructKind::Relay, 3 + milestones + (3 * old.count(Relays)));
  supplies.add(StructKind::Hub, 2 * old.count(Hubs));
  supplies.add(StructKind::Tower, 3 * old.count(Towers));
  supplies.add(StructKind::Trunk, 3 * old.count(Trunks));
  supplies.add(StructKind::Lens, 3 * old.count(Lenses));
  supplies.add(StructKind::Pump, 2 * old.count(Pumps));
  return supplies;
}

FrontierRun carried_over(const SlowRun& old) {
  FrontierRun run;
  run.terms = old.terms;
  run.tick = old.tick;
  run.burned = old.burned;
  run.supplies = slow_supplies(old);
  run.burns = slow_burns_at(old.terms.seed, old.tick);
  const int beacons = static_cast<int>(run.burns.size());
  run.map = FrontierMap::generate(old.terms.seed);
  run.map.order_sites(old.terms.seed, beacons);
  run.carried_over = old.tick >= schedule::kEnd ? 0 : old.tick - schedule::arrival_of(beacons - 1);
  run.awaits_grant =
      std::ssize(old.grants) < std::min(old.tick, schedule::kEnd) / kSlowTicksPerMilestone;

  // Each beacon gets a new welcome and a full countdown, unless it has already ended the run.
  const int max_strain = 2 * (60 + (30 * old.count(SlowGrant::Embers)));
  for (const int strain : old.strain) {
    run.strain.push_back(strain >= max_strain ? FrontierRun::kMaxStrain : FrontierRun::kNewStrain);
  }
  for (const auto& [tick, layout] : old.film) {
    run.film.push_back({{.tick = tick, .burns = slow_burns_at(old.terms.seed, tick)}, layout});
  }
  return run;
}

}  // namespace

Result<> convert_slow_run(Json& session) {
  const Result<SlowRun> old = read_json<SlowRun>(member_of(session, "run"));
  if (!old) return fail(old.error());
  const Result<Subgraph> world = read_json<Subgraph>(member_of(session, "world"));
  if (!world) return fail(world.error());

  // A run that has not begun has only its Command Node and one beacon. It simply starts afresh.
  if (old->tick == 0 && world->structs.size() == 2 && world->connections.empty()) {
    session.update(json_of(FrontierSession(FrontierRun::start(old->terms))));
  } else {
    session["run"] = json_of(carried_over(*old));
    session["moves"] = json_of(MoveLog{});
  }
  session["key"] = hash_of({old->terms.seed});
  return {};
}

}  // namespace gridbox::graph::migrations
