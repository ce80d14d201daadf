#pragma once

#include <string>
#include <string_view>

#include "dig/workshop/script.hpp"

/// Scripts as files and as links (see `docs/formats.md`).
namespace gridbox::dig::workshop {

/// Room for the longest script as UTF-16 with CRLF.
inline constexpr std::size_t kMaxFileBytes = 5 * kMaxSourceBytes;

/// The source as it is, and then a comment that holds the name and the setup.
[[nodiscard]] std::string to_file(const Script& script);

/// Reads an export, or any JavaScript file, which then gets the file's name and the usual setup.
[[nodiscard]] Result<Script> from_file(std::string_view file_name, std::string_view bytes);

[[nodiscard]] std::string to_query(const Script& script);
[[nodiscard]] Result<Script> from_query(std::string_view text);

}  // namespace gridbox::dig::workshop
