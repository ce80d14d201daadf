#pragma once

// Readings of an imaginary picture, for testing what happens after the reader.

#include <vector>

#include "spill/screenshot/reading.hpp"
#include "support.hpp"

namespace gridbox::testing {

/// Returns the outline of a board whose squares are ten pixels wide, and that begins at 100,100.
inline spill::screenshot::BoardOutline outline_of(int columns, int rows) {
  return {.corners = spill::screenshot::Homography().corners_of(
              {.x = 100, .y = 100}, {.x = 100.0 + (10 * columns), .y = 100.0 + (10 * rows)}),
          .size = {.columns = columns, .rows = rows}};
}

/// Reads a picture of endless diagonal stripes: light red, green, blue and dark red.
inline spill::screenshot::Reading reading_within(const spill::screenshot::BoardOutline& outline) {
  using spill::Rgb;
  spill::screenshot::Reading reading{
      .board = {.width = outline.size.columns, .height = outline.size.rows, .cells = {}},
      .palette = {Rgb::of(0xf02020), Rgb::of(0x20b040), Rgb::of(0x2070f0), Rgb::of(0xd01818)},
      .outline = outline,
      .doubts = {}};
  for (int row = 0; row < outline.size.rows; ++row) {
    for (int column = 0; column < outline.size.columns; ++column) {
      const auto [x, y] = outline.to_pixels()({.x = column + 0.5, .y = row + 0.5});
      const int stripe = static_cast<int>(x / 10) + static_cast<int>(y / 10);
      reading.board.cells.push_back(static_cast<spill::Color>(stripe % 4));
    }
  }
  return reading;
}

/// Returns a reading of 8×6 of those stripes.
inline spill::screenshot::Reading reading_with(std::vector<spill::screenshot::Doubt> doubts) {
  spill::screenshot::Reading reading = reading_within(outline_of(8, 6));
  reading.doubts = std::move(doubts);
  return reading;
}

}  // namespace gridbox::testing
