#pragma once

#include "host/challenge.hpp"
#include "spill/app/duel_view.hpp"
#include "spill/duel/match_list.hpp"

namespace gridbox::spill::duel {

/// A finished game against the computer, whose moves have been checked.
struct DuelReplay {
  Match match;
  host::Score score;
  int steps = 0;

  [[nodiscard]] PositionView frame(int step) const;
};

/// Duel's rules for challenges. The friend plays the same board against the same computer, which
/// answers the same moves in the same way. The score is the number of squares at the end.
struct DuelChallenges : host::ChallengeRulesBase {
  static constexpr bool kWantsHighScore = true;
  static constexpr std::size_t kLinkLimit = host::kBoardLinkLimit;

  static std::optional<std::string> puzzle_in_play(const MatchList& list);
  static std::optional<host::FinishedGame> finished_game(const MatchList& list);
  static Phrase describe(std::string_view puzzle, host::Score score);
  /// The link has only the player's moves. The computer's are worked out again.
  static Result<DuelReplay> replay(std::string_view puzzle, std::string_view moves);

  static Result<> open(MatchList& list, std::string_view puzzle, auto& effects) {
    Result<Match> match = match_in(puzzle);
    if (!match) return fail(match.error());
    match->day = effects.today;
    const auto known = std::ranges::find(list.matches, puzzle_of(*match), puzzle_of);
    if (known == list.matches.end()) {
      effects.starts = *std::move(match);
    } else {
      list.open(known - list.matches.begin());
    }
    return {};
  }

private:
  static std::optional<std::string> puzzle_of(const Match& match);
  static Result<Match> match_in(std::string_view puzzle);
};

}  // namespace gridbox::spill::duel
