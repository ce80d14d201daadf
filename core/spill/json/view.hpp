#pragma once

#include "common/json.hpp"
#include "spill/game/session.hpp"

/// What the page shows, apart from the tiles. `web/spill/protocol.ts` has the matching types.
namespace gridbox::spill::json {

[[nodiscard]] Json view_of(const Session& session, Day today);

/// The ranges that the Options dialog offers, and each level's slack on this shape.
[[nodiscard]] Json preview_of(const Shape& shape);

}  // namespace gridbox::spill::json
