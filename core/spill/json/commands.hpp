#pragma once

#include "common/json.hpp"
#include "spill/game/command.hpp"

namespace gridbox::spill::json {

/// Reads a command such as `{"type": "pick", "color": 2}`.
[[nodiscard]] Result<Command> read_command(const JsonReader& from);

}  // namespace gridbox::spill::json
