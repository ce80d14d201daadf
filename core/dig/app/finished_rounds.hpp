#pragma once

#include <optional>
#include <vector>

#include "dig/rules/json.hpp"
#include "host/challenge.hpp"

namespace gridbox::dig {

/// One position of a challenge's replay.
struct RoundFrame {
  RoundView round;
  int site = 0;  ///< In Expedition, the index of the site.
};
BOOST_DESCRIBE_STRUCT(RoundFrame, (), (round, site))

/// A finished round, or the rounds of a finished run, whose moves have been checked.
struct FinishedRounds {
  std::vector<Round> rounds;
  host::Score score;
  int steps = -1;  ///< Each move is a step, and so is going on to the next round.

  FinishedRounds(std::vector<Round> played, host::Score result)
      : rounds(std::move(played)), score(result) {
    for (const Round& round : rounds) steps += static_cast<int>(round.moves().size()) + 1;
  }

  [[nodiscard]] RoundFrame frame(int step) const {
    int site = 0;
    for (; step > std::ssize(rounds[site].moves()); ++site) {
      step -= static_cast<int>(rounds[site].moves().size()) + 1;
    }
    return {.round = view_of(rounds[site].rewound(step)), .site = site};
  }
};

}  // namespace gridbox::dig
