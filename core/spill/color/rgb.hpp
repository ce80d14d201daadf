#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridbox::spill {

/// A 24-bit RGB colour.
struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  /// Converts from 0xRRGGBB.
  [[nodiscard]] static constexpr Rgb of(std::uint32_t hex) {
    return {.red = static_cast<std::uint8_t>(hex >> 16U),
            .green = static_cast<std::uint8_t>(hex >> 8U),
            .blue = static_cast<std::uint8_t>(hex)};
  }

  auto operator<=>(const Rgb&) const = default;
};

[[nodiscard]] inline double distance(Rgb a, Rgb b) {
  const int red = a.red - b.red;
  const int green = a.green - b.green;
  const int blue = a.blue - b.blue;
  return std::sqrt((red * red) + (green * green) + (blue * blue));
}

/// Formats a colour for CSS, as in "#ff8000".
[[nodiscard]] std::string to_hex(Rgb color);

/// Reads "#ff8000" or "#f80", in either letter case.
[[nodiscard]] std::optional<Rgb> from_hex(std::string_view text);

/// Returns the basic colour name that fits best, such as "red", "grey" or "brown".
[[nodiscard]] std::string_view family_of(Rgb color);

/// Returns a distinct everyday name for each colour, such as "red", "light pink" or "dark pink".
[[nodiscard]] std::vector<std::string> name_colors(std::span<const Rgb> colors);

}  // namespace gridbox::spill
