#include "spill/board.hpp"

#include <utility>

namespace gridbox::spill {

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
