#pragma once

#include <array>
#include <functional>

#include "canvas.hpp"
#include "spill/rules/deal.hpp"
#include "spill/screenshot/reading.hpp"

namespace gridbox::spill::screenshot {

/// A plain screenshot of a board with a row of buttons below it, which a test can then spoil.
struct Scene : Canvas {
  static constexpr int kPitch = 16;
  static constexpr int kMargin = 40;
  static constexpr std::array kPalette{Rgb::of(0xe02020), Rgb::of(0x2060e0), Rgb::of(0xf0e030),
                                       Rgb::of(0x30b040), Rgb::of(0x202020)};

  explicit Scene(BoardSize size = {.columns = 10, .rows = 10}, std::uint32_t seed = 5,
                 Rgb background = Rgb::of(0xf4f4f4));

  /// Returns the pixels of a rectangle that is given in cells.
  [[nodiscard]] static PixelRect pixels_of(const PixelRect& cells);

  /// Paints a cell in another colour of the palette, and changes the board to match.
  void set_cell(int cell, Color color);

  /// Replaces each pixel of a rectangle of cells. `change` also gets its place, in cells.
  void alter(const PixelRect& cells, const std::function<Rgb(Rgb, Point)>& change);

  /// Keeps only a rectangle of cells.
  void crop(const PixelRect& cells);

  /// Turns the picture clockwise, and makes its top narrower by a share of its width.
  void photograph(double degrees, double narrowing);

  /// Whether a reading has this board, in any numbering of its colours.
  [[nodiscard]] bool is_read_by(const Reading& reading) const;

  Board board;
};

}  // namespace gridbox::spill::screenshot
