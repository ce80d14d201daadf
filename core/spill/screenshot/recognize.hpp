#pragma once

#include <optional>
#include <vector>

#include "spill/rules/board.hpp"
#include "spill/screenshot/image.hpp"
#include "spill/screenshot/reading.hpp"

/// Recognizes a Flood-It board in a screenshot. `docs/screenshots.md` explains the method.
namespace gridbox::spill::screenshot {

/// A rectangle in an image, in pixels.
struct PixelRect {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

/// A board that was recognized in an image, with its colours and its position.
struct RecognizedBoard {
  Board board;
  std::vector<Rgb> palette;
  std::vector<int> doubtful;  ///< The cells that the user should check.
  PixelRect box;
};

/// Finds the board anywhere in an image, or returns an error if there is none.
[[nodiscard]] Result<RecognizedBoard> read_board(const Image& picture);

/// Reads the board inside a rectangle. `size` is its columns and rows, which are guessed if not
/// given.
[[nodiscard]] Result<RecognizedBoard> read_board(const Image& picture, const PixelRect& box,
                                                 std::optional<std::pair<int, int>> size);

/// Reads the board in a picture, and checks the reading against the picture. Returns an error if
/// there is no board, or if the options do not make sense.
[[nodiscard]] Result<Reading> read_picture(const Image& picture, const ReadingOptions& options = {});

}  // namespace gridbox::spill::screenshot
