#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/names.hpp"

namespace gridbox::spill {

using Color = std::uint8_t;
using Moves = std::vector<Color>;

/// The largest board that the core reads and solves. Dealt games are smaller: see `deal.hpp`.
inline constexpr int kMaxSide = 100;
inline constexpr int kMaxColors = 64;

/// Cells and moves as text have a digit for each. Only the first 36 survive a change of letter
/// case.
inline constexpr std::string_view kColorDigits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
inline constexpr int kCaselessDigits = 36;

[[nodiscard]] std::string to_digits(std::span<const Color> colors);
[[nodiscard]] std::optional<std::vector<Color>> from_digits(std::string_view digits);

enum class Start : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight, Center };

inline constexpr Names<Start, 5> kStartNames{
    {"top-left", "top-right", "bottom-left", "bottom-right", "center"}};

/// A puzzle as it is before the first move.
struct Board {
  int width = 0;
  int height = 0;
  std::vector<Color> cells;  ///< Row by row, each below `kMaxColors`.
  Start start = Start::TopLeft;
  std::optional<int> start_at = std::nullopt;  ///< Any cell, in place of `start`.

  [[nodiscard]] int size() const { return width * height; }
  [[nodiscard]] int start_cell() const { return start_at.value_or(cell_at(start)); }
  [[nodiscard]] int cell_at(Start place) const;

  /// Starts at a cell, by its name if it has one.
  void set_start(int cell);

  /// Visits the cells that share a side with `cell`.
  void for_each_neighbor(int cell, auto&& visit) const {
    const int column = cell % width;
    if (cell >= width) visit(cell - width);
    if (column > 0) visit(cell - 1);
    if (column + 1 < width) visit(cell + 1);
    if (cell + width < size()) visit(cell + width);
  }

  bool operator==(const Board&) const = default;
};

}  // namespace gridbox::spill
