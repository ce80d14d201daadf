#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/save.hpp"
#include "spill/board.hpp"

namespace gridbox::spill {

inline constexpr Record kDraftRecord{.name = "spill-editor", .version = 1};

/// A board of the player's own, within the sizes and colours that the game shows.
struct Draft {
  Board board;
  std::optional<int> limit = std::nullopt;

  /// 14×14, as in the original Flood-It.
  [[nodiscard]] static Draft blank(int width = 14, int height = 14);

  bool operator==(const Draft&) const = default;
};

/// A draft and its history. A refusal changes nothing.
class BoardEditor {
public:
  static constexpr std::size_t kUndoDepth = 2000;

  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] bool can_undo() const { return !undo_.empty(); }
  [[nodiscard]] bool can_redo() const { return !redo_.empty(); }

  /// With `continues`, it is undone together with the rest of its stroke.
  Result<> paint(int cell, Color color, bool continues);

  /// Adds or removes columns on the right, and rows at the bottom.
  Result<> set_up(int width, int height, Start start, std::optional<int> limit);

  void clear();

  /// Takes another draft whole. That can be undone too.
  Result<> replace(Draft draft);

  Result<> undo();
  Result<> redo();

  /// The draft, and the one before the last change.
  [[nodiscard]] std::string save() const;
  [[nodiscard]] static Result<BoardEditor> load(std::string_view text);

private:
  void change_to(Draft draft);

  Draft draft_ = Draft::blank();
  std::vector<Draft> undo_;
  std::vector<Draft> redo_;
  bool stroke_has_changed_ = false;
};

/// Refuses a board that is too large, too small or too colourful for the game.
[[nodiscard]] Result<> check_playable_size(const Board& board);

}  // namespace gridbox::spill
