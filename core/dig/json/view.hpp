#pragma once

#include "common/json.hpp"
#include "dig/session.hpp"

namespace gridbox::dig::json {

/// What the page shows. It holds nothing that the player may not know yet.
[[nodiscard]] Json view_of(const Session& session, Day today);

}  // namespace gridbox::dig::json
