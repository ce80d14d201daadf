#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "dig/app/expedition_game.hpp"

namespace gridbox::dig::expedition {

enum class PlayerKind : std::uint8_t { Blind, Clues, Analyst };
inline constexpr EnumNames<PlayerKind, 3> kPlayerNames{{"blind", "clues", "analyst"}};

struct Strategy {
  PlayerKind player = PlayerKind::Analyst;
  /// If this is set, the player goes this way at every fork, instead of choosing.
  std::optional<SiteKind> always = std::nullopt;
  bool ignores_hazards = false;  ///< The player digs as if there were no hazards.
};

/// Statistics that are summed over simulated runs.
struct SimulationTotals {
  std::int64_t runs = 0;
  std::int64_t won = 0;
  std::int64_t sites_passed = 0;
  std::int64_t brought_home = 0;  ///< The sum of the scores of the runs that were won.
  std::int64_t forks = 0;
  std::int64_t went_deep = 0;
  /// For each site, the sum of its scores and the number of runs that played it.
  std::array<std::int64_t, kSites> site_scores{};
  std::array<std::int64_t, kSites> site_visits{};
  /// For each set of tools, the number of wins that ended with it.
  std::map<std::vector<Tool>, std::int64_t> wins_by_build = {};
  /// For each tool, in the order of `Tool`, the number of wins in which the player ever carried it.
  std::array<std::int64_t, kToolNames.words.size()> wins_with{};

  SimulationTotals& operator+=(const SimulationTotals& more);
};

/// Plays whole runs with the same actions that the page sends. A simulated player sees only the
/// `Position` or the `CampChoices`.
class Simulator {
public:
  explicit Simulator(Strategy strategy) : strategy_(strategy) {}

  /// Plays one run. It fails only if the game refuses an action, which would be a bug in the
  /// simulated player.
  [[nodiscard]] Result<SimulationTotals> play(const Route& route);

private:
  [[nodiscard]] ExpeditionGame::Action choose(const Run& run, Random& random);
  [[nodiscard]] Move choose_move(Position position, Random& random);

  Strategy strategy_;
  ExpeditionGame game_;
  Analyst analyst_;
};

}  // namespace gridbox::dig::expedition
