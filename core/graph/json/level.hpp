#pragma once

#include "common/json.hpp"
#include "graph/level/level.hpp"

namespace gridbox::graph::json {

/// For the level map and the editor.
[[nodiscard]] Json write(const Level& level);

/// A level from a request's `query` (a link), `bytes` (a file, in base64) or `file` (its text).
[[nodiscard]] Result<Level> read_level_request(const JsonReader& from);

}  // namespace gridbox::graph::json
