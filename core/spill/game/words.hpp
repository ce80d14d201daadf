#pragma once

#include <algorithm>
#include <string>

#include "common/text.hpp"
#include "spill/rules/deal.hpp"

/// The messages that Color Spill shows to the player. The parsers of files and links have their
/// own.
namespace gridbox::spill::words {

using std::to_string;

// Phrases that other messages are built from.
inline std::string size(int width, int height) {
  return to_string(width) + "×" + to_string(height);
}

// The reasons for refusing an action.
inline constexpr auto kOffTheBoard = "that is not on the board";
inline constexpr auto kNoSuchColor = "this board has no such colour";
inline constexpr auto kNoSuchBoard = "the file has no such board";
inline constexpr auto kNoSuchMove = "the game has no such move";
inline constexpr auto kNoSuchStep = "the solution has no such step";
inline constexpr auto kGameIsOver = "the game is over";
inline constexpr auto kGameIsNotOver = "that is shown only after the game";
inline constexpr auto kGameIsTooLong = "a game cannot be longer than 9999 moves";
inline constexpr auto kSolutionIsShown = "the solution is on show";
inline constexpr auto kStillSolving = "the solution is still being worked out";
inline constexpr auto kWrongAnswer = "the solver's answer does not solve the board";
inline constexpr auto kTooLateToWin = "the game cannot be won from there";
inline constexpr auto kNoBoardYet = "there is no board yet";
inline constexpr auto kNoPicture = "the picture is not kept, so choose it again";
inline constexpr auto kStillInDoubt = "the board is not solved while part of it is in doubt";
inline constexpr auto kNothingInDoubt = "nothing is in doubt";
inline constexpr auto kNotAnAnswer = "that does not answer the question";
inline constexpr auto kNoSuchSize = "a board has from 1 to 100 rows and columns";
inline constexpr auto kNoRoomForColor = "a board cannot have more than 64 colours";
inline constexpr auto kCrossedCorners = "the corners are out of order, so the grid is twisted";
inline constexpr auto kOnlyOneColorMarked =
    "every square of this grid has the same colour, so check its corners and size";
inline constexpr auto kNoPuzzleYet = "there is no puzzle to play";
inline constexpr auto kNoLinks = "this screen takes no link";
inline constexpr auto kRungIsClosed = "that rung is not open yet";

// The reasons why a board cannot be played.
inline constexpr auto kTooManyColors = "its cells have more colours than it says";
inline constexpr auto kAllOneColor = "the board is all one colour already";
inline std::string wrong_cell_count(std::size_t cells, int needed) {
  return "it has " + count_of(cells, "cell") + ", but its size needs " + to_string(needed);
}
inline constexpr auto kInnerStart =
    "the game starts only in a corner or the centre; Solve a screenshot takes this board as text";
inline std::string cannot_be_played(const Board& board) {
  const bool is_small = std::min(board.width, board.height) < kMinDealSide;
  return "the board is " + size(board.width, board.height) + " in " +
         count_of(std::ranges::max(board.cells) + 1, "colour") +
         ", but the game shows sides from " + to_string(kMinDealSide) + " to " +
         to_string(kMaxDealSide) + " and up to " + to_string(kMaxDealColors) + " colours" +
         (is_small ? "" : "; Solve a screenshot takes larger ones as text");
}

// The reasons for rejecting a saved game that legal play could not have produced.
inline constexpr auto kFalsePar = "its par does not solve it";
inline constexpr auto kFalseHint = "its hint does not solve it";
inline constexpr auto kIllegalMoves = "its moves break the rules";
inline constexpr auto kIllegalUndoneMoves = "its undone moves break the rules";
inline constexpr auto kParWithoutLimit = "it has a par but no limit";
inline constexpr auto kHintAfterEnd = "it has a hint after its end";

// The short descriptions of saves and of games that were set aside.
inline std::string board(const Board& board) {
  return "a board of " + size(board.width, board.height);
}
inline std::string game(const Board& board) {
  return "a game of " + size(board.width, board.height);
}
inline std::string rung(int index) { return "rung " + to_string(index + 1); }
inline std::string attempt(const std::string& name, std::size_t moves, int percent) {
  return name + ", at move " + to_string(moves) + ", " + to_string(percent) + "% flooded";
}
inline std::string solving(const Board& read, int step) {
  return board(read) + ", at step " + to_string(step + 1) + " of its solution";
}
inline std::string corrected(const Board& read) { return board(read) + ", with your corrections"; }
inline std::string first_of(std::size_t boards) {
  return "this is the first of " + count_of(boards, "board");
}
inline std::string puzzle(int rating) { return "a puzzle rated " + to_string(rating); }
inline std::string training(int rating, std::size_t puzzles) {
  return "a rating of " + to_string(rating) + " after " + count_of(puzzles, "puzzle");
}
inline std::string progress(std::size_t moves, std::size_t games, std::size_t rungs) {
  return "a game at move " + to_string(moves) + ", " + count_of(games, "game") + " on record, " +
         count_of(rungs, "rung") + " solved";
}

}  // namespace gridbox::spill::words
