#pragma once

// What GraphGame's panels show. The map itself is a `Frame`.

#include "graph/flow/outlook.hpp"
#include "graph/frontier/view.hpp"
#include "graph/json.hpp"
#include "graph/level/designed.hpp"

namespace gridbox::graph {

constexpr const auto& names_of(As<Diagnosis::Cause> /*as*/) { return kCauseNames; }
constexpr const auto& names_of(As<Surface> /*as*/) { return kSurfaceNames; }
BOOST_DESCRIBE_ENUM(Lesson::Step, Place, Connect, Wait, Query, Spread, Feed, Done)
BOOST_DESCRIBE_STRUCT(Lesson, (), (step, target, source, piece))
BOOST_DESCRIBE_STRUCT(Traits, (), (title, range, max_inbound, max_outbound, cost, payload))

struct Piece : Traits {
  Kind kind;
  std::optional<int> left;
};
BOOST_DESCRIBE_STRUCT(Piece, (Traits), (kind, left))
BOOST_DESCRIBE_STRUCT(Milestone, (), (opens, price))

struct Queried : Traits {
  Tile tile = {};
  Point at = {};  ///< On the screen.
  bool active = false;
  double currency = 0;
  int progress = 0;
  double output = 0;
  std::vector<Tile> senders = {};
  std::vector<Tile> receivers = {};
};
BOOST_DESCRIBE_STRUCT(Queried, (Traits),
                      (tile, at, active, currency, progress, output, senders, receivers))

/// What the farm under the pointer would do.
struct Preview {
  Tile tile;
  double makes = 0;
  double takes = 0;
  double gain = 0;
};
BOOST_DESCRIBE_STRUCT(Preview, (), (tile, makes, takes, gain))

struct CursorView {
  Tile tile;
  Point below;
  bool is_anchored = false;  ///< Between the two presses of a drag.
  Surface surface = Surface::Soil;
  std::optional<Queried> occupant = std::nullopt;
  std::optional<bool> is_in_reach = std::nullopt;  ///< Of the struct that it is anchored on.
};
BOOST_DESCRIBE_STRUCT(CursorView, (), (tile, below, is_anchored, surface, occupant, is_in_reach))

struct BeaconView {
  Tile tile;
  double burn = 0;
  double supply = 0;  ///< In the steady state.
  bool is_fed = false;
  bool is_lit = false;
};
BOOST_DESCRIBE_STRUCT(BeaconView, (), (tile, burn, supply, is_fed, is_lit))

struct Culprit {
  std::string_view title;
  double intake = 0;
  int outbound = 0;
};
BOOST_DESCRIBE_STRUCT(Culprit, (), (title, intake, outbound))

struct DiagnosisView : BeaconView {
  Diagnosis::Cause cause = Diagnosis::Cause::None;
  double most = 0;  ///< The maximum flow.
  // How many of each are marked on the map.
  std::size_t links = 0;
  std::size_t structs = 0;
  bool is_cut_off = false;  ///< Whether those structs are where a path begins unfed.
  std::optional<Culprit> culprit = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(DiagnosisView, (BeaconView),
                      (cause, most, links, structs, is_cut_off, culprit))

BOOST_DESCRIBE_ENUM(Coach::Depth, None, Region, Piece, Whole)
BOOST_DESCRIBE_ENUM(Nudge::Deed, Place, Move, Remove, Connect, Disconnect, Wait)
BOOST_DESCRIBE_STRUCT(Nudge, (), (deed, piece, from, to, pays_for))

/// What the planner has found.
struct Finding {
  std::optional<int> cost;  ///< None if it found no win.
  bool is_proven = false;   ///< That there is no cheaper win, or no win at all.
};
BOOST_DESCRIBE_STRUCT(Finding, (), (cost, is_proven))

struct CoachView {
  Coach::Depth depth = Coach::Depth::None;
  std::optional<Nudge> nudge;
  std::optional<Finding> finding = std::nullopt;
  bool shows_best = false;
  int hints = 0;
};
BOOST_DESCRIBE_STRUCT(CoachView, (), (depth, nudge, finding, shows_best, hints))

BOOST_DESCRIBE_STRUCT(Outlook, (), (cost, fed))

BOOST_DESCRIBE_STRUCT(Level::Stars, (), (three, two))

struct LevelGoal {
  std::string id;
  std::optional<int> number;
  std::optional<std::string_view> next;
  std::string name;
  std::string idea;
  std::string tip;
  std::optional<Level::Stars> star_costs;
  int stars = 0;  ///< Zero unless it is won as it stands.
  int best_stars = 0;
  std::optional<int> best_cost;
  Area area;
  std::vector<Queried> structs = {};  ///< For a screen reader.
};
BOOST_DESCRIBE_STRUCT(LevelGoal, (),
                      (id, number, next, name, idea, tip, star_costs, stars, best_stars, best_cost,
                       area, structs))

struct Goal {
  std::vector<BeaconView> beacons = {};
  int cost = 0;
  std::optional<LevelGoal> level = std::nullopt;
  std::optional<OldFrontier> frontier = std::nullopt;
  std::optional<FrontierView> run = std::nullopt;
  std::optional<Outlook> outlook =
      std::nullopt;  ///< Of the edit that the pointer is about to make.
};
BOOST_DESCRIBE_STRUCT(Goal, (), (beacons, cost, level, frontier, run, outlook))

struct View {
  std::int64_t tick = 0;
  int structs = 0;
  double income = 0;
  double wealth = 0;
  bool is_settled = false;  ///< Whether time alone will change nothing that matters.
  std::optional<Absence> absence;
  std::optional<Goal> goal;
  std::optional<Queried> query;
  std::optional<DiagnosisView> diagnosis;
  int selected = 0;
  Pace pace;
  std::span<const int> speeds = kSpeeds;
  Tool tool = Tool::Struct;
  Kind piece = Kind::Farm;
  bool shows_flow = false;
  std::size_t copied = 0;
  std::optional<Preview> preview;
  std::optional<CursorView> cursor;
  std::optional<Lesson> lesson;
  std::vector<Log::Message> log;
  CoachView coach;
  std::optional<DayView> daily;  ///< While a daily level is on screen.
  DailyView daily_map;
  std::optional<Question> question;
  FrontierRecords records;
  std::optional<Milestone> milestone = std::nullopt;  ///< Classic's next.
  std::vector<double> chart = {};
  std::vector<std::optional<double>> history = {};
  std::vector<Piece> pieces = {};
};
void inline_fields(As<Pace>);
BOOST_DESCRIBE_STRUCT(View, (),
                      (tick, structs, income, wealth, is_settled, absence, goal, query, diagnosis,
                       selected, pace, speeds, tool, piece, shows_flow, copied, preview, cursor,
                       lesson, log, coach, daily, daily_map, question, records, milestone, chart,
                       history, pieces))

[[nodiscard]] View view_of(const Session& session, const Campaign& campaign,
                           const FrontierRecords& records, Day today);
[[nodiscard]] std::vector<BeaconView> beacons_of(const Game& game);

struct Station : LevelSketch {
  std::string id;
  int stars = 0;
};
BOOST_DESCRIBE_STRUCT(Station, (LevelSketch), (id, stars))

BOOST_DESCRIBE_STRUCT(Chapter, (), (first, title))

struct LevelList {
  std::vector<Station> designed;
  std::vector<Station> shared;
  std::span<const Chapter> chapters = kChapters;
};
BOOST_DESCRIBE_STRUCT(LevelList, (), (designed, shared, chapters))

[[nodiscard]] LevelList levels_of(const Session& playing, const Campaign& campaign);

}  // namespace gridbox::graph
