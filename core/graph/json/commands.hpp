#pragma once

#include "common/json.hpp"
#include "graph/play/command.hpp"

namespace gridbox::graph::json {

/// Reads a command such as `{"type": "pan", "x": 4, "y": 0}`.
[[nodiscard]] Result<Command> read_command(const JsonReader& from);

}  // namespace gridbox::graph::json
