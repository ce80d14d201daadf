#pragma once

#include <optional>
#include <vector>

#include "graph/play/cursor.hpp"
#include "graph/play/guide.hpp"
#include "graph/play/input.hpp"
#include "graph/play/run.hpp"

namespace gridbox::graph {

/// What changes a run: something done to its world, or time that passes.
using RunAction = mp11::mp_push_back<Action, Lapse>;

/// All that stands between the player and a run. It turns input into actions, and can only read the
/// run.
struct Controls {
  Clock clock = {};
  Camera camera = {};
  Tool tool = Tool::Struct;
  Kind piece = Kind::Farm;
  bool shows_flow = false;
  bool is_guided = true;

  // These are not saved.
  Pointer pointer = {};
  std::optional<Cursor> cursor = std::nullopt;  ///< While the keyboard is in use.
  Patch clipboard = {};

  /// As they are when a run begins.
  [[nodiscard]] static Controls for_run(const Run& run);

  Result<std::vector<RunAction>> interpret(const Run& run, const Input& input);

  /// What a click, or letting go, would do now.
  [[nodiscard]] std::optional<Action> intent(const Run& run) const;
  [[nodiscard]] std::optional<Lesson> lesson(const Run& run) const;
  [[nodiscard]] Pointer::Context context(const Run& run) const;

  /// Shows the whole level, Frontier's network, or Classic's Command Node.
  void center(const Run& run);
  void end_gestures();
};

}  // namespace gridbox::graph
