#pragma once

// What a game declares in order to have challenges (see `docs/friends.md`).

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/assists.hpp"
#include "common/message_json.hpp"

namespace gridbox::host {

/// A link must be shorter than this, with the site's address, to suit every messenger.
inline constexpr std::size_t kBoardLinkLimit = 400;
inline constexpr std::size_t kRunLinkLimit = 2000;

/// How well a game went. Any win is better than any loss.
struct Score {
  bool is_won = true;
  /// The score of a win. For a loss, it says how far the player came, and more is better.
  std::int64_t value = 0;

  bool operator==(const Score&) const = default;
};
BOOST_DESCRIBE_STRUCT(Score, (), (is_won, value))

/// A finished game, in the form that a link carries.
struct FinishedGame {
  std::string puzzle;  ///< A query string that deals the puzzle.
  Score score = {};
  /// The moves, in base64url digits. Without them the score cannot be checked.
  std::optional<std::string> moves = std::nullopt;
  Assists assists = {};

  bool operator==(const FinishedGame&) const = default;
};
BOOST_DESCRIBE_STRUCT(FinishedGame, (), (puzzle, score, moves, assists))

/// The base of a game's `Challenges`, with defaults for the parts that it may leave out.
struct ChallengeRulesBase {
  /// The replay of a game that never sends its moves.
  struct NoReplay {
    struct NoFrame {
      BOOST_DESCRIBE_CLASS(NoFrame, (), (), (), ())
    };
    Score score;
    int steps = 0;
    static NoFrame frame(int /*step*/) { return {}; }
  };
  static Result<NoReplay> replay(std::string_view /*puzzle*/, std::string_view /*moves*/) {
    return fail(untranslated("this game has no replays"));
  }

  /// Returns the best possible score in the puzzle that is in play, if this device has proved it.
  static std::optional<std::int64_t> best_possible(const auto& /*state*/) { return std::nullopt; }
};

/// Whether a game has challenges.
template <class G>
concept HasChallenges = requires { typename G::Challenges; };

/// What `G::Challenges` must declare. A puzzle or moves may come from a stranger's link.
template <class Rules, class G>
concept ChallengeRules = requires(G::State state, const G::State& seen, G::ActionEffects effects,
                                  std::string_view text, Score score) {
  { Rules::kWantsHighScore } -> std::convertible_to<bool>;
  { Rules::kLinkLimit } -> std::convertible_to<std::size_t>;
  // Two players have the same puzzle if these texts are equal.
  { Rules::puzzle_in_play(seen) } -> std::same_as<std::optional<std::string>>;
  { Rules::finished_game(seen) } -> std::same_as<std::optional<FinishedGame>>;
  // This puts a puzzle in play. Like any action, it names new work in `effects.starts`.
  { Rules::open(state, text, effects) } -> std::same_as<Result<>>;
  // This words a score in a puzzle, as in "22 moves".
  { Rules::describe(text, score) } -> std::same_as<Phrase>;
  // Given a puzzle and moves, `replay` fails unless they are a legal, finished game. Its frames
  // are the positions after 0 to `steps` steps, as the page draws them.
  { Rules::replay(text, text)->score } -> std::convertible_to<Score>;
  { Rules::replay(text, text)->steps } -> std::convertible_to<int>;
  { Rules::replay(text, text)->frame(0) } -> Message;
};

}  // namespace gridbox::host
