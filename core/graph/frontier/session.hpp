#pragma once

#include "graph/frontier/camera_follower.hpp"
#include "graph/frontier/move_log.hpp"
#include "graph/frontier/rescue.hpp"
#include "graph/session/save.hpp"

namespace gridbox::graph {
namespace action {

/// After a loss, shows one frame of the replay. Without an index, it ends the replay.
struct ShowReplayFrame {
  std::optional<std::uint32_t> index;
};
BOOST_DESCRIBE_STRUCT(ShowReplayFrame, (), (index))

/// After a loss, shows or hides the change that would have saved the beacon.
struct ShowRescue {
  bool on = false;
};
BOOST_DESCRIBE_STRUCT(ShowRescue, (), (on))

}  // namespace action

/// A run of Frontier with its world. Time stands still while the player is away.
struct FrontierSession : Session {
  FrontierRun run;
  std::uint32_t key = 0;  ///< The key of its result. Each attempt at a map has its own.
  MoveLog moves;

  CameraFollower follower;

  // These are used for reviewing a lost run, and are not saved.
  std::optional<RescuePlan> rescue;
  bool shows_rescue = false;
  std::optional<Simulation> replay_frame;
  RunConditions replay_conditions;

  FrontierSession() = default;
  explicit FrontierSession(FrontierRun start);

  Result<Events> apply(const Action& action);
  Result<Events> apply(PassTime time);
  Result<Events> apply(action::TakeGrant take);
  Result<Events> apply(action::ShowReplayFrame show);
  Result<Events> apply(action::ShowRescue show);
  /// Stores the planner's answer to the `RescueQuestion` of a lost run.
  Result<Events> apply(const RescuePlan& plan);

  [[nodiscard]] ModeControlOptions control_options() const override;
  [[nodiscard]] const Simulation& shown() const override {
    return replay_frame ? *replay_frame : simulation;
  }
  [[nodiscard]] std::optional<Action> pending_action() const override;
  [[nodiscard]] std::optional<TutorialStep> tutorial_step() const override;
  [[nodiscard]] bool is_idle() const override { return run.is_halted(); }
  [[nodiscard]] bool marks_every_full_line() const override { return false; }
  void draw_overlays(ShapeList& shapes) const override;
};
void inline_fields(TypeTag<FrontierSession>);

/// The saved form of a `FrontierSession`.
struct FrontierSessionDto : SessionDto {
  FrontierRun run;
  std::uint32_t key = 0;
  MoveLog moves;
};
BOOST_DESCRIBE_STRUCT(FrontierSessionDto, (SessionDto), (run, key, moves))
inline void validate(const FrontierSessionDto& dto, Validator& validator) {
  validate(static_cast<const SessionDto&>(dto), validator);
  validator.require(dto.run, dto.run.tick == dto.tick, "is at another tick");
  validator.range<std::int64_t>(0, dto.tick, dto.moves.last_tick);
  validator.require(dto.moves, !dto.moves.text || read_moves(*dto.moves.text), "cannot be read");
}

inline FrontierSessionDto to_dto(const FrontierSession& session, TypeTag<FrontierSession> /*tag*/) {
  return {save_session(session), session.run, session.key, session.moves};
}
inline Result<FrontierSession> from_dto(FrontierSessionDto dto, TypeTag<FrontierSession> /*tag*/) {
  FrontierSession session(std::move(dto.run));
  session.key = dto.key;
  session.moves = std::move(dto.moves);
  return load_session(std::move(session), dto);
}

}  // namespace gridbox::graph
