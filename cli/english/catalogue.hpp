#pragma once

#include <span>

namespace gridbox {

/// Returns the text of each JSON file in `web/locales/en/`.
[[nodiscard]] std::span<const char* const> english_catalogue();

}  // namespace gridbox
