#pragma once

#include "graph/campaign/coach.hpp"
#include "graph/session/save.hpp"

namespace gridbox::graph {
namespace action {

/// Shows a hint, or makes the current one reveal more.
struct Hint {};
struct HideHint {};

/// After a win, shows or hides the planner's network.
struct ShowSolution {
  bool on = false;
};
BOOST_DESCRIBE_STRUCT(ShowSolution, (), (on))

}  // namespace action

/// The player's attempt at one level. Time stands still while the player is away.
struct LevelSession : Session {
  Level level;
  bool is_won = false;  ///< Whether every beacon has lit up, and the network will keep it lit.
  Coach coach = Coach();

  LevelSession() = default;
  explicit LevelSession(Level start);

  Result<Events> apply(const Action& action);
  Result<Events> apply(PassTime time);
  Result<Events> apply(action::Hint hint);
  Result<Events> apply(action::HideHint hide);
  Result<Events> apply(action::ShowSolution show);
  /// Gives the coach the planner's answer.
  Result<Events> apply(const planner::PlannerResult& result);

  [[nodiscard]] ModeControlOptions control_options() const override;
  [[nodiscard]] const Simulation& shown() const override;
  [[nodiscard]] std::optional<Action> pending_action() const override;
  [[nodiscard]] std::optional<TutorialStep> tutorial_step() const override;
  [[nodiscard]] std::optional<ShownGesture> shown_gesture() const override;
  [[nodiscard]] bool is_idle() const override;
  [[nodiscard]] bool lights_whole_map() const override { return is_won; }
  [[nodiscard]] bool letters_beacons() const override { return true; }
  void draw_overlays(ShapeList& shapes) const override;

private:
  [[nodiscard]] AttemptSnapshot position() const {
    return {.level = level, .world = world(), .is_won = is_won};
  }
  Events after_change(Events events);
  void prepare_for_hint(const std::optional<HintStep>& previous);
};

/// The saved form of a `LevelSession`.
struct LevelSessionDto : SessionDto {
  Level level;
  bool won = false;
  int hints = 0;
};
BOOST_DESCRIBE_STRUCT(LevelSessionDto, (SessionDto), (level, won, hints))
inline void validate(const LevelSessionDto& dto, Validator& validator) {
  validate(static_cast<const SessionDto&>(dto), validator);
  validator.range(0, Coach::kMaxHints, dto.hints);
}

inline LevelSessionDto to_dto(const LevelSession& session, TypeTag<LevelSession> /*tag*/) {
  return {save_session(session), session.level, session.is_won, session.coach.hints()};
}
inline Result<LevelSession> from_dto(LevelSessionDto dto, TypeTag<LevelSession> /*tag*/) {
  LevelSession session(std::move(dto.level));
  session.is_won = dto.won;
  session.coach = Coach(dto.hints);
  return load_session(std::move(session), dto);
}

}  // namespace gridbox::graph
