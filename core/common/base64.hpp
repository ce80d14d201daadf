#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridbox {

/// The digits of base64url (RFC 4648), which links carry as they are.
inline constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Without padding.
[[nodiscard]] std::string to_base64(std::string_view bytes);

/// Also reads plain base64, and padding. None if there is any other character.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

}  // namespace gridbox
