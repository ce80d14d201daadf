#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/campaign/campaign.hpp"
#include "graph/scene/network_frame.hpp"
#include "host/challenge.hpp"
#include "host/game.hpp"

namespace gridbox::graph {

/// A winning network that has been checked. Each step of its replay adds one connection.
struct NetworkReplay {
  Level level;
  Subgraph network;
  host::Score score;
  int steps = 0;

  [[nodiscard]] NetworkFrame frame(int step) const;
};

/// The campaign's rules for challenges. The moves are the winning network, and the score is its
/// cost. A link names a built-in or daily level, and carries any other level whole.
struct LevelChallenges {
  static constexpr bool kWantsHighScore = false;
  static constexpr std::size_t kLinkLimit = host::kBoardLinkLimit;

  static std::optional<std::string> puzzle_in_play(const Campaign& campaign);
  static std::optional<host::FinishedGame> finished_game(const Campaign& campaign);
  static std::optional<std::int64_t> best_possible(const Campaign& campaign);
  static Result<> open(Campaign& campaign, std::string_view puzzle,
                       host::ActionEffects<LevelAttempt, Event>& effects);
  static Phrase describe(std::string_view puzzle, host::Score score);
  static Result<NetworkReplay> replay(std::string_view puzzle, std::string_view moves);
};

}  // namespace gridbox::graph
