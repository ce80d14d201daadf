#include "spill/rules/board.hpp"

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
      std::ranges::find(places, cell, [this](StartPosition place) { return cell_at(place); });
  start = named == places.end() ? StartPosition::TopLeft : *named;
  start_at = named == places.end() ? std::optional(cell) : std::nullopt;
}

int Board::cell_at(StartPosition place) const {
  switch (place) {
    case StartPosition::TopLeft:
      return 0;
    case StartPosition::TopRight:
      return width - 1;
    case StartPosition::BottomLeft:
      return size() - width;
    case StartPosition::BottomRight:
      return size() - 1;
    case StartPosition::Center:
      return (height / 2 * width) + (width / 2);
  }
  std::unreachable();
}

}  // namespace gridbox::spill
