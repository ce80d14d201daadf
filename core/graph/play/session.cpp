#include "graph/play/session.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"

namespace gridbox::graph {
namespace {

/// A glance at another tab needs no summary.
constexpr std::int64_t kSecondsWorthASummary = 60;

/// An overload for each command.
class Handler {
public:
  explicit Handler(Session& session) : session_(&session) {}

  void operator()(const Action& action) const {
    // An edit made now would take effect in the past.
    const bool is_query = std::holds_alternative<action::Query>(action);
    if (!is_query && session_->ticks_owed >= kSecondsWorthASummary) {
      session_->log.add(Log::Topic::Refused, "wait until the world has caught up");
      return;
    }
    while (!is_query && session_->ticks_owed > 0) run_owed_ticks();
    session_->pointer.end_gesture();  // Undo, from a key, can take away what a drag holds.
    session_->log.report(action, session_->game.apply(action));
    if (session_->game.queried() != kNoStruct) session_->has_queried = true;
  }

  void operator()(Tool tool) const {
    session_->tool = tool;
    // On a small phone the query panel would cover what the guide points at next.
    if (session_->is_guided && tool == Tool::Struct) session_->game.close_query();
  }

  void operator()(const command::Advance& advance) const {
    const Clock::Lapse lapse = session_->clock.read(advance.now, advance.was_away);
    if (lapse.seconds_away >= kSecondsWorthASummary) {
      Absence absence = session_->absence.value_or(Absence{});
      absence.seconds += lapse.seconds_away;
      absence.ticks += lapse.ticks;
      session_->absence = absence;
    }
    session_->ticks_owed =
        std::min(session_->ticks_owed + lapse.ticks, kMaxTicks - session_->game.world().age());
    if (session_->ticks_owed > 0) run_owed_ticks();
  }

  void operator()(const command::SetPace& pace) const {
    session_->clock.speed = pace.speed;
    session_->clock.paused = pace.paused;
  }

  void operator()(const command::Press& press) const {
    session_->pointer.press(session_->pointer_context(), press.at, press.is_touch);
  }

  void operator()(command::Release /*release*/) const {
    const std::optional<Action> action = session_->pointer.release(session_->pointer_context());
    if (!action) return;
    const auto* const connect = std::get_if<action::Connect>(&*action);
    if (connect != nullptr && connect->connection.from == connect->connection.to) {
      session_->log.add(Log::Topic::Refused,
                        "a struct cannot connect to itself: drag from it to another");
    } else {
      (*this)(*action);
    }
  }

  void operator()(const command::Move& move) const {
    session_->camera.pan(session_->pointer.move(move.at));
  }

  void operator()(command::Hold /*hold*/) const { session_->pointer.hold(session_->tool); }
  void operator()(command::Cancel /*cancel*/) const { session_->pointer.cancel(); }
  void operator()(const command::Pan& pan) const { session_->camera.pan(pan.by); }
  void operator()(const command::Resize& resize) const { session_->camera.screen = resize.size; }
  void operator()(command::Center /*center*/) const { session_->camera.look_at({}); }
  void operator()(command::CloseQuery /*close*/) const { session_->game.close_query(); }
  void operator()(command::EndGuide /*end*/) const { session_->is_guided = false; }

  void operator()(const command::Zoom& zoom) const {
    session_->camera.zoom_at(zoom.at, zoom.factor);
  }

  void operator()(command::DismissSummary /*dismiss*/) const {
    if (session_->ticks_owed == 0) session_->absence.reset();
  }

  void operator()(command::NewWorld /*new_world*/) const {
    Session fresh = Session::first(session_->clock.last_reading);
    fresh.camera.screen = session_->camera.screen;
    const std::optional<Lesson> lesson = session_->lesson();
    fresh.is_guided = lesson && lesson->step != Lesson::Step::Done;
    *session_ = std::move(fresh);
  }

private:
  /// One slice of them. The income is steady through a slice, which ends when a struct is built.
  void run_owed_ticks() const {
    const World& world = session_->game.world();
    const Currency income = world.income();
    const int building = world.building();

    const std::int64_t ticks = session_->game.advance(session_->ticks_owed);
    const int built = building - world.building();
    session_->chart.record(world.age() - ticks, world.age(), income);
    session_->ticks_owed -= ticks;

    if (std::optional<Absence>& absence = session_->absence; absence && absence->is_filling()) {
      absence->ticks_run += ticks;
      absence->earned += to_units(income) * static_cast<double>(ticks);
      absence->built += built;
    }
    if (built > 0) {
      session_->log.add(Log::Topic::Built, count_of(built, "struct") + " turned ACTIVE");
    }
  }

  Session* session_;
};

}  // namespace

void Session::apply(const Command& command) { std::visit(Handler(*this), command); }

std::optional<Lesson> Session::lesson() const {
  if (!is_guided) return std::nullopt;
  return next_lesson(game.world(), has_queried);
}

}  // namespace gridbox::graph
