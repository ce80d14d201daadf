#include "graph/campaign/daily_level.hpp"

#include <array>
#include <chrono>

#include "common/hash.hpp"

namespace gridbox::graph {

int daily_difficulty(Day day) {
  constexpr std::array kFromMonday{1, 2, 2, 2, 2, 3, 3};
  const std::chrono::weekday weekday(std::chrono::sys_days{std::chrono::days(day)});
  return kFromMonday[weekday.iso_encoding() - 1];
}

std::optional<planner::PuzzleChoice> listed_daily_choice(Day day) {
  static constexpr auto kIndexesAndCosts = std::to_array<std::int16_t>({
#include "graph/campaign/daily_choices.inc"
  });
  const int at = 2 * (day - kFirstListedDay);
  if (at < 0 || at >= std::ssize(kIndexesAndCosts)) return std::nullopt;
  return planner::PuzzleChoice{.index = kIndexesAndCosts[at], .cost = kIndexesAndCosts[at + 1]};
}

Level daily_level(Day day) {
  const int difficulty = daily_difficulty(day);
  const std::optional<planner::PuzzleChoice> listed = listed_daily_choice(day);
  Level level = listed ? planner::chosen_level(day, difficulty, *listed)
                       : planner::generate_level(day, difficulty);
  level.name.clear();  // The page calls it by its date.
  return level;
}

std::uint32_t hash_of_puzzle(const Level::Puzzle& puzzle) {
  const Area& area = puzzle.map.area;
  std::uint32_t hash =
      hash_of({hash_range(puzzle.map.surfaces), area.low.x, area.low.y, area.width(),
               hash_range(puzzle.pieces), puzzle.command_output, puzzle.soil_percent});
  for (const auto& [tile, burn] : puzzle.beacons) hash = hash_of({hash, tile.x, tile.y, burn});
  return hash;
}

}  // namespace gridbox::graph
