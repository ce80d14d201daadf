#pragma once

#include "common/error.hpp"
#include "graph/world/world.hpp"

/// The rules that can refuse an edit.
namespace gridbox::graph {

inline constexpr int kMaxStructs = 2'000'000;

[[nodiscard]] Result<> check_site(const World& world, Kind kind, Tile tile);
[[nodiscard]] Result<> check_place(const World& world, const StructRecord& record);
[[nodiscard]] Result<> check_balance(const StructRecord& record);
[[nodiscard]] Result<> check_delete(const Network& network, Tile tile);
[[nodiscard]] Result<> check_move(const World& world, Tile from, Tile to);
[[nodiscard]] Result<> check_connect(const World& world, Connection connection);
[[nodiscard]] Result<> check_disconnect(const Network& network, Connection connection);

}  // namespace gridbox::graph
