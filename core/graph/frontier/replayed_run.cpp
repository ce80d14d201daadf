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
  RunPicture picture{.tick = std::min<std::int64_t>(std::int64_t{step} * kTicksPerStep, run.tick)};
  const auto later = std::ranges::upper_bound(run.film, picture.tick, {}, &ReplayFrame::tick);
  const ReplayFrame shown = later == run.film.begin() ? ReplayFrame{} : *(later - 1);

  TileMap map = run.map.terrain.maps.front();
  if (shown.event) shown.event->change_ground(map);
  const Tile corner = map.area.low;
  picture.rows.resize(map.area.height());
  map.area.for_each_tile([&](Tile tile) {
    picture.rows[tile.y - corner.y] += kSurfaceSigns[std::to_underlying(map.at(tile))];
  });
  for (const Tile site : std::span(run.map.sites).first(shown.burns.size())) {
    picture.beacons.push_back(site - corner);
  }
  picture.structs.push_back(Tile{} - corner);
  for (const PlacedStruct& it : shown.layout.structs) picture.structs.push_back(it.tile - corner);
  for (const auto& [from, to] : shown.layout.connections) {
    picture.connections.push_back({.from = from - corner, .to = to - corner});
  }
  return picture;
}

}  // namespace gridbox::graph
