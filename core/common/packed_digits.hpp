#pragma once

// The shortest text form for a list of small numbers, such as colours. The list is read as one
// large number, which is written in base64url digits. Both use bijective numeration, so the text
// needs no length, and every text stands for exactly one list.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridbox {

/// Unpacking takes quadratic time, so longer texts are refused.
inline constexpr std::size_t kMaxPackedLength = 2000;

/// Packs digits that are each below `base`, which is from 2 to 255.
[[nodiscard]] std::string pack_digits(std::span<const std::uint8_t> digits, int base);

/// Returns nothing if the text is too long, or has a character that is not a base64url digit.
[[nodiscard]] std::optional<std::vector<std::uint8_t>> unpack_digits(std::string_view text,
                                                                     int base);

}  // namespace gridbox
