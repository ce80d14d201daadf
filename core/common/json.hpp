#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "common/error.hpp"

namespace gridbox {

using Json = nlohmann::json;

/// The one way in for JSON from outside. It refuses deep nesting, on which the library would
/// overflow the stack, and millions of values, which would take it gigabytes.
[[nodiscard]] Result<Json> parse_json(std::string_view text);

/// Compact text with sorted keys. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string to_text(const Json& json);

/// An object's member, which is added as null if it is missing. Anything but an object first
/// becomes an empty one, where the library would abort.
Json& member_of(Json& object, const char* key);

}  // namespace gridbox
