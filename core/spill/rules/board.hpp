#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/names.hpp"

namespace gridbox::spill {

/// A colour's index on its board, counted from 0.
using Color = std::uint8_t;
/// A sequence of moves. A move is the colour that the player picks.
using Moves = std::vector<Color>;

/// The size limits for reading and solving boards. Generated boards have lower limits (`deal.hpp`).
inline constexpr int kMaxSide = 100;
inline constexpr int kMaxColors = 64;

/// The characters that stand for colours when cells or moves are written as text. Only the first 36
/// can be used where letter case is ignored.
inline constexpr std::string_view kColorDigits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
inline constexpr int kCaselessDigits = 36;

[[nodiscard]] std::string to_digits(std::span<const Color> colors);
[[nodiscard]] std::optional<std::vector<Color>> from_digits(std::string_view digits);

/// The cell from which the flood starts.
enum class StartPosition : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight, Center };

inline constexpr EnumNames<StartPosition, 5> kStartNames{
    {"top-left", "top-right", "bottom-left", "bottom-right", "center"}};

/// A Flood-It board before the first move: a grid of coloured cells, and a start cell.
struct Board {
  int width = 0;
  int height = 0;
  std::vector<Color> cells;  ///< In row-major order. Each is below `kMaxColors`.
  StartPosition start = StartPosition::TopLeft;
  /// A start cell's index, which overrides `start` if it is set.
  std::optional<int> start_at = std::nullopt;

  [[nodiscard]] int size() const { return width * height; }
  [[nodiscard]] bool has_cell(int cell) const { return cell >= 0 && cell < size(); }
  [[nodiscard]] int start_cell() const { return start_at.value_or(cell_at(start)); }
  [[nodiscard]] int cell_at(StartPosition place) const;

  /// Sets the start cell. A corner or the centre is stored in `start`, and any other in `start_at`.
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
