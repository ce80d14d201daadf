#pragma once

// The data that the page needs in order to display Color Spill.

#include <map>

#include "spill/app/lesson_view.hpp"
#include "spill/coach/hint.hpp"
#include "spill/game/json.hpp"

namespace gridbox::spill {

BOOST_DESCRIBE_ENUM(GameStatus, Playing, Won, Lost, OverLimit)
BOOST_DESCRIBE_ENUM(FinishFeasibility, InReach, OutOfReach, Unproved, Pending)
BOOST_DESCRIBE_ENUM(RungMedal, None, Solved, Unaided)
BOOST_DESCRIBE_ENUM(MoveVerdict, Best, Lost, Unproved)
BOOST_DESCRIBE_ENUM(HintReason, Floods, Finishes, SetsUp, Nears, Most, None)
BOOST_DESCRIBE_STRUCT(MoveAdvice, (), (color, reason, set_up))

/// The length of the best known solution, and whether it is proven to be the shortest.
struct ParView {
  int moves = 0;
  bool proven = false;
};
BOOST_DESCRIBE_STRUCT(ParView, (), (moves, proven))

/// The suggested next move, and how many moves remain if the player follows it.
struct HintView : MoveAdvice {
  ParView to_go;
  bool too_late = false;  ///< Whether the game is proven to be unwinnable from here.
};
BOOST_DESCRIBE_STRUCT(HintView, (MoveAdvice), (to_go, too_late))

/// A sequence of moves that the player is stepping through, and how many of them are applied.
struct PlaybackView {
  int step = 0;
  std::vector<int> moves;
};
BOOST_DESCRIBE_STRUCT(PlaybackView, (), (step, moves))

/// A mistake's index among the player's moves, and the colour that would have been better.
struct MainMistake {
  int move = 0;
  int better = 0;
};
BOOST_DESCRIBE_STRUCT(MainMistake, (), (move, better))

/// The review of a finished game, with a verdict on each of the player's moves.
struct ReviewView : PlaybackView {
  std::vector<MoveVerdict> verdicts = {};
  std::vector<MainMistake> main_mistakes = {};  ///< The one that mattered most comes first.
  std::optional<int> losing_move = std::nullopt;
  /// If the next move was a mistake: why, and the best solution from here.
  std::optional<MistakeExplanation> lesson = std::nullopt;
  PlaybackView better = {};
  bool can_retry = false;  ///< False if the game is proven to be unwinnable from this position.
  bool is_done = false;
};
BOOST_DESCRIBE_STRUCT(ReviewView, (PlaybackView),
                      (verdicts, main_mistakes, losing_move, lesson, better, can_retry, is_done))

/// The game on screen. During a solution or a review, `color`, `owned` and `gains` describe the
/// position being shown, not the player's own.
struct GameView : GameSetup {
  GameStatus status = GameStatus::Playing;
  Color color = 0;
  int owned = 0;
  std::vector<int> gains = {};  ///< How many cells each colour would absorb.
  bool is_perfect = false;
  int moves = 0;
  std::optional<int> moves_left = std::nullopt;
  /// Once the player has chosen to keep going, the number of moves past the limit.
  std::optional<int> moves_over = std::nullopt;
  std::optional<ParView> par = std::nullopt;
  bool wants_hint = false;
  std::optional<HintView> hint = std::nullopt;
  std::optional<PlaybackView> solution = std::nullopt;
  std::optional<ReviewView> review = std::nullopt;
  HelpUsed help = {};
  std::optional<int> limit_asked = std::nullopt;
  std::optional<std::string> link = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(GameView, (GameSetup),
                      (status, color, owned, gains, is_perfect, moves, moves_left, moves_over, par,
                       wants_hint, hint, solution, review, help, limit_asked, link))

/// Whether the player can still match par, and whether they can still win.
struct LiveCoachView {
  FinishFeasibility par = FinishFeasibility::Pending;
  std::optional<FinishFeasibility> win;
};
BOOST_DESCRIBE_STRUCT(LiveCoachView, (), (par, win))

struct LadderRungView {
  RungMedal medal = RungMedal::None;
  bool is_open = false;
};
BOOST_DESCRIBE_STRUCT(LadderRungView, (), (medal, is_open))

/// The current rung, the next one to solve, and the player's result on each.
struct LadderView {
  int rung = 0;
  std::optional<int> next;
  std::vector<LadderRungView> rungs = {};
};
BOOST_DESCRIBE_STRUCT(LadderView, (), (rung, next, rungs))

/// Which of the introductory boards is in play, and the colour that a hand points at.
struct IntroView {
  int index = 0;
  int boards = kIntroBoards;
  std::optional<int> pointed_color = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(IntroView, (), (index, boards, pointed_color))

/// Everything that the main Color Spill screen displays.
struct View {
  DealOptions options;
  Appearance look;
  bool taught = false;
  Mode mode = Mode::Free;
  GameView game;
  std::optional<LiveCoachView> live;
  std::optional<DailyPuzzleView> daily;
  LadderView ladder;
  std::optional<IntroView> intro;
  /// The options to offer a beginner who has lost a game of free play, and has never won one.
  std::optional<DealOptions> easier;
  std::optional<Board> question;  ///< A board that the page should have solved, if any.
  std::string data;               ///< The board on screen, as packed `CellDisplay` values.
};
BOOST_DESCRIBE_STRUCT(View, (),
                      (options, look, taught, mode, game, live, daily, ladder, intro, easier,
                       question))

[[nodiscard]] View view_of(const PlayerState& player, Day today);

/// The ranges that the Options dialog offers, and a sample board for the chosen options.
struct OptionsPreview {
  /// The spare moves at each difficulty, in thousandths of par.
  std::map<std::string, std::optional<int>> slack = {};
  std::array<int, kPresetSides.size()> preset_sides = kPresetSides;
  std::array<int, 2> side_range = {kMinDealSide, kMaxDealSide};
  std::array<int, 2> color_range = {kMinDealColors, kMaxDealColors};
  std::string data;  ///< The sample board, as packed `CellDisplay` values.
};
BOOST_DESCRIBE_STRUCT(OptionsPreview, (), (slack, preset_sides, side_range, color_range))

[[nodiscard]] OptionsPreview preview_options(const BoardSpec& shape);

}  // namespace gridbox::spill
