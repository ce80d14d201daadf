#include "spill/formats/looks.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "common/text.hpp"
#include "spill/formats/cells.hpp"

namespace gridbox::spill::formats {
namespace {

struct Known {
  std::string_view spellings;  ///< With a bar before and after each.
  std::uint32_t hex;
};

// NOLINTBEGIN(modernize-use-designated-initializers): a table.
constexpr std::array<Known, 19> kKnown{{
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

std::optional<Rgb> look_of(std::string_view key) {
  if (const std::optional<Rgb> hex = from_hex(key)) return hex;
  const bool is_light = key.starts_with("light");
  const bool is_dark = key.starts_with("dark");
  if (is_light || is_dark) key = trim(key.substr(is_light ? 5 : 4), " _-");
  const std::string spelling = "|" + std::string(key) + "|";
  const auto known = std::ranges::find_if(
      kKnown, [&](const Known& one) { return one.spellings.contains(spelling); });
  if (known == kKnown.end()) return std::nullopt;
  const std::uint32_t half = (known->hex >> 1U) & 0x7f7f7fU;
  if (is_light) return Rgb::of(half + 0x808080);
  return Rgb::of(is_dark ? half : known->hex);
}

}  // namespace

std::vector<std::optional<Rgb>> looks_of(std::span<const std::string> tokens) {
  std::vector<std::optional<Rgb>> looks(tokens.size());
  const auto is_digit_token = [](const std::string& token) { return is_digit(token[0]); };
  if (std::ranges::all_of(tokens, is_digit_token)) return looks;
  std::ranges::transform(tokens, looks.begin(),
                         [](const std::string& token) { return look_of(key_of(token)); });
  // In "a b c", B and C are only letters.
  if (std::ranges::find(looks, std::optional<Rgb>()) == looks.end()) return looks;
  for (std::size_t color = 0; color < tokens.size(); ++color) {
    if (tokens[color].size() == 1) looks[color].reset();
  }
  return looks;
}

}  // namespace gridbox::spill::formats
