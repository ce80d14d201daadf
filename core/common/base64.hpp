#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gridbox {

/// The alphabet of base64url (RFC 4648). Its characters need no escaping in a link.
inline constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Encodes bytes as base64url, without padding.
[[nodiscard]] std::string to_base64(std::string_view bytes);

/// Decodes base64url or standard base64, with or without padding. Returns nothing if the text has
/// any other character.
[[nodiscard]] std::optional<std::string> from_base64(std::string_view text);

}  // namespace gridbox
