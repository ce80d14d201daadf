#include "graph/frontier/replayed_run.hpp"

#include <algorithm>
#include <utility>

namespace gridbox::graph {
namespace {

constexpr int kTicksPerStep = 20;

/// Lets time pass up to a tick, or until it stands still. No run outlasts its schedule.
void pass_until(FrontierSession& session, std::int64_t tick) {
  FrontierRun& run = session.run;
  while (run.tick < std::min(tick, schedule::kEnd) && !run.is_halted()) {
    run.advance(session.simulation);
  }
}

}  // namespace

Result<ReplayedRun> ReplayedRun::play(std::uint32_t seed, std::string_view moves) {
  const auto refuse = [] { return fail(phrase("common.challenge.wrongMoves")); };
  const std::optional<std::vector<TimedMove>> timed = read_moves(moves);
  if (!timed) return refuse();
  FrontierSession session(FrontierRun::start({.seed = seed}));
  const auto apply = [&session](const auto& move) { return session.apply(move); };
  for (const auto& [tick, move] : *timed) {
    pass_until(session, tick);
    if (session.run.tick != tick || !std::visit(apply, move)) return refuse();
  }
  pass_until(session, schedule::kEnd);
  if (!session.run.lost_beacon()) return refuse();
  return ReplayedRun{
      .score = {.value = session.run.score()},
      .steps = static_cast<int>((session.run.tick + kTicksPerStep - 1) / kTicksPerStep),
      .run = std::move(session.run)};
}

RunPicture ReplayedRun::frame(int step) const {
  const std::int64_t tick = std::min<std::int64_t>(std::int64_t{step} * kTicksPerStep, run.tick);
  const auto later = std::ranges::upper_bound(run.film, tick, {}, &ReplayFrame::tick);
  const ReplayFrame shown = later == run.film.begin() ? ReplayFrame{} : *(later - 1);

  TileMap map = run.map.terrain.maps.front();
  if (shown.event) shown.event->change_ground(map);
  RunPicture picture{{.rows = std::vector<std::string>(map.area.height()),
                      .corner = map.area.low,
                      .connections = shown.layout.connections},
                     tick};
  map.area.for_each_tile([&](Tile tile) {
    picture.rows[tile.y - map.area.low.y] += kSurfaceSigns[std::to_underlying(map.at(tile))];
  });
  if (const Result<World> world = run.world_in(shown)) picture.add_structs_of(*world);
  return picture;
}

}  // namespace gridbox::graph
