#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/names.hpp"
#include "common/save.hpp"
#include "graph/level/level.hpp"

namespace gridbox::graph {

inline constexpr Record kEditorRecord{.name = "graph-editor", .version = 1};
inline constexpr int kLeastMapSide = 3;

/// The first four are the surfaces.
enum class Brush : std::uint8_t { Soil, Barren, Water, Rock, Command, Beacon };
inline constexpr Names<Brush, 6> kBrushNames{
    {"soil", "barren", "water", "rock", "command", "beacon"}};

/// A level being made. It is a playable level after every change, and a refusal changes nothing.
class Editor {
public:
  static constexpr std::size_t kUndoDepth = 100;

  /// A field with one beacon.
  [[nodiscard]] static Level blank();

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

  /// `cell` counts from the top left. The beacon brush adds a beacon, or takes one away.
  /// With `continues`, it is undone together with the change before it.
  Result<> paint(Brush brush, Tile cell, bool continues);

  /// Adds or removes columns on the right, and rows at the bottom.
  Result<> resize(int width, int height);

  /// Checks the level as a file would be checked. Stars that were set on another puzzle go.
  Result<> change(Level level, bool continues = false);

  /// Takes another level whole. That can be undone too.
  void replace(Level level, bool continues = false);

  /// The author has won `puzzle` at this cost, which sets the stars if it is their best.
  void record_win(const Level::Puzzle& puzzle, int cost);

  Result<> undo();
  Result<> redo();

  [[nodiscard]] std::string save() const;
  [[nodiscard]] static Result<Editor> load(std::string_view text);

private:
  Level level_ = blank();
  std::vector<Level> undo_;
  std::vector<Level> redo_;
  bool is_in_step_ = false;  ///< Whether the step that may be continued has changed anything yet.
};

}  // namespace gridbox::graph
