#include "graph/play/controls.hpp"

#include <utility>

#include "graph/blueprint.hpp"
#include "graph/words.hpp"

namespace gridbox::graph {
namespace {

/// Building goes at 1 a second, which is slow for a puzzle.
constexpr int kPuzzleSpeed = 4;

/// All that stands, with room round it to build.
Area settled_area(const World& world) {
  Area area = Area::around({}, 6);
  world.network().for_each([&](StructId id) { area = area.with(world.network().tile(id)); });
  const auto within = [](int at) { return std::clamp(at, -Land::kRadius, Land::kRadius); };
  const auto [low, high] = area.grown(3);
  return {.low = {.x = within(low.x), .y = within(low.y)},
          .high = {.x = within(high.x), .y = within(high.y)}};
}

/// An overload for each input.
class Interpreter {
public:
  Interpreter(Controls& controls, const Run& run) : controls_(&controls), run_(&run) {}

  Result<std::vector<RunAction>> actions = {};

  void operator()(input::ReadClock reading) {
    ask_for(controls_->clock.read(reading.now, reading.was_away));
  }

  void operator()(input::SetPace pace) { static_cast<Pace&>(controls_->clock) = pace; }
  void operator()(input::Hold /*hold*/) { controls_->pointer.hold(controls_->tool); }
  void operator()(input::Release /*release*/) { end_with(controls_->pointer.release(context())); }
  void operator()(input::Cancel /*cancel*/) { controls_->pointer.cancel(); }
  void operator()(input::LetGo /*let_go*/) { controls_->end_gestures(); }
  void operator()(input::Pan by) { controls_->camera.pan(by); }
  void operator()(input::Zoom at) { controls_->camera.zoom_at(at, at.factor); }
  void operator()(input::LookAt center) { controls_->camera.look_at(center); }
  void operator()(input::Center /*center*/) { controls_->center(*run_); }
  void operator()(input::EndGuide /*end*/) { controls_->is_guided = false; }
  void operator()(input::ShowFlow show) { controls_->shows_flow = show.on; }
  void operator()(input::SetTool set) { take_up(set.tool); }

  void operator()(input::Press at) {
    controls_->cursor.reset();
    controls_->pointer.press(context(), at, at.touch);
  }

  void operator()(input::Move to) {
    controls_->cursor.reset();
    controls_->camera.pan(controls_->pointer.move(to));
  }

  void operator()(input::MoveCursor by) {
    const bool was_shown = controls_->cursor.has_value();
    Cursor& cursor = show_cursor();
    if (was_shown) cursor.move_by(by.x, by.y);
    // A level that is wholly in view stays where it is.
    Camera& camera = controls_->camera;
    const bool is_in_view = run_->bounds() && camera.visible().contains(cursor.at());
    if (!is_in_view) camera.keep_in_middle(cursor.at());
  }

  void operator()(input::PressCursor /*press*/) {
    const bool was_shown = controls_->cursor.has_value();
    Cursor& cursor = show_cursor();
    if (was_shown) end_with(cursor.press(context()));
  }

  void operator()(input::Resize size) {
    const Point before = std::exchange(controls_->camera.screen, size);
    const bool is_new = before == Camera{}.screen && run_->game.world().age() == 0;
    const bool refits = run_->bounds() || (is_new && !run_->is_classic());
    if (refits && before != size) controls_->center(*run_);
  }

  void operator()(input::SetPiece set) {
    if (run_->game.world().setting().offers(set.kind)) controls_->piece = set.kind;
    if (controls_->tool != Tool::Chain) take_up(Tool::Struct);
  }

  void operator()(input::Copy copy) {
    const std::optional<Area> area = run_->game.selection();
    Result<Patch> patch =
        area ? copy_of(run_->game.world().network(), *area) : fail(words::kSelectFirst);
    if (!patch) {
      actions = fail(patch.error());
      return;
    }
    controls_->clipboard = *std::move(patch);
    if (copy.cuts) (*this)(input::DeleteSelection{});
    take_up(Tool::Paste);
  }

  void operator()(input::Rotate /*rotate*/) {
    controls_->clipboard = rotated(std::move(controls_->clipboard));
  }

  void operator()(input::DeleteSelection /*deletion*/) {
    if (const std::optional<Area> area = run_->game.selection()) ask_for(action::Delete{*area});
  }

private:
  [[nodiscard]] Pointer::Context context() const { return controls_->context(*run_); }
  void ask_for(RunAction action) { actions->push_back(std::move(action)); }

  void take_up(Tool tool) {
    if (tool == Tool::Paste && controls_->clipboard.structs.empty()) {
      actions = fail(words::kCopyFirst);
      return;
    }
    controls_->tool = tool;
    controls_->end_gestures();
    ask_for(action::Deselect{});
    // On a small phone the query panel would cover what the guide points at next.
    if (controls_->is_guided && tool == Tool::Struct) ask_for(action::CloseQuery{});
  }

  /// The end of a click, a drag or a press of the cursor. A drag that ends where it began is a tap.
  void end_with(const std::optional<Action>& action) {
    if (!action) return;
    const auto* const connect = std::get_if<action::Connect>(&*action);
    const Network& network = run_->game.world().network();
    if (connect != nullptr && !run_->is_classic() &&
        network.find(connect->connection.to) == kNoStruct) {
      actions = fail(words::kDragToAReceiver);
    } else if (connect == nullptr || connect->connection.from != connect->connection.to) {
      std::visit([this](const auto& chosen) { ask_for(chosen); }, *action);
    } else if (!run_->is_classic()) {
      ask_for(action::Query{connect->connection.from});
    } else {
      actions = fail(words::kDragToConnect);
    }
  }

  /// It appears in the middle of the screen, or comes back there if the view has left it behind.
  Cursor& show_cursor() {
    std::optional<Cursor>& cursor = controls_->cursor;
    const Camera& camera = controls_->camera;
    controls_->pointer.cancel();
    if (cursor && camera.visible().contains(cursor->at())) return *cursor;
    return cursor.emplace(camera.tile_at(camera.to_screen(camera.center)));
  }

  Controls* controls_;
  const Run* run_;
};

}  // namespace

Controls Controls::for_run(const Run& run) {
  if (run.is_classic()) return {};
  Controls controls{.shows_flow = true, .is_guided = false};
  controls.clock.speed = run.frontier() != nullptr ? 1 : kPuzzleSpeed;
  controls.clock.paused = run.frontier() != nullptr;  // Until the first connection.
  const Setting& setting = run.game.world().setting();
  if (!setting.pieces.empty()) {
    controls.piece = setting.offers(Kind::Relay) ? Kind::Relay : setting.pieces.front();
  }
  return controls;
}

Result<std::vector<RunAction>> Controls::interpret(const Run& run, const Input& input) {
  Interpreter interpreter(*this, run);
  std::visit(interpreter, input);
  if (const std::optional<Area> bounds = run.bounds()) camera.stay_over(*bounds);
  return std::move(interpreter.actions);
}

std::optional<Action> Controls::intent(const Run& run) const {
  return cursor ? cursor->intent(context(run)) : pointer.intent(context(run));
}

std::optional<Lesson> Controls::lesson(const Run& run) const {
  const Level* const level = run.level();
  if (level != nullptr && !run.is_won) return next_lesson(run.game.world(), level->guide);
  if (!is_guided) return std::nullopt;
  return next_lesson(run.game.world(), run.has_queried);
}

Pointer::Context Controls::context(const Run& run) const {
  return {.network = &run.game.world().network(),
          .camera = &camera,
          .tool = tool,
          .piece = piece,
          .clipboard = &clipboard,
          .selection = run.game.selection(),
          .drags_move = !run.is_classic() && !lesson(run)};
}

void Controls::center(const Run& run) {
  const World& world = run.game.world();
  if (const Level* const level = run.level()) {
    camera.fit(level->puzzle.map.area);
  } else if (run.is_classic()) {
    camera.look_at({});
  } else if (run.frontier() != nullptr) {
    camera.fit(settled_area(world));
  } else {
    const std::vector<StructId>& beacons = world.beacons();
    const Tile last = beacons.size() > 1 ? world.network().tile(beacons.end()[-2]) : Tile{};
    camera.fit(Area::between(last, world.network().tile(beacons.back())).grown(4));
  }
}

void Controls::end_gestures() {
  pointer.end_gesture();
  if (cursor) cursor->drop_anchor();
}

}  // namespace gridbox::graph
