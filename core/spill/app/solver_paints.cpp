#include "spill/app/solver_paints.hpp"

#include <algorithm>
#include <array>

#include "common/random.hpp"
#include "common/text.hpp"

namespace gridbox::spill::solver_screen {

std::vector<NamedPaint> paints_of(std::span<const Rgb> palette) {
  const std::vector<std::string> names = name_colors(palette);
  std::vector<NamedPaint> paints;
  paints.reserve(palette.size());
  for (std::size_t color = 0; color < palette.size(); ++color) {
    paints.push_back({.name = names[color], .css = to_hex(palette[color])});
  }
  return paints;
}

std::vector<NamedPaint> paints_of(const ParsedBoard& read, std::span<const NamedPaint> spare) {
  std::vector<Rgb> palette;
  Random random(1);
  for (std::size_t color = 0; color < read.tokens.size(); ++color) {
    const Rgb any = Rgb::of(static_cast<std::uint32_t>(random.next()));
    const Rgb offered = color < spare.size() ? from_hex(spare[color].css).value_or(any) : any;
    palette.push_back(read.rgb_values[color].value_or(offered));
  }
  std::vector<NamedPaint> paints = paints_of(palette);
  for (std::size_t color = 0; color < paints.size(); ++color) {
    const std::string& token = read.tokens[color];
    if (!read.rgb_values[color] || (token.size() > 1 && is_letter(token[0]))) {
      paints[color].name = first_characters(token, 24);
    }
  }
  return paints;
}

std::vector<Rgb> palette_of(std::span<const NamedPaint> paints) {
  std::vector<Rgb> palette;
  for (const NamedPaint& paint : paints) palette.push_back(from_hex(paint.css).value_or(Rgb{}));
  return palette;
}

NamedPaint further_paint(std::span<const NamedPaint> others, Rgb rgb) {
  std::vector<Rgb> palette = palette_of(others);
  palette.push_back(rgb);
  const std::string name = name_colors(palette).back();
  NamedPaint paint{.name = name, .css = to_hex(rgb)};
  for (int number = 2; std::ranges::count(others, paint.name, &NamedPaint::name) > 0; ++number) {
    paint.name = name + " " + std::to_string(number);
  }
  return paint;
}

std::vector<NamedPaint> paints_to_add(std::span<const NamedPaint> paints, std::optional<Rgb> seen) {
  constexpr std::size_t kMostOffered = 7;
  constexpr double kLeastDistance = 60;
  constexpr std::array<std::uint32_t, 13> kEverydayColors{
      0xe8232f, 0x1f7aff, 0x22b84c, 0xffd91f, 0xff8a1f, 0x9340c0, 0xff8fc7,
      0x2fdbe0, 0x8a5a2b, 0xffffff, 0x8c8c8c, 0x1a1a1a, 0xa8e62e};

  std::vector<NamedPaint> all(paints.begin(), paints.end());
  const auto offer = [&](Rgb rgb, double least_distance) {
    const auto is_near = [=](Rgb other) { return distance(rgb, other) < least_distance; };
    if (all.size() < paints.size() + kMostOffered &&
        std::ranges::none_of(palette_of(all), is_near)) {
      all.push_back(further_paint(all, rgb));
    }
  };
  if (seen) offer(*seen, 4);
  for (const std::uint32_t hex : kEverydayColors) offer(Rgb::of(hex), kLeastDistance);
  return {all.begin() + std::ssize(paints), all.end()};
}

}  // namespace gridbox::spill::solver_screen
