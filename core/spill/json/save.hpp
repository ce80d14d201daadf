#pragma once

#include <string>
#include <string_view>

#include "common/save.hpp"
#include "spill/game/session.hpp"

namespace gridbox::spill {

inline constexpr Record kRecord{.name = "spill", .version = 2};

[[nodiscard]] std::string save(const Session& session);

/// Checks the whole save, down to replaying its moves.
[[nodiscard]] Result<Session> load(std::string_view text);

}  // namespace gridbox::spill
