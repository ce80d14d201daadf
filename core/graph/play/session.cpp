#include "graph/play/session.hpp"

#include <utility>

#include "graph/blueprint.hpp"
#include "graph/play/passage.hpp"

namespace gridbox::graph {
namespace {

/// Building goes at 1 a second, which is slow for a puzzle.
constexpr int kPuzzleSpeed = 4;

/// An overload for each command.
class Handler {
public:
  explicit Handler(Session& session) : session_(&session) {}

  void operator()(const Action& action) const {
    if (is_edit(action) && !catch_up_for_edit(*session_)) {
      session_->log.add(Log::Topic::Refused, "wait until the world has caught up");
      return;
    }
    end_gestures();  // Undo, from a key, can take away what a drag holds.
    session_->log.report(action, session_->game.apply(action));
    if (session_->game.queried() != kNoStruct) session_->has_queried = true;
  }

  void operator()(Tool tool) const {
    if (tool == Tool::Paste && session_->clipboard.structs.empty()) {
      session_->log.add(Log::Topic::Refused, "select and copy some structs first");
      return;
    }
    session_->tool = tool;
    end_gestures();
    session_->game.deselect();
    // On a small phone the query panel would cover what the guide points at next.
    if (session_->is_guided && tool == Tool::Struct) session_->game.close_query();
  }

  void operator()(const command::Advance& advance) const { pass_time(*session_, advance); }

  void operator()(const command::SetPace& pace) const {
    session_->clock.speed = pace.speed;
    session_->clock.paused = pace.paused;
  }

  void operator()(const command::Press& press) const {
    session_->cursor.reset();
    session_->pointer.press(session_->pointer_context(), press.at, press.is_touch);
  }

  void operator()(command::Release /*release*/) const {
    act(session_->pointer.release(session_->pointer_context()));
  }

  void operator()(const command::MoveCursor& move) const {
    const bool was_shown = session_->cursor.has_value();
    Cursor& shown = cursor();
    if (was_shown) shown.move_by(move.x, move.y);
    // A level that is wholly in view stays where it is.
    Camera& camera = session_->camera;
    const bool is_in_view = session_->level() != nullptr && camera.visible().contains(shown.at());
    if (!is_in_view) camera.keep_in_middle(shown.at());
  }

  void operator()(command::PressCursor /*press*/) const {
    const bool was_shown = session_->cursor.has_value();
    Cursor& shown = cursor();
    if (was_shown) act(shown.press(session_->pointer_context()));
  }

  void operator()(command::LetGo /*let_go*/) const { end_gestures(); }

  void operator()(const command::Move& move) const {
    session_->cursor.reset();
    session_->camera.pan(session_->pointer.move(move.at));
  }

  void operator()(command::Hold /*hold*/) const { session_->pointer.hold(session_->tool); }
  void operator()(command::Cancel /*cancel*/) const { session_->pointer.cancel(); }
  void operator()(const command::Pan& pan) const { session_->camera.pan(pan.by); }
  void operator()(const command::Resize& resize) const {
    const Point before = std::exchange(session_->camera.screen, resize.size);
    const bool is_new = before == Camera{}.screen && session_->game.world().age() == 0;
    const bool refits = session_->level() != nullptr || (is_new && !session_->is_classic());
    if (refits && before != resize.size) session_->center();
  }

  void operator()(command::Center /*center*/) const { session_->center(); }
  void operator()(const command::LookAt& look) const { session_->camera.look_at(look.center); }
  void operator()(command::ShowFlow show) const { session_->shows_flow = show.on; }
  void operator()(command::Rotate /*rotate*/) const {
    session_->clipboard = rotated(std::move(session_->clipboard));
  }

  void operator()(command::SetPiece set) const {
    if (session_->game.world().setting().offers(set.kind)) session_->piece = set.kind;
    if (session_->tool != Tool::Chain) (*this)(Tool::Struct);
  }

  void operator()(command::Copy copy) const {
    const std::optional<Area> area = session_->game.selection();
    Result<Patch> patch =
        area ? copy_of(session_->game.world().network(), *area) : fail("select some structs first");
    if (!patch) {
      session_->log.add(Log::Topic::Refused, patch.error().message);
      return;
    }
    session_->clipboard = *std::move(patch);
    if (copy.cuts) (*this)(command::DeleteSelection{});
    (*this)(Tool::Paste);
  }

  void operator()(command::DeleteSelection /*deletion*/) const {
    if (const std::optional<Area> area = session_->game.selection()) (*this)(action::Delete{*area});
  }

  void operator()(command::CloseQuery /*close*/) const { session_->game.close_query(); }
  void operator()(command::EndGuide /*end*/) const { session_->is_guided = false; }

  void operator()(const command::Zoom& zoom) const {
    session_->camera.zoom_at(zoom.at, zoom.factor);
  }

  void operator()(command::DismissSummary /*dismiss*/) const {
    if (session_->ticks_owed == 0) session_->absence.reset();
  }

  void operator()(command::NewWorld new_world) const {
    Quest quest = session_->quest;
    if (auto* const frontier = std::get_if<Frontier>(&quest)) {
      *frontier = {.seed = new_world.seed, .best = frontier->best};
    }
    Session fresh = Session::first(0, std::move(quest));
    const std::optional<Lesson> lesson = session_->lesson();
    fresh.is_guided = lesson && lesson->step != Lesson::Step::Done;
    session_->replace_with(std::move(fresh));
  }

private:
  /// The end of a click, a drag or a press of the cursor.
  void act(const std::optional<Action>& action) const {
    if (!action) return;
    const auto* const connect = std::get_if<action::Connect>(&*action);
    const bool is_tap = connect != nullptr && connect->connection.from == connect->connection.to;
    const Network& network = session_->game.world().network();
    if (is_tap && network.kind(network.find(connect->connection.from)) == Kind::Beacon) {
      (*this)(action::Query{connect->connection.from});
    } else if (is_tap) {
      session_->log.add(Log::Topic::Refused,
                        "a struct cannot connect to itself: drag from it to another");
    } else {
      (*this)(*action);
    }
  }

  void end_gestures() const {
    session_->pointer.end_gesture();
    if (session_->cursor) session_->cursor->drop_anchor();
  }

  /// It appears in the middle of the screen, or comes back there if the view has left it behind.
  [[nodiscard]] Cursor& cursor() const {
    std::optional<Cursor>& cursor = session_->cursor;
    const Camera& camera = session_->camera;
    session_->pointer.cancel();
    if (cursor && camera.visible().contains(cursor->at())) return *cursor;
    return cursor.emplace(camera.tile_at(camera.to_screen(camera.center)));
  }

  Session* session_;
};

}  // namespace

Session Session::first(Instant now, Quest quest) {
  World world = std::visit([](const auto& chosen) { return chosen.start(); }, quest);
  Session session{
      .quest = std::move(quest), .game = Game(std::move(world)), .clock = {.last_reading = now}};
  if (session.is_classic()) return session;
  session.clock.speed = kPuzzleSpeed;
  session.shows_flow = true;
  session.is_guided = false;
  const Setting& setting = session.game.world().setting();
  if (!setting.pieces.empty()) {
    session.piece = setting.offers(Kind::Relay) ? Kind::Relay : setting.pieces.front();
  }
  return session;
}

void Session::replace_with(Session other) {
  other.clock.last_reading = clock.last_reading;
  other.camera.screen = camera.screen;
  *this = std::move(other);
  center();
}

void Session::center() {
  const World& world = game.world();
  if (const Level* const playing = level()) {
    camera.fit(playing->puzzle.map.area);
  } else if (is_classic()) {
    camera.look_at({});
  } else {
    const std::vector<StructId>& beacons = world.beacons();
    const Tile last = beacons.size() > 1 ? world.network().tile(beacons.end()[-2]) : Tile{};
    camera.fit(Area::between(last, world.network().tile(beacons.back())).grown(4));
  }
}

void Session::apply(const Command& command) {
  std::visit(Handler(*this), command);
  note_win(*this);
}

std::optional<Action> Session::intent() const {
  return cursor ? cursor->intent(pointer_context()) : pointer.intent(pointer_context());
}

std::optional<Lesson> Session::lesson() const {
  if (level() != nullptr && !is_won) return next_lesson(game.world(), level()->guide);
  if (!is_guided) return std::nullopt;
  return next_lesson(game.world(), has_queried);
}

}  // namespace gridbox::graph
