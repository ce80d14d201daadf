#pragma once

#include "graph/migrations/migrations.hpp"
#include "graph/scene/scene.hpp"
#include "host/game.hpp"
#include "progress/daily_results.hpp"

namespace gridbox::graph {
namespace action {

/// Adds the reason for a refusal to the message log. A refused request changes nothing, not even
/// the log, so the page sends this afterwards.
struct LogRefusal {
  std::string reason;  ///< A finished sentence, in the player's language.
};
BOOST_DESCRIBE_STRUCT(LogRefusal, (), (reason))

/// Opens a day's level or map.
struct OpenDaily : DailyPuzzleRequest {};
BOOST_DESCRIBE_STRUCT(OpenDaily, (DailyPuzzleRequest), ())

/// Delivers the reply to a `ComputeAnswer` request.
template <class Reply>
struct Answer {
  Reply answer;
  BOOST_DESCRIBE_CLASS(Answer, (), (answer), (), ())
};

}  // namespace action

/// Asks for the answer to the view's question. The page sends it to a worker, because it is slow.
template <class Question>
struct ComputeAnswer {
  Question question;
  BOOST_DESCRIBE_CLASS(ComputeAnswer, (), (question), (), ())
};

struct GetFrame {};
struct GetMinimap {};
struct GetVisibleArea {};
struct GetTime {};

/// How far a world's time has run, and how many ticks it still has to catch up.
struct WorldTime {
  std::int64_t tick = 0;
  std::int64_t ticks_owed = 0;
};
BOOST_DESCRIBE_STRUCT(WorldTime, (), (tick, ticks_owed))

/// The part of the host's `Game` interface that Classic, the campaign and Frontier share: input,
/// undo and drawing. `State` has the session that is on the screen as its member `attempt`.
/// `ModeActions` are the actions that only this mode has.
template <class State, class Work, class... ModeActions>
struct HostedModeBase : host::GameBase<State, Work, Event> {
  using ActionEffects = host::ActionEffects<Work, Event>;
  using Action = mp11::mp_push_back<InputAction, action::LogRefusal, ModeActions...>;
  using Input = graph::Input;
  using Queries = mp11::mp_list<GetTime, GetFrame, GetMinimap, GetVisibleArea>;

  /// Turns raw input into actions. Only the controls change, and never the world.
  static Result<std::vector<Action>> interpret(State& state, const Input& input,
                                               ActionEffects& /*effects*/) {
    Session& session = state.attempt;
    const auto asked =
        session.controls.interpret(session.simulation, session.control_options(), input);
    if (!asked) return fail(asked.error());
    std::vector<Action> actions;
    for (const InputAction& action : *asked) {
      std::visit([&actions](const auto& chosen) { actions.emplace_back(chosen); }, action);
    }
    return actions;
  }

  static const auto& history(const State& state) { return state.attempt.simulation.history(); }
  static WorldTime answer(const State& state, GetTime /*query*/) {
    return {.tick = state.attempt.world().age()};
  }
  static FrameData answer(const State& state, GetFrame /*query*/) {
    return frame_of(state.attempt);
  }
  static MinimapData answer(const State& state, GetMinimap /*query*/) {
    return minimap_of(state.attempt);
  }
  static Area answer(const State& state, GetVisibleArea /*query*/) {
    return state.attempt.controls.camera.visible();
  }

  static std::optional<Work> exchange(State& state, Work next) {
    return replace_session(state.attempt, std::move(next));
  }

protected:
  /// Starts the clock of a new state, and returns the state.
  static State started_at(State state, const host::StartParams& params) {
    state.attempt.controls.clock.last_reading = params.now;
    return state;
  }

  /// Applies an action to the session. Its events go to the message log and to the page.
  static Result<> apply_to_session(State& state, const auto& action, ActionEffects& effects) {
    const Result<Events> events = state.attempt.apply(action);
    if (!events) return fail(events.error());
    for (const Event& event : *events) state.attempt.log.add(event);
    effects.events.insert(effects.events.end(), events->begin(), events->end());
    return {};
  }

  static Result<> apply_to_session(State& state, const action::LogRefusal& refusal,
                                   ActionEffects& /*effects*/) {
    state.attempt.log.add_refusal(refusal.reason);
    state.attempt.controls.just_used = state.attempt.controls.pointer.drag_start();
    return {};
  }
};

}  // namespace gridbox::graph
