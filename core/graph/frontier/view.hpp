#pragma once

#include "graph/frontier/frontier.hpp"
#include "graph/session/view.hpp"

namespace gridbox::graph {

BOOST_DESCRIBE_STRUCT(GrantSpec, (), (grant, amount, piece))

/// A summary of the change that would have saved the lost beacon.
struct RescueView {
  bool is_found = false;
  bool adds = false;  ///< Whether the change adds any struct or connection.
  int dark = 0;       ///< How many other beacons it would let go dark.
};
BOOST_DESCRIBE_STRUCT(RescueView, (), (is_found, adds, dark))

/// The state of the current run.
struct RunView : RunOptions {
  std::int64_t score = 0;
  std::optional<std::int64_t> next_milestone = std::nullopt;  ///< In ticks from now.
  std::optional<std::int64_t> next_beacon = std::nullopt;     ///< In ticks from now.
  /// The ticks that the most urgent dark beacon has left.
  std::optional<int> least_time = std::nullopt;
  std::vector<GrantSpec> offer = {};
  std::vector<StructKind> gift = {};  ///< The pieces that come with either grant.
  bool is_lost = false;
  std::vector<std::int64_t> frames = {};  ///< After a loss, the tick of each replay frame.
  std::optional<RescueView> rescue = std::nullopt;
  bool shows_rescue = false;
};
BOOST_DESCRIBE_STRUCT(RunView, (RunOptions),
                      (score, next_milestone, next_beacon, least_time, offer, gift, is_lost, frames,
                       rescue, shows_rescue))

/// What Frontier's panels show.
struct FrontierView : SessionView {
  RunView run;
  FrontierRecords records;
  DailyRunView daily;
  std::int64_t daily_score = 0;  ///< The score of the first try at today's map, once it is over.
  std::optional<RescueQuestion> question = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(FrontierView, (SessionView), (run, records, daily, daily_score, question))

[[nodiscard]] FrontierView frontier_view(const Frontier& frontier, Day today);

}  // namespace gridbox::graph
