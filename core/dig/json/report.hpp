#pragma once

#include "common/json.hpp"
#include "dig/balance/report.hpp"
#include "dig/hide/method.hpp"

/// The forms that `gridbox dig` prints, and that the workshop draws. They are public: see
/// `docs/cli.md`.
namespace gridbox::dig::json {

[[nodiscard]] Json write(const Report& report);
[[nodiscard]] Json write(const HideMethod& method);

}  // namespace gridbox::dig::json
