#pragma once

// The tools that a camp offers, and what taking one does to the belt.

#include <optional>
#include <vector>

#include "dig/expedition/route.hpp"

namespace gridbox::dig::expedition {

/// A tool to take. If it is on the belt already, it goes up a level.
struct ToolChoice {
  Tool tool = Tool::Scanner;
  /// If the belt is full, the tool to give up. The new tool takes over its level.
  std::optional<Tool> instead_of = std::nullopt;
};

/// Returns the tools that are offered before a site: new ones first, and then upgrades.
[[nodiscard]] std::vector<Tool> offers_before(const Route& route, int site_index,
                                              const ToolBelt& belt);

/// Whether taking the tool means giving up another.
[[nodiscard]] bool needs_room(const ToolBelt& belt, int belt_size, Tool tool);

/// Returns the belt with the chosen tool. It does not check the choice.
[[nodiscard]] ToolBelt belt_after(ToolBelt belt, ToolChoice choice);

}  // namespace gridbox::dig::expedition
