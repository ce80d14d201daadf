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

/// Decodes a data file to valid UTF-8 with "\n" line ends. The file is read as UTF-16 if a byte
/// order mark says so, and otherwise as UTF-8; invalid bytes become U+FFFD. The unusual spaces and
/// full-width characters that pasted text often has are converted to ASCII.
[[nodiscard]] Result<std::string> decode_text_file(std::string_view bytes);

/// Decodes a script or JSON file in the same way, but converts only the encoding and the line ends.
[[nodiscard]] Result<std::string> decode_source_file(
    std::string_view bytes, std::size_t max_megabytes = kMaxTextFileMegabytes);

/// Replaces each invalid UTF-8 sequence with the replacement character, U+FFFD.
[[nodiscard]] std::string to_valid_utf8(std::string_view bytes);

/// Refuses text that holds the replacement character, and tells the user to save the file as UTF-8.
/// A reader calls this where a lost character would change its result, as in a board's cell.
[[nodiscard]] Result<> check_encoding(std::string_view text, int line = 0);

/// A non-blank line of a text file, without its `#` comment and the spaces around it.
struct TextLine {
  std::string_view text;
  int number = 0;  ///< The line number, counted from 1.
  /// Whether a blank line precedes it. A comment line does not count as blank.
  bool after_blank = false;
  /// The text with the spaces and tabs around it, since a tab there may stand for an empty cell.
  std::string_view untrimmed = {};
};

/// A function that returns true if the `#` at an offset in a line is content, not the start of a
/// comment.
using IsLiteralHashSign = std::function<bool(std::string_view line, std::size_t hash)>;

/// Splits decoded text into its non-blank lines. A line of only commas counts as blank, because
/// that is how a spreadsheet saves an empty row.
[[nodiscard]] std::vector<TextLine> content_lines(std::string_view text,
                                                  const IsLiteralHashSign& is_text = nullptr);

/// Returns the note that tells the user that a line was skipped as a title.
[[nodiscard]] std::string title_note(const TextLine& title);

}  // namespace gridbox
