#pragma once

// The JSON of worlds and levels, in saves and in requests.

#include "common/message_json.hpp"
#include "graph/frontier/json.hpp"
#include "graph/level/file.hpp"
#include "graph/play/campaign.hpp"
#include "graph/world/packing.hpp"

namespace gridbox::graph {

constexpr const auto& names_of(As<Kind> /*as*/) { return kKindNames; }
BOOST_DESCRIBE_ENUM(Tool, Query, Struct, Delete, Chain, Select, Paste)
BOOST_DESCRIBE_ENUM(Topic, Placed, Connected, Removed, Built, Refused, Lit, Severed, Appeared, Grew,
                    Urgent, Milestone, Lost)

BOOST_DESCRIBE_STRUCT(Tile, (), (x, y))
inline void limit(const Tile& tile, Limits& limits) {
  limits.range(-kMaxCoordinate, kMaxCoordinate, tile.x, tile.y);
}

BOOST_DESCRIBE_STRUCT(Area, (), (low, high))
BOOST_DESCRIBE_STRUCT(Connection, (), (from, to))

namespace action {
BOOST_DESCRIBE_STRUCT(Place, (), (kind, tile))
BOOST_DESCRIBE_STRUCT(Connect, (), (connection))
BOOST_DESCRIBE_STRUCT(Disconnect, (), (connection))
BOOST_DESCRIBE_STRUCT(Relocate, (), (from, to))
BOOST_DESCRIBE_STRUCT(Delete, (), (area))
BOOST_DESCRIBE_STRUCT(Chain, (), (kind, from, to))
BOOST_DESCRIBE_STRUCT(Paste, (), (patch))
BOOST_DESCRIBE_STRUCT(Select, (), (area))
BOOST_DESCRIBE_STRUCT(Query, (), (tile))
}  // namespace action

inline std::string to_form(const Patch& patch, As<Patch> /*as*/) { return pack(patch); }
inline Result<Patch> from_form(const std::string& packed, As<Patch> /*as*/) {
  return unpack(packed);
}

/// A save holds its level's file, so that a later release can change the level.
inline std::string to_form(const Level& level, As<Level> /*as*/) { return write_level(level); }
inline Result<Level> from_form(const std::string& file, As<Level> /*as*/) {
  return read_level(file);
}

namespace plan {
BOOST_DESCRIBE_STRUCT(Scaffolding, (), (piece, pays_for, line))
BOOST_DESCRIBE_STRUCT(Plan, (), (network, scaffolding, cost))
BOOST_DESCRIBE_STRUCT(Verdict, (), (plan, lower_bound))
}  // namespace plan

namespace question {
BOOST_DESCRIBE_STRUCT(Best, (), (level, model, settles_for_three_stars))
BOOST_DESCRIBE_STRUCT(Remedy, (), (run, standing))
BOOST_DESCRIBE_STRUCT(Daily, (), (day))
inline void limit(const Daily& daily, Limits& limits) { limits.range(0, kLastDay, daily.day); }
}  // namespace question

BOOST_DESCRIBE_STRUCT(DailyLevel, (), (day, level))

BOOST_DESCRIBE_STRUCT(Edit, (), (adds, patch, moves))
BOOST_DESCRIBE_STRUCT(Log::Message, (), (serial, topic, text))
BOOST_DESCRIBE_STRUCT(Lapse, (), (ticks, seconds_away, was_away))
inline void limit(const Lapse& lapse, Limits& limits) {
  limits.range<std::int64_t>(0, kMaxTicks, lapse.ticks, lapse.seconds_away);
}

BOOST_DESCRIBE_STRUCT(Clock, (Pace), (last_reading, spare_ms))
inline void limit(const Clock& clock, Limits& limits) {
  limit(static_cast<const Pace&>(clock), limits);
  limits.range(0, 999, clock.spare_ms);
}

BOOST_DESCRIBE_STRUCT(Absence, (), (seconds, ticks, ticks_run, earned, built))
inline void limit(const Absence& absence, Limits& limits) {
  limits.range(std::int64_t{0}, kMaxWholeNumber, absence.seconds, absence.ticks, absence.ticks_run);
  limits.range(0.0, 1e30, absence.earned);
  limits.range(0, 1'000'000'000, absence.built);
}

BOOST_DESCRIBE_STRUCT(OldFrontier, (), (seed, lit, best))
inline void limit(const OldFrontier& frontier, Limits& limits) {
  limits.range(0, OldFrontier::kMostBeacons, frontier.lit, frontier.best);
}

struct CameraForm : Point {
  double zoom = 0;
};
BOOST_DESCRIBE_STRUCT(CameraForm, (Point), (zoom))
inline void limit(const CameraForm& camera, Limits& limits) {
  limits.range<double>(-kMaxCoordinate, kMaxCoordinate, camera.x, camera.y);
  limits.range(Camera::kMinZoom, Camera::kMaxZoom, camera.zoom);
}

/// Outputs, soil and relations are left out: they follow from the rest. Classic's first saves had
/// none of the fields from `shows_flow` on.
struct SessionForm {
  std::int64_t tick = 0;
  Patch world;
  std::vector<Edit> undo;
  std::vector<Edit> redo;
  std::optional<Tile> query;
  std::int64_t ticks_owed = 0;
  std::optional<Absence> absence;
  std::vector<Currency> chart;
  bool has_queried = false;
  std::vector<Log::Message> log;
  Clock clock;
  CameraForm camera;
  Tool tool = Tool::Struct;
  bool guided = false;
  std::optional<bool> shows_flow;
  std::optional<Kind> piece;
  std::optional<bool> won;
  std::optional<OldFrontier> frontier = std::nullopt;
  std::optional<Level> level = std::nullopt;
  std::optional<int> hints = std::nullopt;
  std::optional<Frontier> run = std::nullopt;
  std::optional<int> opened = std::nullopt;
  std::optional<std::vector<Currency>> history = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(SessionForm, (),
                      (tick, world, undo, redo, query, ticks_owed, absence, chart, has_queried, log,
                       clock, camera, tool, guided, shows_flow, piece, won, frontier, level, hints,
                       run, opened, history))
inline void limit(const SessionForm& form, Limits& limits) {
  limits.range<std::int64_t>(0, kMaxTicks, form.tick);
  limits.range<std::int64_t>(0, kMaxTicks - form.tick, form.ticks_owed);
  limits.range(0, Coach::kMostHints, form.hints);
  limits.range<int>(0, kMilestones.size(), form.opened);
  limits.require(form.run, !form.run || form.run->tick == form.tick, "is at another tick");
  limits.require(form.history,
                 !form.history || std::ssize(*form.history) <= IncomeHistory::kMostSamples,
                 "is too long");
  limits.require(form.undo, form.undo.size() <= Game::kUndoDepth, "is too long");
  limits.require(form.redo, form.redo.size() <= Game::kUndoDepth, "is too long");
  limits.require(form.chart, form.chart.size() <= IncomeChart::kSamples, "is too long");
  limits.require(form.log, form.log.size() <= Log::kLength, "is too long");
}
SessionForm to_form(const Session& session, As<Session> /*as*/);
/// Rebuilds the world under the rules, so a save cannot hold what play could not.
Result<Session> from_form(SessionForm form, As<Session> /*as*/);

BOOST_DESCRIBE_STRUCT(Attempt, (), (id, attempt, day))
inline void limit(const Attempt& attempt, Limits& limits) {
  limits.range(0, kLastDay, attempt.day);
  limits.require(attempt.day, !attempt.day || attempt.id == kDailyLevel,
                 "must go with a daily level");
}

[[nodiscard]] Json write_campaign(const Campaign& campaign, const Session& playing);
[[nodiscard]] Result<std::pair<Session, Campaign>> read_campaign(const Json& data);

/// A level, as a list shows it.
struct LevelSketch {
  std::string name;
  std::string idea;
  std::vector<std::string> rows;
  double command = 0;
  int soil = 0;
  std::vector<Kind> pieces;
  std::optional<int> three_star_cost;
  std::vector<double> burns = {};
};
BOOST_DESCRIBE_STRUCT(LevelSketch, (),
                      (name, idea, rows, command, soil, pieces, three_star_cost, burns))

[[nodiscard]] LevelSketch sketch_of(const Level& level);

}  // namespace gridbox::graph
