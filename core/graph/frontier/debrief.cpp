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
  const auto is_dark = [&](StructId id) { return !steady.is_fed(*mended, id); };
  if (is_dark(mended->beacons()[*lost])) return {};
  return {.network = std::move(network),
          .dark = static_cast<int>(std::ranges::count_if(mended->beacons(), is_dark))};
}

void Debrief::show_frame(const Frontier& run, std::optional<std::size_t> index) {
  frame.reset();
  if (!run.lost_beacon() || index >= run.film.size() || !index) return;
  if (Result<World> world = run.world_in(run.film[*index])) {
    frame = Game::in_full_flow(*std::move(world));
  }
}

}  // namespace gridbox::graph
