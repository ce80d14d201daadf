#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gridbox {

/// Joins words as in "a, b or c", for use in a message.
[[nodiscard]] std::string list_choices(const auto& words) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 < words.size() ? ", " : " or ";
    text += words[i];
  }
  return text;
}

/// The names of an enum's values in command-line flags, links and JSON, listed in the enum's order.
template <class Enum, std::size_t N>
struct EnumNames {
  std::array<std::string_view, N> words;

  [[nodiscard]] constexpr std::string_view of(Enum value) const {
    return words[static_cast<std::size_t>(value)];
  }

  [[nodiscard]] constexpr std::optional<Enum> find(std::string_view word) const {
    for (std::size_t i = 0; i < N; ++i) {
      if (words[i] == word) return static_cast<Enum>(i);
    }
    return std::nullopt;
  }

  [[nodiscard]] constexpr std::array<Enum, N> values() const {
    std::array<Enum, N> all{};
    for (std::size_t i = 0; i < N; ++i) all[i] = static_cast<Enum>(i);
    return all;
  }

  [[nodiscard]] std::string choices() const { return list_choices(words); }
};

}  // namespace gridbox
