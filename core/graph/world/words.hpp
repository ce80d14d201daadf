#pragma once

#include <string>
#include <vector>

#include "graph/world/struct_kinds.hpp"
#include "graph/world/tile.hpp"

/// Phrases that name structs in refusals and log messages.
namespace gridbox::graph::words {

/// Returns a phrase such as "a Farm".
inline std::string a(StructKind kind) { return "a " + std::string(spec_of(kind).title); }

/// Returns a phrase such as "the Farm".
inline std::string the(StructKind kind) { return "the " + std::string(spec_of(kind).title); }

/// Returns a phrase such as "the Farm at 3,0".
inline std::string the(StructKind kind, Tile tile) { return the(kind) + " at " + to_string(tile); }

/// Lists the kinds that a player can build: "farm, relay, … or lens".
inline std::string buildable_kinds() {
  std::vector<std::string_view> names;
  for (const StructKind kind : kKindNames.values()) {
    if (!spec_of(kind).is_fixed) names.push_back(kKindNames.of(kind));
  }
  return list_choices(names);
}

}  // namespace gridbox::graph::words
