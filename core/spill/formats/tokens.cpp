#include "spill/formats/tokens.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>

#include "common/text.hpp"

namespace gridbox::spill::formats {
namespace {

constexpr std::string_view kSeparators = " \t,;|\"'";

/// Uses a lookup table, because it is called for every byte of a file.
bool is_separator(char c) {
  static constexpr auto kTable = [] {
    std::array<bool, 256> table{};
    for (const char separator : kSeparators) table[static_cast<unsigned char>(separator)] = true;
    return table;
  }();
  return kTable[static_cast<unsigned char>(c)];
}

/// Whether the space at `at` has two letters on each side, as within a name.
bool is_space_in_name(std::string_view line, std::size_t at) {
  if (line[at] != ' ' || at < 2 || at + 2 >= line.size()) return false;
  return std::ranges::count_if(line.substr(at - 2, 5), is_letter) == 4;
}

/// Whether one token is a number and the other a word. That is an error in a board, since the word
/// is usually "NaN", "null" or a typo.
bool mixes_number_and_word(std::string_view key, std::string_view other) {
  const auto is_word = [](std::string_view text) {
    return text.size() > 1 && std::ranges::any_of(text, is_letter);
  };
  return (is_word(key) && parse_integer(other)) || (is_word(other) && parse_integer(key));
}

}  // namespace

std::string key_of(std::string_view cell) {
  if (const std::optional<Rgb> color = from_hex(cell)) return to_hex(*color);
  if (cell.ends_with(".0")) cell.remove_suffix(2);
  return lower_case(trim(cell, "."));
}

Tokens words_of(std::string_view line) {
  const std::string_view inner = trim(line, kSeparators);
  const bool names_may_have_spaces =
      std::ranges::any_of(std::string_view("\t,;|"), [inner](char c) { return inner.contains(c); });
  Tokens words;
  std::size_t first = 0;
  for (std::size_t at = 0; at <= line.size(); ++at) {
    if (at < line.size()) {
      if (!is_separator(line[at])) continue;
      if (names_may_have_spaces && is_space_in_name(line, at)) continue;
    }
    if (at > first) words.push_back(line.substr(first, at - first));
    first = at + 1;
  }
  return words;
}

Tokens characters_of(std::string_view word) {
  Tokens characters(word.size());
  std::size_t count = 0;
  while (!word.empty()) {
    characters[count] = first_characters(word, 1);
    word.remove_prefix(characters[count++].size());
  }
  characters.resize(count);
  return characters;
}

Tokens cells_of(std::string_view line) {
  Tokens words = words_of(line);
  return words.size() == 1 && !from_hex(words.front()) ? characters_of(words.front()) : words;
}

bool is_separated(std::string_view line) {
  return std::ranges::any_of(trim(line, kSeparators), is_separator);
}

bool is_color_token(std::string_view cell) {
  if (from_hex(cell)) return true;
  const auto is_plain = [](char c) { return is_digit(c) || is_letter(c) || !is_ascii(c); };
  const auto is_joiner = [](char c) { return std::string_view("_-. ").contains(c); };
  return std::ranges::any_of(cell, is_plain) &&
         std::ranges::all_of(cell, [&](char c) { return is_plain(c) || is_joiner(c); });
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongestExcerpt = 40;
  const bool is_cut = first_characters(text, kLongestExcerpt).size() < text.size();
  return one_line(text, kLongestExcerpt) + (is_cut ? "…" : "");
}

Result<> check_size(std::size_t width, std::size_t height, int line) {
  const auto fits = [](std::size_t side) { return side >= 1 && side <= kMaxSide; };
  if (fits(width) && fits(height)) return {};
  return fail(
      phrase("boards.error.size", {{"width", width}, {"height", height}, {"most", kMaxSide}}),
      line);
}

Result<> BoardBuilder::add(const Tokens& cells, int line) {
  for (const std::string_view cell : cells) {
    std::optional<Color> unshared;
    std::optional<Color>& color =
        cell.size() == 1 ? color_of_byte_[static_cast<unsigned char>(cell.front())] : unshared;
    if (!color) {
      const Result<Color> found = color_of(cell, line);
      if (!found) return fail(found.error());
      color = *found;
    }
    built_.board.cells.push_back(*color);
  }
  return {};
}

Result<Color> BoardBuilder::color_of(std::string_view cell, int line) {
  std::string key = key_of(cell);
  const auto color = static_cast<Color>(std::ranges::find(keys_, key) - keys_.begin());
  if (color < keys_.size()) return color;

  if (auto ok = check_encoding(cell, line); !ok) return fail(ok.error());
  if (!is_color_token(cell)) {
    return fail(phrase("boards.error.notAColor", {{"text", excerpt(cell)}}), line);
  }
  if (color > 0 && mixes_number_and_word(key, keys_.front())) {
    return fail(phrase("boards.error.numbersAndWords",
                       {{"first", excerpt(built_.tokens.front())}, {"second", excerpt(cell)}}),
                line);
  }
  if (color == kMaxColors) {
    return fail(
        phrase("boards.error.tooManyColors", {{"text", excerpt(cell)}, {"most", kMaxColors}}),
        line);
  }
  keys_.push_back(std::move(key));
  built_.tokens.emplace_back(cell);
  return color;
}

ParsedBoard BoardBuilder::finish(std::size_t width) && {
  built_.board.width = static_cast<int>(width);
  built_.board.height = static_cast<int>(built_.board.cells.size() / width);
  built_.rgb_values = rgb_values_of(built_.tokens);
  return std::move(built_);
}

}  // namespace gridbox::spill::formats
