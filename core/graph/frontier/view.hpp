#pragma once

#include "graph/frontier/frontier.hpp"
#include "graph/session/view.hpp"

namespace gridbox::graph {

BOOST_DESCRIBE_STRUCT(GrantSpec, (), (grant, amount, piece))

/// A summary of the change that would have saved the lost beacon.
struct RescueView {
  bool is_found = false;
  bool adds = false;     ///< Whether the change adds any struct or connection.
  bool removes = false;  ///< Whether it removes any.
  int dark = 0;          ///< How many other beacons it would let go dark.
};
BOOST_DESCRIBE_STRUCT(RescueView, (), (is_found, adds, removes, dark))

/// A beacon that lacks power.
struct BeaconAlert {
  enum class Need : std::uint8_t {
    Connection,  ///< It gets nothing.
    More,        ///< It gets too little, and its connections could carry more.
    Line,        ///< It gets too little, although its connections are full.
    Time,        ///< It will get enough, once the structs are built and the currency has arrived.
  };
  BOOST_DESCRIBE_NESTED_ENUM(Need, Connection, More, Line, Time)

  enum class News : std::uint8_t { None, Appeared, Grew };
  BOOST_DESCRIBE_NESTED_ENUM(News, None, Appeared, Grew)

  Tile tile;
  Need need = Need::Connection;
  News news = News::None;                          ///< What has just happened to it.
  std::optional<int> seconds_left = std::nullopt;  ///< It is empty until the countdown begins.
};
BOOST_DESCRIBE_STRUCT(BeaconAlert, (), (tile, need, news, seconds_left))

/// The event that is announced or under way.
struct MapEventView {
  MapEventKind kind = MapEventKind::Flood;
  bool has_begun = false;
  std::int64_t seconds_left = 0;  ///< Until it begins, or until it ends once it has begun.
  Tile center;
};
BOOST_DESCRIBE_STRUCT(MapEventView, (), (kind, has_begun, seconds_left, center))

/// The state of the current run.
struct RunView : RunOptions {
  std::int64_t score = 0;
  std::optional<std::int64_t> next_milestone = std::nullopt;  ///< In ticks from now.
  std::optional<std::int64_t> next_beacon = std::nullopt;     ///< In ticks from now.
  std::vector<BeaconAlert> alerts = {};                       ///< The most urgent comes first.
  std::optional<MapEventView> event = std::nullopt;
  std::vector<GrantSpec> offer = {};
  StructKind gift = StructKind::Farm;  ///< The piece that comes with either grant.
  bool is_lost = false;
  bool is_carried_over = false;           ///< Whether it began under earlier rules.
  std::vector<std::int64_t> frames = {};  ///< After a loss, the tick of each replay frame.
  std::optional<RescueView> rescue = std::nullopt;
  bool shows_rescue = false;
};
BOOST_DESCRIBE_STRUCT(RunView, (RunOptions),
                      (score, next_milestone, next_beacon, alerts, event, offer, gift, is_lost,
                       is_carried_over, frames, rescue, shows_rescue))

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
