// Times GraphGame's core, natively or as WebAssembly. `bench/graph.js` runs it.
//   graph_bench time SCENE FARMS    prints a line of JSON, in milliseconds
//   graph_bench away SCENE FARMS    the same, for 24 hours away
//   graph_bench why SCENE FARMS     the same, for "Why is this beacon dark?"
//   graph_bench save SCENE FARMS    prints a save, for the browser's benchmark

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/random.hpp"
#include "common/text.hpp"
#include "graph/app/classic.hpp"
#include "graph_scenes.hpp"

namespace gridbox::graph {
namespace {

template <class T>
T checked(Result<T> result) {
  if (!result) std::abort();
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

double time_ms(auto&& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

double median_ms(int runs, auto&& work) {
  std::vector<double> times(runs);
  for (double& time : times) time = time_ms(work);
  return median(times);
}

/// One struct or connection at a time, as a player would, and each under the rules.
World build_stepwise(const Subgraph& scene) {
  World world;
  for (const PlacedStruct& record : scene.structs) checked(world.insert({.structs = {record}}));
  for (const Connection& link : scene.connections) checked(world.insert({.connections = {link}}));
  return world;
}

World build(const Subgraph& scene) {
  World world;
  checked(world.insert(scene));
  return world;
}

/// Deletes an ACTIVE farm at random and puts it back, which is the dearest kind of placing.
Json time_edits(World& world, const Subgraph& scene) {
  Random random(1);
  std::vector<double> deleting;
  std::vector<double> placing;
  std::vector<double> deleting_again;  // With the neighbourhood in the cache.
  for (int i = 0; i < 1000; ++i) {
    const Subgraph farm{
        .structs = {scene.structs[random.below(static_cast<int>(scene.structs.size()))]}};
    Subgraph removed;
    deleting.push_back(time_ms([&] { removed = checked(world.extract(farm)); }));
    placing.push_back(time_ms([&] { checked(world.insert(removed)); }));
    deleting_again.push_back(time_ms([&] { removed = checked(world.extract(farm)); }));
    checked(world.insert(removed));
  }
  return {{"delete", median(deleting)},
          {"place", median(placing)},
          {"deleteAgain", median(deleting_again)}};
}

Json time_core(const Subgraph& scene) {
  const bool is_small = scene.structs.size() <= 10'000;
  World world;
  Json times{{"build", median_ms(is_small ? 5 : 1, [&] { world = build(scene); })}};
  if (is_small) times["stepwise"] = time_ms([&] { world = build_stepwise(scene); });

  constexpr int kTicks = 20;
  const auto tick = [&] {
    for (int i = 0; i < kTicks; ++i) world.advance(1);
  };
  times["tick"] = median_ms(is_small ? 201 : 11, tick) / kTicks;

  const StructId corner = world.network().find(scene.structs.front().tile);
  times["query"] =
      median_ms(21, [&] { const UpstreamAndDownstream reachability(world.network(), corner); });
  times.update(time_edits(world, scene));
  return times;
}

Json time_away(const Subgraph& scene) {
  World world;
  const double building = time_ms([&] { world = build(scene); });
  double longest = 0;
  const double total = time_ms([&] {
    while (world.age() < kMaxSecondsAway) {
      longest = std::max(longest, time_ms([&] { world.advance(kMaxSecondsAway - world.age()); }));
    }
  });
  return {{"build", building}, {"away", total}, {"longestSlice", longest}};
}

/// A hungry beacon by the scene's last row, fed by as many structs as can still send.
Json time_diagnosis(const Subgraph& scene) {
  World world({.soil_percent = 1, .pieces = {StructKind::Farm, StructKind::Relay}});
  const Tile last = scene.structs.back().tile;
  const Tile site{.x = last.x - 1, .y = last.y + 1};
  checked(world.insert(scene));
  world.add_beacon(site, 30 * kUnit);
  for (const PlacedStruct& record : scene.structs) {
    if (!in_range(record.tile, site, spec_of(record.kind).range)) continue;
    const StructId id = world.network().find(record.tile);
    Subgraph old;
    world.network().for_each_receiver(id, [&](StructId to) {
      old.connections = {{.from = record.tile, .to = world.network().tile(to)}};
    });
    if (world.network().outbound(id) == spec_of(record.kind).max_outbound) {
      checked(world.extract(old));
    }
    if (!world.insert({.connections = {{.from = record.tile, .to = site}}})) break;
  }
  BeaconDiagnosis diagnosis;
  const double time =
      median_ms(9, [&] { diagnosis = diagnose(world, SteadyState(world), world.beacons()[0]); });
  return {{"why", time},
          {"inbound", world.network().inbound(world.beacons()[0])},
          {"most", to_units(diagnosis.max_inflow)},
          {"cause", kCauseNames.of(diagnosis.cause)}};
}

Subgraph scene_named(std::string_view name, int structs) {
  if (name == "tangle") return scenes::tangle(structs);
  if (name == "unfed") return scenes::unfed(structs);
  if (name == "chain") return scenes::chain(structs);
  if (name == "cascade") return scenes::cascade(structs);
  if (name == "mesh") return scenes::mesh(structs);
  return name == "starved" ? scenes::starved(structs) : scenes::lattice(structs);
}

std::string save_of(const Subgraph& scene) {
  ClassicSession session;
  session.simulation = Simulation(build(scene));
  session.progress.guided = false;
  session.simulation.advance(1000);
  checked(session.simulation.apply(action::Query{scene.structs.front().tile}));
  session.controls.camera.look_at(
      center_of(scene
                    .structs[(scene.structs.size() +
                              scenes::side_for(static_cast<int>(scene.structs.size()))) /
                             2]
                    .tile));
  return ClassicMode::kRecords[0].serialize({{"data", json_of(session)}});
}

int run(std::span<char*> args) {
  const std::optional<int> farms = args.size() == 4 ? parse_integer(args[3]) : std::nullopt;
  if (!farms || *farms < 4) return 2;
  const std::string_view task = args[1];
  const Subgraph scene = scene_named(args[2], *farms);
  if (task == "why") return std::puts(to_text(time_diagnosis(scene)).c_str()) < 0 ? 1 : 0;
  if (task == "save") return std::puts(save_of(scene).c_str()) < 0 ? 1 : 0;
  return std::puts(to_text(task == "away" ? time_away(scene) : time_core(scene)).c_str()) < 0 ? 1
                                                                                              : 0;
}

}  // namespace
}  // namespace gridbox::graph

int main(int argc, char** argv) { return gridbox::graph::run({argv, argv + argc}); }
