#pragma once

// The name that a player gives in a link to a friend. It is plain text from a stranger, so it is
// cleaned both when it is written and when it is read.

#include <cstddef>
#include <string>
#include <string_view>

#include "common/query.hpp"

namespace gridbox {

/// The most Unicode characters in a nickname.
inline constexpr std::size_t kMaxNicknameLength = 16;

/// Returns the text as a nickname: valid UTF-8 on one line, trimmed, with single spaces, without
/// control or direction characters, and at most `kMaxNicknameLength` long. It may be empty.
[[nodiscard]] std::string clean_nickname(std::string_view text);

/// Cleans a nickname and encodes it for a query string, in at most 86 base64url digits.
[[nodiscard]] std::string encode_nickname(std::string_view nickname);

/// Reads and cleans the nickname that `encode_nickname` wrote under `key`. A missing key gives an
/// empty name, and a value that is not base64 is recorded as the query's error.
[[nodiscard]] std::string read_nickname(QueryString& query, std::string_view key);

}  // namespace gridbox
