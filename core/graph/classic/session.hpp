#pragma once

#include "common/message_json.hpp"
#include "graph/classic/income_chart.hpp"
#include "graph/classic/milestones.hpp"
#include "graph/session/save.hpp"

namespace gridbox::graph {
namespace action {

/// Pays for the next milestone with the currency that the structs hold.
struct BuyMilestone {};
struct DismissAwaySummary {};
struct EndTutorial {};

}  // namespace action

/// What happened while the player was away. It fills in as the world catches up.
struct AwaySummary {
  std::int64_t seconds = 0;    ///< How long the player was away.
  std::int64_t ticks = 0;      ///< How many ticks that time is worth.
  std::int64_t ticks_run = 0;  ///< How many of those ticks have run so far.
  double earned = 0;
  int built = 0;
};
BOOST_DESCRIBE_STRUCT(AwaySummary, (), (seconds, ticks, ticks_run, earned, built))
inline void validate(const AwaySummary& away, Validator& validator) {
  validator.range(std::int64_t{0}, kMaxJsonInteger, away.seconds, away.ticks, away.ticks_run);
  validator.range(0.0, 1e30, away.earned);
  validator.range(0, 1'000'000'000, away.built);
}

/// The state that only Classic has.
struct ClassicProgress {
  int opened = 0;               ///< How many milestones the player has bought.
  std::int64_t ticks_owed = 0;  ///< Time that has passed but has not been simulated yet.
  std::optional<AwaySummary> absence;
  std::vector<Currency> chart;    ///< The income over the last two minutes.
  std::vector<Currency> history;  ///< The income over the world's whole life.
  bool guided = true;             ///< Whether the tutorial is shown.
  bool has_queried = false;
};
BOOST_DESCRIBE_STRUCT(ClassicProgress, (),
                      (opened, ticks_owed, absence, chart, history, guided, has_queried))
void inline_fields(TypeTag<ClassicProgress>);
inline void validate(const ClassicProgress& it, Validator& validator) {
  validator.range<int>(0, kMilestones.size(), it.opened);
  validator.range<std::int64_t>(0, kMaxTicks, it.ticks_owed);
  validator.require(it.chart, std::ssize(it.chart) <= kMaxRecentSamples, "is too long");
  validator.require(it.history, std::ssize(it.history) <= kMaxLifetimeSamples, "is too long");
}

/// A world of Classic, the endless mode. It has no goal, and keeps running while the player is
/// away.
struct ClassicSession : Session {
  ClassicProgress progress;

  ClassicSession() = default;
  explicit ClassicSession(ClassicProgress start)
      : Session(World(classic_rules(start.opened))), progress(std::move(start)) {}

  Result<Events> apply(const Action& action);
  /// Adds the time to what is owed, and runs as many ticks as fit in a few milliseconds.
  Result<Events> apply(PassTime time);
  Result<Events> apply(action::BuyMilestone buy);
  Result<Events> apply(action::DismissAwaySummary dismiss);
  Result<Events> apply(action::EndTutorial end);

  [[nodiscard]] std::optional<StructUnlock> next_milestone() const;
  [[nodiscard]] ModeControlOptions control_options() const override;
  [[nodiscard]] std::optional<TutorialStep> tutorial_step() const override;

private:
  void run_slice(Events& events);
};

/// The saved form of a `ClassicSession`.
struct ClassicSessionDto : SessionDto {
  ClassicProgress progress;
};
BOOST_DESCRIBE_STRUCT(ClassicSessionDto, (SessionDto), (progress))
inline void validate(const ClassicSessionDto& dto, Validator& validator) {
  validate(static_cast<const SessionDto&>(dto), validator);
  validator.require(dto.tick, dto.tick + dto.progress.ticks_owed <= kMaxTicks, "is too late");
}

inline ClassicSessionDto to_dto(const ClassicSession& session, TypeTag<ClassicSession> /*tag*/) {
  return {save_session(session), session.progress};
}
inline Result<ClassicSession> from_dto(ClassicSessionDto dto, TypeTag<ClassicSession> /*tag*/) {
  return load_session(ClassicSession(dto.progress), dto);
}

}  // namespace gridbox::graph
