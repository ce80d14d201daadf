#pragma once

// The treasures that runs can find, and what they unlock.

#include <cstdint>
#include <optional>
#include <vector>

#include "dig/expedition/route.hpp"

namespace gridbox::dig::expedition {

struct Run;

/// Progress links hold these by their numbers, so add new ones at the end.
enum class Treasure : std::uint8_t {
  // Each of these is found by clearing the bottom layer of a site with one pattern.
  Coin,
  Amphora,
  Ring,
  Mirror,
  Gem,
  Pawn,
  Bone,
  Map,

  // Each of these is found by beating a boss. They are in the order of `Boss`.
  Shell,
  Shield,
  Candle,
  Key,
  Egg,
  Apple,

  // Each of these is found by a feat.
  Beads,
  Comet,
  Orb,
  Hourglass,
  Scroll,
  Dagger,
  Sun,
  Trophy,
  Statue,
  Dinosaur,
};
inline constexpr EnumNames<Treasure, 24> kTreasureNames{
    {"coin",  "amphora",   "ring",   "mirror", "gem", "pawn",   "bone",   "map",
     "shell", "shield",    "candle", "key",    "egg", "apple",  "beads",  "comet",
     "orb",   "hourglass", "scroll", "dagger", "sun", "trophy", "statue", "dinosaur"}};

/// What a treasure unlocks, if anything. It adds a choice, and never makes a run easier.
struct Unlock {
  std::optional<Tool> tool = std::nullopt;
  std::optional<Kit> kit = std::nullopt;
  std::optional<RunVariant> variant = std::nullopt;
};

[[nodiscard]] Unlock unlock_of(Treasure treasure);

/// Returns the sentence that tells the player how to find a treasure.
[[nodiscard]] Phrase way_to_find(Treasure treasure);

/// Lists the treasures that the run's last site has earned. That site must be over.
[[nodiscard]] std::vector<Treasure> treasures_earned(const Run& run);

/// The treasures that a player has found.
struct Museum {
  std::uint32_t found = 0;  ///< Has a bit for each `Treasure`.

  [[nodiscard]] bool has(Treasure treasure) const;
  void add(Treasure treasure);
  [[nodiscard]] int count() const;

  [[nodiscard]] std::vector<Tool> locked_tools() const;
  [[nodiscard]] bool allows(Kit kit) const;
  [[nodiscard]] bool allows(RunVariant variant) const;

  bool operator==(const Museum&) const = default;
};

}  // namespace gridbox::dig::expedition
