#include "graph/frontier/run.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "graph/world/blueprint.hpp"

namespace gridbox::graph {
namespace {

constexpr int kMaxSecondsDark = 60;
constexpr int kTicksPerReplayFrame = 15;

// The schedule is divided into periods. A beacon can appear or grow only at the end of one.
constexpr int kTicksPerPeriod = 15;
constexpr int kPeriodsPerBeacon = 5;
constexpr int kFirstBeaconPeriod = 2;

/// What a beacon burns at each size. Each is a rate that splitting connections can produce.
constexpr std::array<TenthsPerSecond, 8> kBurnBySize{3, 5, 10, 15, 20, 30, 40, 60};

/// Whether a beacon grows in a period. That happens in every eighth period at first, and in every
/// period from the twentieth minute on.
bool has_growth(std::int64_t period) {
  const auto growths = [](std::int64_t by) { return (by / 8) + (by * by * by / 24'000); };
  return growths(period) > growths(period - 1);
}

}  // namespace

RunOptions RunOptions::of_day(Day day) {
  return {.seed = static_cast<std::uint32_t>(Random(day).next()), .day = day};
}

FrontierRun FrontierRun::start(const RunOptions& options) {
  return {.terms = options,
          .map = FrontierMap::generate(options.seed),
          .burns = burns_at(options.seed, 0)};
}

std::vector<TenthsPerSecond> FrontierRun::burns_at(std::uint32_t seed, std::int64_t tick) {
  Random random(~std::uint64_t{seed});
  std::vector<int> sizes{1};
  for (int period = 1; period <= std::min(tick, kLastEventTick) / kTicksPerPeriod; ++period) {
    if (has_growth(period)) {
      // The smaller of two random beacons grows, so that no beacon gets far ahead of the others.
      const int count = static_cast<int>(sizes.size());
      int& one = sizes[random.below(count)];
      int& other = sizes[random.below(count)];
      int& size = one <= other ? one : other;
      size = std::min<int>(size + 1, kBurnBySize.size() - 1);
    }
    const bool is_due =
        period % kPeriodsPerBeacon == kFirstBeaconPeriod && std::ssize(sizes) < FrontierMap::kSites;
    if (is_due) sizes.push_back(random.below(2));
  }
  for (int& size : sizes) size = kBurnBySize[size];
  return sizes;
}

std::optional<std::int64_t> FrontierRun::ticks_to_next_beacon() const {
  std::int64_t period = (tick / kTicksPerPeriod) + 1;
  while (period % kPeriodsPerBeacon != kFirstBeaconPeriod) ++period;
  const std::int64_t due = period * kTicksPerPeriod;
  if (due > kLastEventTick || burns_at(terms.seed, due).size() <= burns.size()) return std::nullopt;
  return due - tick;
}

Result<World> FrontierRun::world_in(const ReplayFrame& frame) const {
  World world = world_with(burns_at(terms.seed, frame.tick));
  if (auto ok = world.insert(frame.layout); !ok) return fail(ok.error());
  world.finish_building();
  return world;
}

Level::Puzzle FrontierRun::puzzle() const {
  const WorldRules rules = rules_after(grants, {});
  Level::Puzzle puzzle{
      .map = map.terrain.maps.front(),
      .command_output = static_cast<TenthsPerSecond>(10 * rules.command_output / kUnit),
      .soil_percent = rules.soil_percent,
      .pieces = rules.pieces};
  for (std::size_t i = 0; i < burns.size(); ++i) {
    puzzle.map.paint(map.sites[i], Surface::Barren);
    puzzle.beacons.push_back({.tile = map.sites[i], .burn = burns[i]});
  }
  return puzzle;
}

int FrontierRun::max_strain() const {
  return 2 * (kMaxSecondsDark + total_granted(grants, Grant::Embers));
}

std::optional<int> FrontierRun::lost_beacon() const {
  const auto worst = std::ranges::max_element(strain);
  if (*worst < max_strain()) return std::nullopt;
  return static_cast<int>(worst - strain.begin());
}

std::optional<std::array<Grant, 2>> FrontierRun::offer() const {
  const bool is_due = std::ssize(grants) < std::min(tick, kLastEventTick) / kTicksPerMilestone;
  if (!is_due || lost_beacon()) return std::nullopt;
  return offer_at(terms.seed, static_cast<int>(grants.size()));
}

Events FrontierRun::advance(Simulation& simulation) {
  simulation.advance(1);
  ++tick;
  const bool is_urgent = update_strain(simulation);
  Events events;
  if (tick % kTicksPerPeriod == 0 && tick <= kLastEventTick) {
    simulation.change_world([&](World& world) { update_beacons(world, events); });
  }
  if (is_urgent) events.push_back({.type = EventType::Urgent});
  if (offer()) events.push_back({.type = EventType::Milestone});
  if (lost_beacon()) events.push_back({.type = EventType::Lost});
  if (!terms.is_calm && (tick % kTicksPerReplayFrame == 0 || lost_beacon())) {
    record_frame(simulation.world());
  }
  return events;
}

Result<Events> FrontierRun::take(Grant grant, Simulation& simulation) {
  const std::optional<std::array<Grant, 2>> offered = offer();
  if (!offered || std::ranges::count(*offered, grant) == 0) {
    return fail(phrase("graph.refusal.noSuchBonus"));
  }
  grants.push_back(grant);
  simulation.change_world([&](World& world) { world.set_rules(rules_after(grants, map.terrain)); });
  return {};
}

World FrontierRun::world_with(const std::vector<TenthsPerSecond>& beacon_burns) const {
  World world(rules_after(grants, map.terrain));
  for (std::size_t i = 0; const TenthsPerSecond burn : beacon_burns) {
    world.add_beacon(map.sites[i++], from_tenths(burn));
  }
  return world;
}

/// Adds each lit beacon's burn to the score, and updates every beacon's strain. Returns whether a
/// beacon has just fallen to a third of its time.
bool FrontierRun::update_strain(const Simulation& simulation) {
  const World& world = simulation.world();
  const int urgent = 2 * max_strain() / 3;
  bool is_urgent = false;
  for (std::size_t i = 0; i < strain.size(); ++i) {
    if (is_lit(world, simulation.steady(), world.beacons()[i])) {
      burned += burns[i];
      strain[i] = std::max(0, strain[i] - 1);
    } else if (!terms.is_calm) {
      is_urgent = is_urgent || (strain[i] < urgent && strain[i] + 2 >= urgent);
      strain[i] = std::min(max_strain(), strain[i] + 2);
    }
  }
  return is_urgent;
}

/// Lets beacons grow and appear as the schedule says for the current tick.
void FrontierRun::update_beacons(World& world, Events& events) {
  const std::vector<TenthsPerSecond> before = std::exchange(burns, burns_at(terms.seed, tick));
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (burns[i] == before[i]) continue;
    world.set_burn(world.beacons()[i], from_tenths(burns[i]));
    events.push_back({.type = EventType::Grew, .tile = map.sites[i]});
  }
  if (burns.size() == before.size()) return;
  world.add_beacon(map.sites[before.size()], from_tenths(burns.back()));
  strain.push_back(0);
  events.push_back({.type = EventType::Appeared, .tile = map.sites[before.size()]});
}

/// Adds a replay frame if the network has changed. When the replay is full, every second frame is
/// dropped.
void FrontierRun::record_frame(const World& world) {
  Subgraph layout = player_layout(world);
  if (!film.empty() && film.back().layout == layout && !lost_beacon()) return;
  if (film.size() == kMaxReplayFrames) {
    std::erase_if(film,
                  [is_odd = false](const auto& /*frame*/) mutable { return is_odd = !is_odd; });
  }
  film.push_back({.tick = tick, .layout = std::move(layout)});
}

}  // namespace gridbox::graph
