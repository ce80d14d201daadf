#pragma once

#include <string>
#include <string_view>

#include "common/save.hpp"
#include "dig/session.hpp"

namespace gridbox::dig {

/// Each mode is a record of its own.
[[nodiscard]] Record record_of(Mode mode);

[[nodiscard]] std::string save(const Session& session);

/// Checks the whole save, down to replaying its moves.
[[nodiscard]] Result<Session> load(Mode mode, std::string_view text);

}  // namespace gridbox::dig
