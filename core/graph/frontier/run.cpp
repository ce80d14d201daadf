#include "graph/frontier/run.hpp"

#include <algorithm>
#include <utility>

#include "graph/world/blueprint.hpp"

namespace gridbox::graph {
namespace {

constexpr int kTicksPerReplayFrame = 10;
/// A dark beacon sounds an alarm when it has this many seconds left.
constexpr int kAlarmSeconds = 15;

/// Returns the player's structs that could not be placed on this terrain.
Subgraph stranded_structs(const World& world, const Terrain& terrain) {
  Subgraph stranded{.structs = player_layout(world).structs};
  std::erase_if(stranded.structs, [&](const PlacedStruct& it) {
    const bool needs_water = spec_of(it.kind).special_rule == SpecialRule::WatersGround;
    return can_build_on(terrain.at(it.tile)) && (!needs_water || terrain.has_water_for(it.tile));
  });
  return stranded;
}

}  // namespace

RunOptions RunOptions::of_day(Day day) {
  return {.seed = static_cast<std::uint32_t>(Random(day).next()), .day = day};
}

FrontierRun FrontierRun::start(const RunOptions& options) {
  FrontierRun run;
  run.terms = options;
  run.map = FrontierMap::generate(options.seed);
  run.map.order_sites(options.seed, 0);
  run.add_beacon();
  return run;
}

Result<World> FrontierRun::world_in(const ReplayFrame& frame) const {
  World world = world_under(frame);
  if (auto ok = world.insert(frame.layout); !ok) return fail(ok.error());
  world.finish_building();
  return world;
}

Level::Puzzle FrontierRun::puzzle() const {
  const WorldRules rules = rules_under(*this);
  Level::Puzzle puzzle{.map = rules.terrain.maps.front(),
                       .command_output = 10 * supplies.command_output,
                       .soil_percent = rules.soil_percent,
                       .pieces = rules.pieces};
  for (int i = 0; i < std::ssize(burns); ++i) {
    puzzle.map.paint(map.sites[i], Surface::Barren);
    puzzle.beacons.push_back({.tile = map.sites[i], .burn = burn_under(*this, i)});
  }
  return puzzle;
}

bool FrontierRun::has_generated_map() const {
  const FrontierMap generated = FrontierMap::generate(terms.seed);
  return map.terrain == generated.terrain &&
         std::ranges::is_permutation(map.sites, generated.sites);
}

std::optional<std::int64_t> FrontierRun::ticks_to_next_beacon() const {
  const std::int64_t wait = schedule::arrival_of(static_cast<int>(burns.size())) - schedule_time();
  return burns.size() < map.sites.size() && wait >= 0 ? std::optional(wait) : std::nullopt;
}

std::optional<std::int64_t> FrontierRun::ticks_to_next_milestone() const {
  if (schedule_time() >= schedule::kEnd) return std::nullopt;
  return schedule::kSecondsPerMilestone - (schedule_time() % schedule::kSecondsPerMilestone);
}

int FrontierRun::milestone() const {
  return std::max(0, static_cast<int>(schedule_time() / schedule::kSecondsPerMilestone) - 1);
}

int FrontierRun::seconds_left(int beacon) const {
  return (kMaxStrain - strain[beacon] + kStrainPerDarkTick - 1) / kStrainPerDarkTick;
}

std::optional<int> FrontierRun::lost_beacon() const {
  const auto worst = std::ranges::max_element(strain);
  if (*worst < kMaxStrain) return std::nullopt;
  return static_cast<int>(worst - strain.begin());
}

std::optional<std::array<Grant, 2>> FrontierRun::offer() const {
  if (!awaits_grant || lost_beacon()) return std::nullopt;
  return offer_at(terms.seed, milestone());
}

Events FrontierRun::advance(Simulation& simulation) {
  simulation.advance(1);
  ++tick;
  Events events = update_strain(simulation);
  if (lost_beacon()) {
    events = {{.type = EventType::Lost}};
  } else if (const Events scheduled = follow_schedule(); !scheduled.empty()) {
    update_world(simulation);
    events.insert(events.end(), scheduled.begin(), scheduled.end());
  }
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
  supplies.add(spec_of(grant));
  supplies.add(gift_at(milestone()));
  awaits_grant = false;
  update_world(simulation);
  return {};
}

Events FrontierRun::follow_schedule() {
  using enum EventType;
  const std::int64_t time = schedule_time();
  Events events;
  if (event && tick == event->begins) events.push_back({.type = Began, .tile = event->center});
  if (event && tick >= event->ends()) {
    events.push_back({.type = Ended, .tile = event->center});
    event.reset();
  }
  if (time > schedule::kEnd) return events;

  if (const std::optional<int> grown = schedule::grow_beacon(terms.seed, time, burns)) {
    if (strain[*grown] == 0) strain[*grown] = kNewStrain / 2;
    events.push_back({.type = Grew, .tile = map.sites[*grown]});
  }
  if (ticks_to_next_beacon() == 0) {
    events.push_back({.type = Appeared, .tile = map.sites[burns.size()]});
    add_beacon();
  }
  if (const auto number = schedule::event_announced_at(time); number && !terms.is_calm) {
    event =
        MapEvent::choose(terms.seed, *number, map.terrain, std::span(map.sites).first(burns.size()),
                         tick + schedule::kSecondsOfWarning);
    events.push_back({.type = Announced, .tile = event->center});
  }
  if (time % schedule::kSecondsPerMilestone == 0) {
    awaits_grant = true;
    events.push_back({.type = Milestone});
  }
  return events;
}

TenthsPerSecond FrontierRun::burn_under(const RunConditions& conditions, int beacon) const {
  const MapEvent* const active = conditions.active_event();
  const TenthsPerSecond extra = active != nullptr ? active->extra_burn(map.sites[beacon]) : 0;
  return std::min(kMaxBurn, conditions.burns[beacon] + extra);
}

WorldRules FrontierRun::rules_under(const RunConditions& conditions) const {
  WorldRules rules = supplies.rules(map.terrain);
  if (const MapEvent* const active = conditions.active_event()) {
    active->change_ground(rules.terrain.maps.front());
  }
  return rules;
}

World FrontierRun::world_under(const RunConditions& conditions) const {
  World world(rules_under(conditions));
  for (int i = 0; i < std::ssize(conditions.burns); ++i) {
    world.add_beacon(map.sites[i], from_tenths(burn_under(conditions, i)));
  }
  return world;
}

void FrontierRun::add_beacon() {
  burns.push_back(schedule::first_burn(terms.seed, static_cast<int>(burns.size())));
  strain.push_back(kNewStrain);
}

/// Gives a world the run's present ground, supplies and beacons. Structs that can no longer stand
/// return to the supply. The undo history is then cleared, because its steps may refer to them.
void FrontierRun::update_world(Simulation& simulation) const {
  WorldRules rules = rules_under(*this);
  const Subgraph stranded = stranded_structs(simulation.world(), rules.terrain);
  if (!stranded.structs.empty()) simulation = Simulation(simulation.world());
  simulation.change_world([&](World& world) {
    std::ignore = world.extract(stranded);
    world.set_rules(std::move(rules));
    for (int i = 0; i < std::ssize(burns); ++i) {
      if (i == std::ssize(world.beacons())) world.add_beacon(map.sites[i], 0);
      world.set_burn(world.beacons()[i], from_tenths(burn_under(*this, i)));
    }
  });
}

/// Adds each lit beacon's burn to the score, and updates every beacon's strain. A beacon that only
/// flickers wins no time back.
Events FrontierRun::update_strain(const Simulation& simulation) {
  const World& world = simulation.world();
  Events events;
  for (int i = 0; i < std::ssize(strain); ++i) {
    if (is_lit(world, simulation.steady(), world.beacons()[i])) {
      burned += burn_under(*this, i);
      if (is_safe(simulation, i)) strain[i] = std::max(0, strain[i] - 1);
      continue;
    }
    strain[i] = std::min(terms.is_calm ? 0 : kMaxStrain, strain[i] + kStrainPerDarkTick);
    if (seconds_left(i) == kAlarmSeconds) {
      events.push_back({.type = EventType::Urgent, .tile = map.sites[i]});
    }
  }
  return events;
}

/// Adds a replay frame if the picture has changed. When the replay is full, every second frame is
/// dropped.
void FrontierRun::record_frame(const World& world) {
  ReplayFrame frame{*this, player_layout(world)};
  if (active_event() == nullptr) frame.event.reset();
  const auto picture = [](const ReplayFrame& it) {
    return std::tie(it.layout, it.burns, it.event);
  };
  if (!film.empty() && picture(film.back()) == picture(frame) && !lost_beacon()) return;
  if (film.size() == kMaxReplayFrames) {
    std::erase_if(film,
                  [is_odd = false](const auto& /*frame*/) mutable { return is_odd = !is_odd; });
  }
  film.push_back(std::move(frame));
}

}  // namespace gridbox::graph
