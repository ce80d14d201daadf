#pragma once

#include <string_view>

#include "graph/frontier/session.hpp"
#include "graph/scene/network_frame.hpp"
#include "host/challenge.hpp"

namespace gridbox::graph {

/// A run at one moment.
struct RunPicture : NetworkFrame {
  std::int64_t tick = 0;
};
BOOST_DESCRIBE_STRUCT(RunPicture, (NetworkFrame), (tick))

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
