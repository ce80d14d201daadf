#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "common/date.hpp"
#include "common/hash.hpp"
#include "spill/duel/deal.hpp"
#include "spill/duel/opponent.hpp"
#include "spill/duel/position.hpp"

namespace gridbox::spill::duel {

enum class Opponent : std::uint8_t { Computer, SameDevice, ByLink };

/// The choices that a player makes before a game.
struct MatchSetup {
  Opponent opponent = Opponent::Computer;
  BoardSize size = BoardSize::Standard;
  Strength strength = Strength::Easy;  ///< It matters only against the computer.

  bool operator==(const MatchSetup&) const = default;
};

/// A game's identifier is below this, which keeps its links short.
inline constexpr int kMatchIds = 1'000'000;

/// Whether the moves can be played, one after the other.
[[nodiscard]] bool are_legal(Position position, std::span<const Color> moves);

/// A board that was dealt, and the moves that have been played on it.
struct MoveList {
  BoardSize size = BoardSize::Standard;
  std::uint32_t seed = 0;
  Moves moves = {};

  [[nodiscard]] Position start() const;
  /// Returns the position after all the moves, which must be legal.
  [[nodiscard]] Position position() const { return start().after(moves); }

  bool operator==(const MoveList&) const = default;
};

/// One game of Duel, as this device knows it.
struct Match {
  int id = 0;  ///< A random number that tells games on the same board apart.
  Opponent opponent = Opponent::Computer;
  Strength strength = Strength::Easy;
  MoveList game = {};
  /// The side that is shown at the bottom left. It is the player's, unless two share the device.
  Side near_side = Side::First;
  /// By link: how many of the moves the friend has, or has been sent. Those cannot be undone.
  int shared_moves = 0;
  std::string friend_name = {};
  int hints = 0;
  int undos = 0;
  Day day = 0;  ///< The day of its last move.

  [[nodiscard]] MatchSetup setup() const {
    return {.opponent = opponent, .size = game.size, .strength = strength};
  }
  [[nodiscard]] int move_count() const { return static_cast<int>(game.moves.size()); }
  [[nodiscard]] bool is_helped() const { return hints + undos > 0; }

  /// Returns the seed with which the computer chooses between equally good moves. It depends only
  /// on the game, so undoing a move and repeating it gets the same reply.
  [[nodiscard]] std::uint32_t luck() const { return hash_of({id, move_count()}); }

  /// Whether a person at this device makes the moves of `side`.
  [[nodiscard]] bool is_played_here(Side side) const {
    return opponent == Opponent::SameDevice || side == near_side;
  }
  [[nodiscard]] bool has_unsent_move() const {
    return opponent == Opponent::ByLink && move_count() > shared_moves;
  }

  /// By link: whether the friend is waiting for this player to move, or to send the move.
  [[nodiscard]] bool keeps_friend_waiting() const;

  /// Whether no person has made a move yet, so that nothing is lost if the game is removed.
  [[nodiscard]] bool is_blank() const {
    const bool has_computer_opened = opponent == Opponent::Computer && near_side == Side::Second;
    return move_count() <= (has_computer_opened ? 1 : 0);
  }

  /// Returns how many moves would be left after an undo, if the last move made here can be undone.
  [[nodiscard]] std::optional<int> moves_after_undo() const;

  /// Whether both are copies of one game, whatever their moves.
  [[nodiscard]] bool is_same_game(const Match& other) const;

  bool operator==(const Match&) const = default;
};

/// Returns the side that makes a move. Moves are counted from 0.
[[nodiscard]] constexpr Side mover_of(int move) {
  return move % 2 == 0 ? Side::First : Side::Second;
}

/// Starts a game on a fair board, which `random` chooses.
[[nodiscard]] Match new_match(const MatchSetup& setup, Side near_side, std::uint32_t random);

/// How a game ended, for one of its players. A better outcome compares as greater.
enum class Outcome : std::uint8_t { Lost, Drew, Won };

/// Returns what the first player's lead means for `side`.
[[nodiscard]] Outcome outcome_for(Side side, int lead);

}  // namespace gridbox::spill::duel
