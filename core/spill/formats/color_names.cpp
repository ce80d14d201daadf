#include "spill/formats/tokens.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "common/text.hpp"

namespace gridbox::spill::formats {
namespace {

/// A common colour, and the ways in which a file may spell it.
struct KnownColor {
  std::string_view spellings;  ///< Each spelling has a `|` before and after it.
  std::uint32_t hex;
};

// NOLINTBEGIN(modernize-use-designated-initializers): a table.
constexpr std::array<KnownColor, 19> kKnownColors{{
    {"|red|r|🟥|🔴|❤|", 0xe8232f},
    {"|orange|o|🟧|🟠|🧡|", 0xff8a1f},
    {"|yellow|y|🟨|🟡|💛|", 0xffd91f},
    {"|green|g|🟩|🟢|💚|", 0x22b84c},
    {"|blue|b|🟦|🔵|💙|", 0x1f7aff},
    {"|purple|p|🟪|🟣|💜|", 0x9340e0},
    {"|brown|🟫|🟤|🤎|", 0x8d5a34},
    {"|black|k|⬛|⚫|🖤|", 0x1c1c22},
    {"|white|w|⬜|⚪|🤍|", 0xf8f8f8},
    {"|cyan|c|aqua|turquoise|", 0x30e5ee},
    {"|magenta|m|fuchsia|", 0xf03ad8},
    {"|pink|", 0xffa3d0},
    {"|grey|gray|silver|", 0x9a9ca6},
    {"|violet|v|lilac|", 0xb58cf5},
    {"|lime|", 0x9be628},
    {"|teal|", 0x128c88},
    {"|navy|indigo|", 0x23308f},
    {"|gold|", 0xe0a91b},
    {"|sky|", 0x8ecbff},
}};
// NOLINTEND(modernize-use-designated-initializers)

std::optional<Rgb> rgb_of(std::string_view key) {
  if (const std::optional<Rgb> hex = from_hex(key)) return hex;
  const bool is_light = key.starts_with("light");
  const bool is_dark = key.starts_with("dark");
  if (is_light || is_dark) key = trim(key.substr(is_light ? 5 : 4), " _-");
  const std::string spelling = "|" + std::string(key) + "|";
  const auto known = std::ranges::find_if(
      kKnownColors, [&](const KnownColor& one) { return one.spellings.contains(spelling); });
  if (known == kKnownColors.end()) return std::nullopt;
  const std::uint32_t half = (known->hex >> 1U) & 0x7f7f7fU;
  if (is_light) return Rgb::of(half + 0x808080);
  return Rgb::of(is_dark ? half : known->hex);
}

}  // namespace

std::vector<std::optional<Rgb>> rgb_values_of(std::span<const std::string> tokens) {
  std::vector<std::optional<Rgb>> rgb_values(tokens.size());
  const auto is_digit_token = [](const std::string& token) { return is_digit(token[0]); };
  const auto is_one_character = [](const std::string& token) { return token.size() == 1; };
  // Single letters among digits are only more digits.
  const bool are_numbers = std::ranges::all_of(tokens, is_one_character)
                               ? std::ranges::any_of(tokens, is_digit_token)
                               : std::ranges::all_of(tokens, is_digit_token);
  if (are_numbers) return rgb_values;
  std::ranges::transform(tokens, rgb_values.begin(),
                         [](const std::string& token) { return rgb_of(key_of(token)); });
  // If any token is unknown, as in "a b c", then B and C are plain letters and not blue and cyan.
  if (std::ranges::find(rgb_values, std::optional<Rgb>()) == rgb_values.end()) return rgb_values;
  for (std::size_t color = 0; color < tokens.size(); ++color) {
    if (tokens[color].size() == 1) rgb_values[color].reset();
  }
  return rgb_values;
}

}  // namespace gridbox::spill::formats
