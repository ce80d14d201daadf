#pragma once

#include <string>

#include "common/error.hpp"
#include "graph/world/world.hpp"

/// The rules that can refuse an edit, each with its reason in a player's words.
namespace gridbox::graph {

inline constexpr int kMaxStructs = 2'000'000;

[[nodiscard]] Result<> check_place(const World& world, const StructRecord& record);
[[nodiscard]] Result<> check_balance(const StructRecord& record);
[[nodiscard]] Result<> check_delete(const Network& network, Tile tile);
[[nodiscard]] Result<> check_connect(const World& world, Connection connection);
[[nodiscard]] Result<> check_disconnect(const Network& network, Connection connection);

/// "the Farm at 3,0".
[[nodiscard]] std::string name_of(Kind kind, Tile tile);

}  // namespace gridbox::graph
