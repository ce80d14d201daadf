#pragma once

// The requests that `Host` answers for a game that has challenges, and its replies. An `id` is that
// of an entry in the `ChallengeLog`.

#include "host/challenge_link.hpp"

namespace gridbox::host {

/// One player's result, without their moves.
struct ChallengeResultView {
  std::uint32_t id = 0;
  std::string name;
  Score score;
  Phrase text;  ///< The score in words.
  Assists assists;
  bool is_checked = false;  ///< Whether it has moves, which give its score and can be replayed.
  bool is_best = false;     ///< Whether this device has proved it to be the best possible.
};
BOOST_DESCRIBE_STRUCT(ChallengeResultView, (),
                      (id, name, score, text, assists, is_checked, is_best))

enum class ChallengeOutcome : std::uint8_t { Won, Drawn, Lost };
BOOST_DESCRIBE_ENUM(ChallengeOutcome, Won, Drawn, Lost)

/// A friend's result with the player's best on the same puzzle, or else an own result by itself.
struct ChallengeView {
  std::string puzzle;
  Day day = 0;
  std::optional<ChallengeResultView> rival = std::nullopt;
  std::optional<ChallengeResultView> own = std::nullopt;
  std::optional<ChallengeOutcome> outcome = std::nullopt;  ///< How it went for the player.
};
BOOST_DESCRIBE_STRUCT(ChallengeView, (), (puzzle, day, rival, own, outcome))

/// A game's view, plus its challenges.
template <class View>
struct ViewWithChallenge : View {
  /// The latest challenge in the puzzle that is in play.
  std::optional<ChallengeView> challenge = std::nullopt;
  /// The entry that the last change opened from a link, or prepared for sending.
  std::optional<std::uint32_t> opened_challenge = std::nullopt;
  BOOST_DESCRIBE_CLASS(ViewWithChallenge, (View), (challenge, opened_challenge), (), ())
};

/// Stores one of the player's results, so that it can be sent and a reply be compared with it. By
/// default, it is the game that has just finished.
struct PrepareChallenge {
  std::uint32_t seed = 0;
  std::optional<std::uint32_t> id = std::nullopt;  ///< An own result that is stored already.
  /// A game that was finished on another screen, and that the friend will play on this one.
  std::optional<FinishedGame> game = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(PrepareChallenge, (), (seed, id, game))

/// Asks for the link of an own result that has been prepared.
struct GetChallengeLink {
  std::uint32_t id = 0;
  std::string nickname;
  std::uint16_t address_length = 0;  ///< The length of what comes before the query string.
};
BOOST_DESCRIBE_STRUCT(GetChallengeLink, (), (id, nickname, address_length))

struct GetChallenge {
  std::uint32_t id = 0;
};
BOOST_DESCRIBE_STRUCT(GetChallenge, (), (id))

/// Asks for all the challenges from friends, the newest first.
struct GetChallenges {};

/// Puts a stored challenge's puzzle in play.
struct PlayChallenge : GetChallenge {};
BOOST_DESCRIBE_STRUCT(PlayChallenge, (GetChallenge), ())

/// Asks for a result's position after some steps, or its last one if there are not that many. It is
/// refused until the player has finished the puzzle too.
struct GetChallengeFrame : GetChallenge {
  std::uint16_t step = 0;
};
BOOST_DESCRIBE_STRUCT(GetChallengeFrame, (GetChallenge), (step))

template <class Frame>
struct ChallengeFrame : Frame {
  int steps = 0;  ///< The length of the whole replay.
  BOOST_DESCRIBE_CLASS(ChallengeFrame, (Frame), (steps), (), ())
};

using ChallengeQueries =
    mp11::mp_list<GetChallengeLink, GetChallenge, GetChallenges, GetChallengeFrame>;
using ChallengeActions = mp11::mp_list<PrepareChallenge, PlayChallenge>;

}  // namespace gridbox::host
