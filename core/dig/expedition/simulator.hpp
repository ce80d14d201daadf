#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "dig/expedition/expedition.hpp"

namespace gridbox::dig::expedition {

enum class Player : std::uint8_t { Blind, Clues, Analyst };
inline constexpr Names<Player, 3> kPlayerNames{{"blind", "clues", "analyst"}};

struct Strategy {
  Player player = Player::Analyst;
  std::optional<Shape> always = std::nullopt;  ///< Otherwise it chooses at each fork.
};

/// Sums over simulated runs.
struct Totals {
  std::int64_t runs = 0;
  std::int64_t won = 0;
  std::int64_t sites_passed = 0;
  std::int64_t brought_home = 0;  ///< The pebble of the runs that were won.
  std::int64_t forks = 0;
  std::int64_t went_deep = 0;
  /// The wins in which each tool was ever on the belt, in the order of `Tool`.
  std::array<std::int64_t, kToolNames.words.size()> wins_with{};

  Totals& operator+=(const Totals& more);
};

/// Plays whole runs with the actions that the page sends. A player is given only the `Position`
/// or the `Camp`.
class Simulator {
public:
  explicit Simulator(Strategy strategy) : strategy_(strategy) {}

  /// It fails only if the game refuses a player's action, which is a fault in the player.
  [[nodiscard]] Result<Totals> play(Route route);

private:
  [[nodiscard]] Expedition::Action choose(const Run& run, Random& random);
  [[nodiscard]] Move choose_move(const Position& position, Random& random);

  Strategy strategy_;
  Expedition game_;
  Analyst analyst_;
};

}  // namespace gridbox::dig::expedition
