#include "graph/controls/controls.hpp"

#include <utility>

#include "graph/world/blueprint.hpp"
#include "graph/world/checks.hpp"

namespace gridbox::graph {
namespace {

/// Handles one input. It has an overload for each kind of input, and collects the actions.
class InputHandler {
public:
  InputHandler(Controls& controls, const Simulation& simulation, const ModeControlOptions& options)
      : controls_(&controls), simulation_(&simulation), options_(&options) {}

  Result<std::vector<InputAction>> actions = {};

  void operator()(input::AdvanceGameClock time) {
    add(controls_->clock.read(time.now, time.was_away));
  }
  void operator()(input::SetSpeed speed) { static_cast<ClockSpeed&>(controls_->clock) = speed; }
  void operator()(input::LongPress /*press*/) { controls_->pointer.long_press(controls_->tool); }
  void operator()(input::PointerHold /*hold*/) { controls_->pointer.lift(context()); }
  void operator()(input::PointerCancel /*cancel*/) { controls_->pointer.cancel(); }
  void operator()(input::CancelGesture /*end*/) { controls_->end_gestures(); }
  void operator()(input::PanCamera by) { controls_->camera.pan(by); }
  void operator()(input::ZoomCamera at) { controls_->camera.zoom_at(at, at.factor); }
  void operator()(input::LookAt center) { controls_->camera.look_at(center); }
  void operator()(input::CenterCamera /*center*/) { controls_->center(*options_); }
  void operator()(input::ShowFlow show) { controls_->shows_flow = show.on; }
  void operator()(input::SetTool set) { set_tool(set.tool); }

  void operator()(input::PointerDown at) {
    controls_->cursor.reset();
    controls_->attempted_line.reset();
    controls_->pointer.press(context(), {at, at.touch}, at.repeats.value_or(false));
  }

  void operator()(input::PointerUp /*release*/) {
    const bool has_missed = controls_->pointer.is_stray_drag() && context().builds_by_dragging();
    finish(controls_->pointer.release(context()));
    if (has_missed) actions = fail(phrase("graph.refusal.nothingToDrag"));
  }

  void operator()(input::PointerMove to) {
    controls_->cursor.reset();
    controls_->camera.pan(controls_->pointer.move(to));
  }

  void operator()(input::LiftAtCursor /*lift*/) {
    if (!options_->has_puzzle_gestures) return;
    const bool was_shown = controls_->cursor.has_value();
    KeyboardCursor& cursor = show_cursor();
    if (!was_shown) return;
    if (cursor.lifted()) {
      finish(cursor.press(context()));
    } else if (check_delete(context().network(), cursor.at())) {
      controls_->tool = Tool::Struct;
      cursor.lift();
    } else {
      actions = fail(phrase("graph.refusal.fixedMove"));
    }
  }

  void operator()(input::ScrollDuringDrag by) {
    const std::optional<Area> map = simulation_->world().rules().terrain.bounds();
    if (map && controls_->pointer.is_aiming()) controls_->camera.pan_to_reveal(*map, by);
  }

  void operator()(input::MoveCursor by) {
    const bool was_shown = controls_->cursor.has_value();
    KeyboardCursor& cursor = show_cursor();
    if (was_shown) cursor.move_by(by);
    // A bounded map does not scroll while the cursor is visible.
    Camera& camera = controls_->camera;
    const bool is_in_view = options_->home && camera.visible().contains(cursor.at());
    if (!is_in_view) camera.keep_in_middle(cursor.at());
  }

  void operator()(input::PressCursor /*press*/) {
    const bool was_shown = controls_->cursor.has_value();
    KeyboardCursor& cursor = show_cursor();
    if (was_shown) finish(cursor.press(context()));
  }

  void operator()(input::ResizeViewport size) {
    const Point before = std::exchange(controls_->camera.screen, size);
    if (!options_->home || before == size) return;
    controls_->center(*options_);
    controls_->show_focus(*options_);
  }

  void operator()(input::SetPiece set) {
    if (simulation_->world().rules().offers(set.kind)) controls_->piece = set.kind;
    if (controls_->tool != Tool::Chain) set_tool(Tool::Struct);
  }

  void operator()(input::CopySelection copy) {
    const std::optional<Area> area = simulation_->selection();
    Result<Subgraph> copied = area ? copy_area(simulation_->world().network(), *area)
                                   : fail(phrase("graph.refusal.nothingSelected"));
    if (!copied) {
      actions = fail(copied.error());
      return;
    }
    controls_->clipboard = *std::move(copied);
    if (copy.cuts) (*this)(input::DeleteSelection{});
    set_tool(Tool::Paste);
  }

  void operator()(input::RotateClipboard /*rotate*/) {
    controls_->clipboard = rotated(controls_->clipboard);
  }

  void operator()(input::DeleteSelection /*deletion*/) {
    if (const std::optional<Area> area = simulation_->selection()) add(action::Delete{*area});
  }

private:
  [[nodiscard]] ToolContext context() const { return controls_->context(*simulation_, *options_); }

  void add(InputAction action) { actions->push_back(std::move(action)); }

  void set_tool(Tool tool) {
    if (tool == Tool::Paste && controls_->clipboard.structs.empty()) {
      actions = fail(phrase("graph.refusal.nothingCopied"));
      return;
    }
    controls_->tool = tool;
    controls_->end_gestures();
    add(action::Deselect{});
    const bool closes_query = options_->struct_tool_closes_query || options_->has_puzzle_gestures;
    if (closes_query && tool == Tool::Struct) add(action::CloseQuery{});
  }

  /// Handles the action that ends a gesture.
  void finish(const std::optional<Action>& action) {
    if (!action) return;
    controls_->attempted_line = line_of(*action);
    const auto* const connect = std::get_if<action::Connect>(&*action);
    if (connect != nullptr && options_->has_puzzle_gestures && !context().has_struct(connect->to)) {
      actions = fail(phrase("graph.refusal.nothingToConnect"));
    } else if (connect != nullptr && connect->from == connect->to) {
      actions = fail(phrase("graph.refusal.toItself"));
    } else {
      std::visit([this](const auto& chosen) { add(chosen); }, *action);
    }
  }

  /// Returns the keyboard cursor. If it is hidden or off screen, it is put in the middle first.
  KeyboardCursor& show_cursor() {
    std::optional<KeyboardCursor>& cursor = controls_->cursor;
    const Camera& camera = controls_->camera;
    controls_->pointer.cancel();
    if (cursor && camera.visible().contains(cursor->at())) return *cursor;
    return cursor.emplace(camera.tile_at(camera.to_screen(camera.center)));
  }

  Controls* controls_;
  const Simulation* simulation_;
  const ModeControlOptions* options_;
};

}  // namespace

Controls Controls::for_beacons(const WorldRules& rules, ClockSpeed speed) {
  Controls controls{{.shows_flow = true}, {speed}};
  if (!rules.pieces.empty()) controls.piece = rules.pieces.front();
  if (rules.offers(StructKind::Relay)) controls.piece = StructKind::Relay;
  return controls;
}

Result<std::vector<InputAction>> Controls::interpret(const Simulation& simulation,
                                                     const ModeControlOptions& options,
                                                     const Input& input) {
  InputHandler handler(*this, simulation, options);
  std::visit(handler, input);
  if (const auto bounds = simulation.world().rules().terrain.bounds()) camera.stay_over(*bounds);
  return std::move(handler.actions);
}

ToolContext Controls::context(const Simulation& simulation,
                              const ModeControlOptions& options) const {
  const bool taps_connect = options.has_puzzle_gestures && tool == Tool::Struct && !cursor;
  return {.world = &simulation.world(),
          .camera = &camera,
          .tool = tool,
          .piece = piece,
          .clipboard = &clipboard,
          .selection = simulation.selection(),
          .has_puzzle_gestures = options.has_puzzle_gestures,
          .tapped = taps_connect ? simulation.queried_tile() : std::nullopt,
          .hinted_line = options.hinted_line};
}

void Controls::center(const ModeControlOptions& options) {
  options.home ? camera.fit(*options.home) : camera.look_at({});
}

void Controls::show_focus(const ModeControlOptions& options) {
  if (options.focus && options.home) camera.focus_on(*options.focus, *options.home);
}

void Controls::end_gestures() {
  pointer.end_gesture();
  if (cursor) cursor->drop_anchor();
}

}  // namespace gridbox::graph
