#pragma once

#include <string>
#include <string_view>

#include "spill/game/challenge.hpp"

namespace gridbox::spill {

/// What follows `#/spill?` in a link. Links are released: see `docs/formats.md`.
[[nodiscard]] std::string to_query(const Challenge& challenge);
/// The same, but none until the limit that it has to carry is known.
[[nodiscard]] std::optional<std::string> link_of(const Challenge& challenge);
[[nodiscard]] Result<Challenge> from_query(std::string_view text);

}  // namespace gridbox::spill
