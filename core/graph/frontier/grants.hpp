#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/names.hpp"
#include "graph/world/world_rules.hpp"

namespace gridbox::graph {

/// A reward that the player can choose at a milestone: more pieces, or a permanent upgrade.
enum class Grant : std::uint8_t { Farms, Relays, Towers, Lenses, Compost, Dynamo };

inline constexpr EnumNames<Grant, 6> kGrantNames{
    {"farms", "relays", "towers", "lenses", "compost", "dynamo"}};

/// What a grant gives: `amount` pieces of one kind, or an upgrade of that size.
struct GrantSpec {
  Grant grant = Grant::Farms;
  int amount = 0;
  std::optional<StructKind> piece = std::nullopt;
};

[[nodiscard]] const GrantSpec& spec_of(Grant grant);

/// Returns the two grants that a milestone offers. The first gives more power, and the second more
/// ways to carry it. Milestones count from 0.
[[nodiscard]] std::array<Grant, 2> offer_at(std::uint32_t seed, int milestone);

/// Returns the free piece that a milestone gives in addition to its grant.
[[nodiscard]] StructKind gift_at(int milestone);

/// What the player has to build with.
struct Supplies {
  static constexpr int kMaxCommandOutput = 10;

  std::vector<int> pieces = std::vector(kStructSpecs.size(), 0);  ///< By `StructKind`.
  int soil_percent = 0;
  int command_output = 0;

  [[nodiscard]] static Supplies at_start();

  void add(StructKind kind, int count = 1);
  void add(const GrantSpec& grant);

  /// Returns the rules of a world that has these supplies.
  [[nodiscard]] WorldRules rules(Terrain terrain) const;
};

}  // namespace gridbox::graph
