#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graph/frontier/session.hpp"
#include "host/challenge.hpp"

namespace gridbox::graph {

/// A run at one moment, as a small picture shows it. Tiles count from the map's top left corner.
struct RunPicture {
  std::int64_t tick = 0;
  std::vector<std::string> rows = {};  ///< The ground, in `kSurfaceSigns`.
  std::vector<Tile> beacons = {};
  std::vector<Tile> structs = {};
  std::vector<Connection> connections = {};
};
BOOST_DESCRIBE_STRUCT(RunPicture, (), (tick, rows, beacons, structs, connections))

/// A finished run that was played again from its moves. Each step is the same length of time, so
/// two runs stay level when they are shown side by side.
struct ReplayedRun {
  host::Score score;
  int steps = 0;
  FrontierRun run;

  /// Fails unless the moves are legal and the run ends after the last of them.
  [[nodiscard]] static Result<ReplayedRun> play(std::uint32_t seed, std::string_view moves);

  [[nodiscard]] RunPicture frame(int step) const;
};

}  // namespace gridbox::graph
