#pragma once

#include <string>
#include <string_view>

#include "common/save.hpp"
#include "graph/play/session.hpp"

namespace gridbox::graph {

inline constexpr Record kRecord{.name = "graph-classic", .version = 1};

/// Outputs, soil and relations are left out: they follow from the rest.
[[nodiscard]] std::string save(const Session& session);

/// Rebuilds the world under the rules, so a save cannot hold what play could not.
[[nodiscard]] Result<Session> load(std::string_view text);

}  // namespace gridbox::graph
