#pragma once

#include <utf8cpp/utf8/core.h>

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

/// The text's first `count` characters, or all of it if it has fewer. Files are not always valid
/// UTF-8, and utfcpp's public iterators would then throw or read past the end.
[[nodiscard]] inline std::string_view first_characters(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  for (; count > 0 && end < text.size(); --count) {
    ++end;
    while (end < text.size() && utf8::internal::is_trail(text[end])) ++end;
  }
  return text.substr(0, end);
}

[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string_view trim(std::string_view text, std::string_view junk = " \t");

/// Keeps empty parts: "a,,b" has three.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// Drops empty parts.
[[nodiscard]] std::vector<std::string_view> split_at_any(std::string_view text,
                                                         std::string_view separators);

/// A user's text for a message: in quotes, cut short if long, and without control characters.
[[nodiscard]] std::string quote(std::string_view text);

/// The first characters of a text, trimmed, and with spaces for control characters.
[[nodiscard]] std::string one_line(std::string_view text, std::size_t most_characters);

/// The word that a few slips of the hand could have turned into `typed`, if there is one.
[[nodiscard]] std::optional<std::string> nearest_word(std::string_view typed,
                                                      std::span<const std::string> words);

/// "1 board", "2 boards".
[[nodiscard]] std::string count_of(std::size_t count, std::string_view noun);

/// The whole of `text` as a decimal number, if it is one and fits.
template <class Int = int>
[[nodiscard]] std::optional<Int> parse_integer(std::string_view text) {
  Int value{};
  const char* const last = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), last, value);
  if (error != std::errc{} || stop != last) return std::nullopt;
  return value;
}

}  // namespace gridbox
