#include "spill/board.hpp"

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

int Board::start_cell() const {
  switch (start) {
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
