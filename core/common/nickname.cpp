#include "common/nickname.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <utility>

#include "common/base64.hpp"
#include "common/text.hpp"

namespace gridbox {
namespace {

using CodePointRange = std::pair<char32_t, char32_t>;

constexpr auto kSpaces = std::to_array<CodePointRange>({{0x09, 0x0d},
                                                        {0x20, 0x20},
                                                        {0xa0, 0xa0},
                                                        {0x2000, 0x200a},
                                                        {0x2028, 0x2029},
                                                        {0x3000, 0x3000}});

/// Control characters, direction marks, invisible spaces and surrogates. The joiners U+200C and
/// U+200D are allowed, because emoji and several scripts need them.
constexpr auto kForbidden = std::to_array<CodePointRange>({{0x00, 0x1f},
                                                           {0x7f, 0x9f},
                                                           {0x061c, 0x061c},
                                                           {0x200b, 0x200b},
                                                           {0x200e, 0x200f},
                                                           {0x202a, 0x202e},
                                                           {0x2060, 0x206f},
                                                           {0xd800, 0xdfff},
                                                           {0xfeff, 0xfeff}});

bool is_among(char32_t code, std::span<const CodePointRange> ranges) {
  return std::ranges::any_of(
      ranges, [code](CodePointRange range) { return code >= range.first && code <= range.second; });
}

/// Decodes one UTF-8 character, which is a first byte and all the continuation bytes after it.
std::optional<char32_t> code_point_of(std::string_view character) {
  constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto first = static_cast<unsigned char>(character.front());
  const auto ones = static_cast<std::size_t>(std::countl_one(first));
  if (ones == 1 || ones > 4 || character.size() != std::max<std::size_t>(ones, 1)) {
    return std::nullopt;
  }
  char32_t code = first & (0x7fU >> ones);
  for (const unsigned char byte : character.substr(1)) code = (code << 6U) | (byte & 0x3fU);
  if (code < kLeastOfLength[character.size()] || code > 0x10ffff) return std::nullopt;
  return code;
}

}  // namespace

std::string clean_nickname(std::string_view text) {
  std::string name;
  for (std::size_t length = 0; !text.empty() && length < kMaxNicknameLength;) {
    const std::string_view character = first_characters(text, 1);
    text.remove_prefix(character.size());
    const std::optional<char32_t> code = code_point_of(character);
    if (!code) continue;
    const bool is_space = is_among(*code, kSpaces);
    if (is_space ? name.empty() || name.back() == ' ' : is_among(*code, kForbidden)) continue;
    name += is_space ? " " : character;
    ++length;
  }
  return std::string(trim(name));
}

std::string encode_nickname(std::string_view nickname) {
  return to_base64(clean_nickname(nickname));
}

std::string read_nickname(QueryString& query, std::string_view key) {
  if (!query.has(key)) return {};
  const std::optional<std::string> bytes = from_base64(query.verbatim(key));
  if (!bytes) query.reject(key, "must be base64");
  return clean_nickname(bytes.value_or(""));
}

}  // namespace gridbox
