#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.hpp"

namespace gridbox {

inline constexpr std::size_t kMaxTextFileMegabytes = 32;
inline constexpr std::size_t kMaxTextFileBytes = kMaxTextFileMegabytes << 20U;

/// A file's bytes as plain UTF-8 with "\n" line ends, however it was saved: with a byte order mark,
/// as UTF-16, with CRLF or CR, or with the odd spaces and full-width characters that pasting
/// brings.
[[nodiscard]] Result<std::string> decode_text_file(std::string_view bytes);

/// The same for a program, in which every character counts: only the encoding and the line ends
/// change.
[[nodiscard]] Result<std::string> decode_source_file(
    std::string_view bytes, std::size_t most_megabytes = kMaxTextFileMegabytes);

/// Reads each byte that is not part of a UTF-8 character as Latin-1. Text that is to be stored
/// needs this before its length is checked: saving it as JSON would otherwise change it, and
/// lengthen it.
[[nodiscard]] std::string repair_utf8(std::string_view text);

/// A line that says something, without its `#` comment and its margins.
struct Line {
  std::string_view text;
  int number = 0;            ///< From 1, as an editor counts.
  bool after_blank = false;  ///< A line that holds only a comment is not blank.
};

/// Whether the `#` at this place in a line is part of the text, and begins no comment.
using IsText = std::function<bool(std::string_view line, std::size_t hash)>;

/// The lines of decoded text. A line of nothing but commas, as a spreadsheet saves an empty row,
/// is blank.
[[nodiscard]] std::vector<Line> content_lines(std::string_view text,
                                              const IsText& is_text = nullptr);

/// Tells the user that a reader passed over a line.
[[nodiscard]] std::string title_note(const Line& title);

}  // namespace gridbox
