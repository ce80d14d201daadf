#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridbox {

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
[[nodiscard]] constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// Returns the first `count` UTF-8 characters of the text, or all of it if it is shorter. It is
/// safe on invalid UTF-8, such as a command-line argument may hold.
[[nodiscard]] inline std::string_view first_characters(std::string_view text, std::size_t count) {
  const auto is_continuation = [](unsigned char byte) { return (byte & 0xc0U) == 0x80; };
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) {
    ++end;
    while (end < text.size() && is_continuation(text[end])) ++end;
  }
  return text.substr(0, end);
}

[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string_view trim(std::string_view text, std::string_view characters = " \t");

/// Splits text at a separator and keeps empty parts, so "a,,b" gives three.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// Splits text at any of the separators, and drops empty parts.
[[nodiscard]] std::vector<std::string_view> split_at_any(std::string_view text,
                                                         std::string_view separators);

/// Quotes user input for an error message. Long text is truncated, and control characters become
/// spaces.
[[nodiscard]] std::string quote(std::string_view text);

/// Trims text, truncates it to `max_characters`, and replaces control characters with spaces.
[[nodiscard]] std::string one_line(std::string_view text, std::size_t max_characters);

/// Returns the word of which `typed` is most likely a misspelling, if any is close enough.
[[nodiscard]] std::optional<std::string> nearest_word(std::string_view typed,
                                                      std::span<const std::string> words);

/// Formats a count with its noun, as in "1 board" or "2 boards".
[[nodiscard]] std::string count_of(std::size_t count, std::string_view noun);

/// Parses a decimal integer. Returns nothing if there are other characters, or if it does not fit.
template <class Int = int>
[[nodiscard]] std::optional<Int> parse_integer(std::string_view text) {
  Int value{};
  const char* const last = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), last, value);
  if (error != std::errc{} || stop != last) return std::nullopt;
  return value;
}

}  // namespace gridbox
