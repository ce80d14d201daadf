#pragma once

#include <cstdint>
#include <optional>

#include "graph/game.hpp"

namespace gridbox::graph {

/// The first minute, taught by doing. The lesson is read off the world, so it follows a player who
/// strays, undoes or works ahead.
struct Lesson {
  enum class Step : std::uint8_t { Place, Connect, Wait, Query, Spread, Feed, Done };

  Step step = Step::Place;
  std::optional<Tile> target = std::nullopt;  ///< The tile to point at.
  std::optional<Tile> source = std::nullopt;  ///< Where a drag to the target begins.
  Kind piece = Kind::Farm;                    ///< What to place.
};

/// `has_queried` is whether the player has ever queried a struct.
[[nodiscard]] Lesson next_lesson(const World& world, bool has_queried);

/// The first part of a tutorial's `guide` that the world lacks. None once it is all there.
[[nodiscard]] std::optional<Lesson> next_lesson(const World& world, const Patch& guide);

}  // namespace gridbox::graph
