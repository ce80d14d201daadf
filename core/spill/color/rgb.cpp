#include "spill/color/rgb.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <utility>

namespace gridbox::spill {
namespace {

/// The strongest channel counts as much as the luminance, or pure red would be darker than maroon.
int lightness(Rgb color) {
  const int luminance = (3 * color.red) + (6 * color.green) + color.blue;
  return luminance + (10 * std::max({color.red, color.green, color.blue}));
}

/// Returns the hue in degrees, where 0 is red. The colour must not be a grey.
int hue_of(Rgb color, int most, int chroma) {
  if (most == color.red) return ((60 * (color.green - color.blue) / chroma) + 360) % 360;
  if (most == color.green) return 120 + (60 * (color.blue - color.red) / chroma);
  return 240 + (60 * (color.red - color.green) / chroma);
}

/// Whether a colour is as strong as a screen can show, so that it is neither light nor dark.
bool is_vivid(Rgb color) {
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  return most - least > 240;
}

/// Returns the family of one of several colours. Only the lightest is white, and only the darkest
/// is black, because nobody says "dark white".
std::string_view family_among(Rgb color, std::span<const Rgb> colors) {
  const std::string_view family = family_of(color);
  const auto outdoes_it = [&](Rgb other) {
    const int lighter_by = lightness(other) - lightness(color);
    return family_of(other) == family &&
           ((family == "white" && lighter_by > 0) || (family == "black" && lighter_by < 0));
  };
  return std::ranges::any_of(colors, outdoes_it) ? "grey" : family;
}

}  // namespace

std::string_view family_of(Rgb color) {
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  if (most < 48) return "black";
  // A pastel shows its hue with less colour than a darker shade needs.
  if (most - least < (least > 190 ? 16 : 28)) return least > 215 ? "white" : "grey";

  // Each name covers the hues below its number, and from the previous entry's number up.
  static constexpr std::array<std::pair<int, std::string_view>, 9> kHues{{{11, "red"},
                                                                          {41, "orange"},
                                                                          {69, "yellow"},
                                                                          {164, "green"},
                                                                          {191, "turquoise"},
                                                                          {250, "blue"},
                                                                          {304, "purple"},
                                                                          {343, "pink"},
                                                                          {360, "red"}}};
  const int hue = hue_of(color, most, most - least);
  const std::string_view name =
      std::ranges::find_if(kHues, [hue](const auto& range) { return hue < range.first; })->second;
  if (name == "orange" && most < 175) return "brown";
  if (name == "orange" && least > 150) return "beige";
  if (name == "turquoise" && most < 170) return "teal";
  if (name == "purple" && hue > 294 && most > 220) return "pink";
  if (name == "pink" && most < 150) return "purple";
  return name == "red" && least > 135 ? "pink" : name;
}

std::string to_hex(Rgb color) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text = "#";
  for (const int part : {color.red, color.green, color.blue}) {
    text += {kDigits[part / 16], kDigits[part % 16]};
  }
  return text;
}

std::optional<Rgb> from_hex(std::string_view text) {
  if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7)) return std::nullopt;
  std::uint32_t hex = 0;
  const char* const last = std::to_address(text.end());
  if (std::from_chars(&text[1], last, hex, 16).ptr != last) return std::nullopt;
  if (text.size() == 4) hex = (((hex & 0xf00U) << 8U) | ((hex & 0xf0U) << 4U) | (hex & 0xfU)) * 17;
  return Rgb::of(hex);
}

std::vector<std::string> name_colors(std::span<const Rgb> colors) {
  std::vector<std::string> names;
  for (const Rgb& color : colors) {
    const std::string family(family_among(color, colors));
    int alike = 0;
    int lighter = 0;
    int vivid = 0;
    for (const Rgb& other : colors) {
      if (family_among(other, colors) != family) continue;
      ++alike;
      vivid += is_vivid(other) ? 1 : 0;
      lighter += std::pair(lightness(other), &other) > std::pair(lightness(color), &color) ? 1 : 0;
    }
    if (alike > 3) {
      names.push_back(family + " " + std::to_string(lighter + 1));
    } else if (alike == 1 || (alike == 2 && vivid == 1 && is_vivid(color))) {
      names.push_back(family);
    } else if (lighter == 0) {
      names.push_back("light " + family);
    } else {
      names.push_back(lighter == alike - 1 ? "dark " + family : family);
    }
  }
  return names;
}

}  // namespace gridbox::spill
