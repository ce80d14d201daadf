#pragma once

#include <string>
#include <string_view>

#include "common/error.hpp"
#include "graph/world/patch.hpp"

namespace gridbox::graph {

/// A patch as short text, for saves: see `docs/formats.md`. As JSON values, a large world would
/// take ten times as long to write, and stall the page.
[[nodiscard]] std::string pack(const Patch& patch);

/// Checks the text and its ranges. The rules are for `World::insert` to check.
[[nodiscard]] Result<Patch> unpack(std::string_view text);

}  // namespace gridbox::graph
