#pragma once

#include <string>
#include <string_view>

#include "dig/scripting/script.hpp"

/// Reads and writes scripts as files and as links. `docs/formats.md` describes both formats.
namespace gridbox::dig {

/// This is enough for the longest script, even in UTF-16 with CRLF line ends.
inline constexpr std::size_t kMaxFileBytes = 5 * kMaxSourceBytes;

/// Returns the script's source, followed by a comment line that holds its name and its setup.
[[nodiscard]] std::string write_script_file(const Script& script);

/// Reads an exported script. Any other JavaScript file is read too, and gets the file's name and
/// the default setup.
[[nodiscard]] Result<Script> read_script_file(std::string_view file_name, std::string_view bytes);

[[nodiscard]] std::string write_script_link(const Script& script);
[[nodiscard]] Result<Script> read_script_link(std::string_view text);

}  // namespace gridbox::dig
