#pragma once

#include "common/error.hpp"
#include "graph/world/world.hpp"

/// The rules for editing a network. Each function returns the reason if an edit is not allowed.
/// `gridbox graph run` prints these reasons, so other programs may rely on their wording.
namespace gridbox::graph {

inline constexpr int kMaxStructs = 2'000'000;

[[nodiscard]] Result<> check_place(const World& world, const PlacedStruct& placed);
[[nodiscard]] Result<> check_balance(const PlacedStruct& placed);
[[nodiscard]] Result<> check_delete(const Network& network, Tile tile);
[[nodiscard]] Result<> check_move(const World& world, Tile from, Tile to);
[[nodiscard]] Result<> check_connect(const World& world, Connection connection);
[[nodiscard]] Result<> check_disconnect(const Network& network, Connection connection);

}  // namespace gridbox::graph
