#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/names.hpp"
#include "graph/world/setting.hpp"

namespace gridbox::graph {

/// What a milestone may offer: pieces, or a lasting perk.
enum class Grant : std::uint8_t {
  Farms,
  Relays,
  Hubs,
  Towers,
  Trunks,
  Lenses,
  Pumps,
  Compost,
  Dynamo,
  Embers
};

inline constexpr Names<Grant, 10> kGrantNames{{"farms", "relays", "hubs", "towers", "trunks",
                                               "lenses", "pumps", "compost", "dynamo", "embers"}};

struct Pieces {
  Kind kind;
  int count;
};

/// By `Grant`, for those that are pieces.
inline constexpr std::array kGrantedPieces{
    Pieces{.kind = Kind::Farm, .count = 1},  Pieces{.kind = Kind::Relay, .count = 3},
    Pieces{.kind = Kind::Hub, .count = 2},   Pieces{.kind = Kind::Tower, .count = 3},
    Pieces{.kind = Kind::Trunk, .count = 3}, Pieces{.kind = Kind::Lens, .count = 3},
    Pieces{.kind = Kind::Pump, .count = 2}};

inline constexpr int kCompostPercent = 2;  ///< Of Classic's yield, added to the soil's.
inline constexpr int kDynamoOutput = 1;    ///< Added to the Command Node's.
inline constexpr int kEmbersSeconds = 30;  ///< Added to the time that a beacon may be dark.

/// The pieces that a milestone, from 0, brings besides its grant.
[[nodiscard]] std::vector<Kind> gift_at(int milestone);

/// What a run has to build with, after these milestones.
[[nodiscard]] Setting setting_after(std::span<const Grant> taken, Map map);

/// The two grants of a milestone, from 0. They differ, and are not both perks.
[[nodiscard]] std::array<Grant, 2> offer_at(std::uint32_t seed, int milestone);

}  // namespace gridbox::graph
