#include "spill/board.hpp"

#include <algorithm>
#include <utility>

namespace gridbox::spill {

std::string to_digits(std::span<const Color> colors) {
  std::string digits;
  for (const Color color : colors) digits += kColorDigits[color];
  return digits;
}

std::optional<std::vector<Color>> from_digits(std::string_view digits) {
  std::vector<Color> colors;
  for (const char digit : digits) {
    const std::size_t color = kColorDigits.find(digit);
    if (color == std::string_view::npos) return std::nullopt;
    colors.push_back(static_cast<Color>(color));
  }
  return colors;
}

void Board::set_start(int cell) {
  const auto places = kStartNames.values();
  const auto named =
      std::ranges::find(places, cell, [this](Start place) { return cell_at(place); });
  start = named == places.end() ? Start::TopLeft : *named;
  start_at = named == places.end() ? std::optional(cell) : std::nullopt;
}

int Board::cell_at(Start place) const {
  switch (place) {
    case Start::TopLeft:
      return 0;
    case Start::TopRight:
      return width - 1;
    case Start::BottomLeft:
      return size() - width;
    case Start::BottomRight:
      return size() - 1;
    case Start::Center:
      return (height / 2 * width) + (width / 2);
  }
  std::unreachable();
}

}  // namespace gridbox::spill
