#include "graph/frontier/debrief.hpp"

namespace gridbox::graph {

constexpr int kRoundsToRescue = 60;

plan::Situation situation_in(const Frontier& run, const World& world) {
  return {.puzzle = run.puzzle(),
          .stock = world.setting().stock.value_or(Stock{}),
          .standing = world.snapshot(),
          .first = run.lost_beacon()};
}

/// The game's own rules have the last word on what the planner finds.
Rescue find_rescue(const Frontier& run, const Patch& standing) {
  const std::optional<int> lost = run.lost_beacon();
  const Result<World> world = World::restore(run.tick, standing, run.start());
  if (!lost || !world) return {};
  Patch network = plan::mended(situation_in(run, *world), kRoundsToRescue);
  const Result<World> mended = run.world_in({.tick = run.tick, .layout = network});
  if (!mended) return {};
  const SteadyState steady(*mended);
  if (!steady.is_fed(*mended, mended->beacons()[*lost])) return {};
  const SteadyState before(*world);
  Rescue rescue{.network = std::move(network)};
  for (std::size_t i = 0; i < world->beacons().size(); ++i) {
    const bool was_fed = before.is_fed(*world, world->beacons()[i]);
    rescue.dark += was_fed && !steady.is_fed(*mended, mended->beacons()[i]) ? 1 : 0;
  }
  return rescue;
}

void Debrief::show_frame(const Frontier& run, std::optional<std::size_t> index) {
  frame.reset();
  if (!run.lost_beacon() || index >= run.film.size() || !index) return;
  if (Result<World> world = run.world_in(run.film[*index])) {
    frame = Game::in_full_flow(*std::move(world));
  }
}

}  // namespace gridbox::graph
