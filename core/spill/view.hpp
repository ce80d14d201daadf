#pragma once

// What the page shows of Color Spill.

#include <map>

#include "spill/coach/lesson_view.hpp"
#include "spill/coach/reason.hpp"
#include "spill/json.hpp"

namespace gridbox::spill {

BOOST_DESCRIBE_ENUM(Status, Playing, Won, Lost)
BOOST_DESCRIBE_ENUM(Outlook, InReach, Gone, Unproved, Pending)
BOOST_DESCRIBE_ENUM(Medal, None, Solved, Unaided)
BOOST_DESCRIBE_ENUM(Verdict, Best, Lost, Unproved)
BOOST_DESCRIBE_ENUM(Reason, Floods, Finishes, SetsUp, Nears, Most, None)
BOOST_DESCRIBE_STRUCT(Advice, (), (color, reason, set_up))

/// A solution's length.
struct Par {
  int moves = 0;
  bool proven = false;
};
BOOST_DESCRIBE_STRUCT(Par, (), (moves, proven))

struct Hint : Advice {
  Par to_go;
  bool too_late = false;  ///< Whether it is proved that the game can no longer be won.
};
BOOST_DESCRIBE_STRUCT(Hint, (Advice), (to_go, too_late))

/// A solution on show, and how many of its moves have been played.
struct Replay {
  int step = 0;
  std::vector<int> moves;
};
BOOST_DESCRIBE_STRUCT(Replay, (), (step, moves))

struct ReviewView : Replay {
  std::vector<Verdict> verdicts = {};
  std::vector<std::optional<int>> outlooks =
      {};  ///< At each position, the shortest whole game that is known.
  std::optional<LessonView> lesson = std::nullopt;  ///< If the next move lost a step.
  bool can_retry = false;  ///< Whether the game can still be won from here, for all that is known.
  bool is_done = false;
};
BOOST_DESCRIBE_STRUCT(ReviewView, (Replay), (verdicts, outlooks, lesson, can_retry, is_done))

/// While the solution or the review is on show, the colour and the counts are of its position.
struct GameView : ChallengeForm {
  Status status = Status::Playing;
  Color color = 0;
  int owned = 0;
  std::vector<int> gains = {};  ///< How many squares each colour would take.
  int moves = 0;
  std::optional<int> moves_left = std::nullopt;
  std::optional<Par> par = std::nullopt;
  bool wants_hint = false;
  std::optional<Hint> hint = std::nullopt;
  std::optional<Replay> solution = std::nullopt;
  std::optional<ReviewView> review = std::nullopt;
  Help help = {};
  std::optional<int> limit_asked = std::nullopt;
  std::optional<std::string> link = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(GameView, (ChallengeForm),
                      (status, color, owned, gains, moves, moves_left, par, wants_hint, hint,
                       solution, review, help, limit_asked, link))

struct LiveCoach {
  Outlook par = Outlook::Pending;
  std::optional<Outlook> win;
};
BOOST_DESCRIBE_STRUCT(LiveCoach, (), (par, win))

struct RungView {
  Medal medal = Medal::None;
  bool is_open = false;
  int lines = 0;  ///< How many sequences of moves reach par.
};
BOOST_DESCRIBE_STRUCT(RungView, (), (medal, is_open, lines))

struct LadderView {
  int rung = 0;
  std::optional<int> next;
  std::vector<RungView> rungs = {};
};
BOOST_DESCRIBE_STRUCT(LadderView, (), (rung, next, rungs))

struct View {
  Options options;
  Look look;
  bool taught = false;
  Mode mode = Mode::Free;
  GameView game;
  std::optional<LiveCoach> live;
  std::optional<DayView> daily;
  LadderView ladder;
  Records records;
  std::optional<Board> question;  ///< For the solver.
  std::string data;               ///< The tiles.
};
BOOST_DESCRIBE_STRUCT(View, (),
                      (options, look, taught, mode, game, live, daily, ladder, records, question))

[[nodiscard]] View view_of(const Session& session, Day today);

/// What the Options dialog offers, and a sample of a shape.
struct Offer {
  std::map<std::string, std::optional<int>> slack = {};  ///< By level, in thousandths of par.
  std::array<int, kPresetSides.size()> preset_sides = kPresetSides;
  std::array<int, 2> side_range = {kMinDealSide, kMaxDealSide};
  std::array<int, 2> color_range = {kMinDealColors, kMaxDealColors};
  std::string data;  ///< The tiles.
};
BOOST_DESCRIBE_STRUCT(Offer, (), (slack, preset_sides, side_range, color_range))

[[nodiscard]] Offer offer_for(const Shape& shape);

}  // namespace gridbox::spill
