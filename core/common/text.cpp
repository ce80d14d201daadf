#include "common/text.hpp"

#include <algorithm>
#include <cstddef>

namespace gridbox {
namespace {

bool is_control(char c) { return is_ascii(c) && (c < ' ' || c == '\x7f'); }

/// Returns the Damerau-Levenshtein distance, in which swapping two adjacent characters is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector edits(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& least = edits[i][j];
      least = i + j;
      if (i == 0 || j == 0) continue;
      least = std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1,
                        edits[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        least = std::min(least, edits[i - 2][j - 2] + 1);
      }
    }
  }
  return edits.back().back();
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string_view trim(std::string_view text, std::string_view characters) {
  const std::size_t first = text.find_first_not_of(characters);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(characters) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> split_at_any(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (text = trim(text, separators); !text.empty(); text = trim(text, separators)) {
    parts.push_back(text.substr(0, text.find_first_of(separators)));
    text.remove_prefix(parts.back().size());
  }
  return parts;
}

std::string one_line(std::string_view text, std::size_t max_characters) {
  std::string line(first_characters(trim(text), max_characters));
  std::ranges::replace_if(line, is_control, ' ');
  return std::string(trim(line));
}

std::optional<std::string> nearest_word(std::string_view typed,
                                        std::span<const std::string> words) {
  constexpr std::size_t kLongest = 60;
  std::optional<std::string> nearest;
  std::size_t max_edits = std::min<std::size_t>(3, (typed.size() + 1) / 3);
  for (const std::string& word : words) {
    if (word == typed || std::max(word.size(), typed.size()) > kLongest) continue;
    const std::size_t edits = edit_distance(lower_case(typed), lower_case(word));
    if (edits > max_edits || (nearest && edits == max_edits)) continue;
    nearest = word;
    max_edits = edits;
  }
  return nearest;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string quoted = "\"";
  while (!text.empty() && quoted.size() <= kLongest) {
    quoted += first_characters(text, 1);
    text.remove_prefix(first_characters(text, 1).size());
  }
  std::ranges::replace_if(quoted, is_control, ' ');
  return quoted + (text.empty() ? "\"" : "…\"");
}

std::string count_of(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace gridbox
