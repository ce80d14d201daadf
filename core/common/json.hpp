#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "common/error.hpp"

namespace gridbox {

using Json = nlohmann::json;

/// Parses untrusted JSON. It refuses deep nesting, which would overflow the parser's stack, and
/// millions of values, which would take gigabytes of memory.
[[nodiscard]] Result<Json> parse_json(std::string_view text);

/// Serializes JSON compactly, with sorted keys. Invalid UTF-8 becomes U+FFFD.
[[nodiscard]] std::string to_text(const Json& json);

/// Returns `object[key]`, adding it as null if it is missing. A value that is not an object is
/// first replaced by an empty object, because nlohmann/json would abort on it.
Json& member_of(Json& object, const char* key);

}  // namespace gridbox
