#include "graph/classic/session.hpp"

namespace gridbox::graph {

/// A shorter absence, such as a look at another tab, gets no summary.
constexpr std::int64_t kMinSecondsForSummary = 60;
/// Running this many owed ticks before an edit could stall the page, so the edit is refused.
constexpr std::int64_t kMaxTicksBeforeEdit = 60;

Result<Events> ClassicSession::apply(const Action& action) {
  Events events;
  if (is_edit(action)) {
    if (progress.ticks_owed >= kMaxTicksBeforeEdit) {
      return fail(phrase("classic.refusal.catchingUp"));
    }
    while (progress.ticks_owed > 0) run_slice(events);  // An edit must not take effect in the past.
  }
  Result<Events> made = apply_to_world(action);
  if (made) made->insert(made->begin(), events.begin(), events.end());
  progress.has_queried = progress.has_queried || simulation.queried() != kNoStruct;
  return made;
}

Result<Events> ClassicSession::apply(PassTime time) {
  if (time.seconds_away >= kMinSecondsForSummary) {
    AwaySummary& away = progress.absence ? *progress.absence : progress.absence.emplace();
    away.seconds += time.seconds_away;
    away.ticks += time.ticks;
  }
  progress.ticks_owed = std::min(progress.ticks_owed + time.ticks, kMaxTicks - world().age());
  Events events;
  if (progress.ticks_owed > 0) run_slice(events);
  return events;
}

Result<Events> ClassicSession::apply(action::BuyMilestone /*buy*/) {
  const std::optional<StructUnlock> milestone = next_milestone();
  if (progress.ticks_owed > 0) return fail(phrase("classic.refusal.catchingUp"));
  if (!milestone) return fail(phrase("classic.refusal.allUnlocked"));
  if (world().wealth() < static_cast<double>(milestone->price)) {
    return fail(phrase("classic.refusal.tooPoor"));
  }
  simulation.change_world([&](World& world) {
    world.spend(milestone->price * kUnit);
    world.set_rules(classic_rules(++progress.opened));
  });
  controls.piece = milestone->opens;
  controls.tool = Tool::Struct;
  return Events{{.type = EventType::Unlocked, .kind = milestone->opens}};
}

Result<Events> ClassicSession::apply(action::DismissAwaySummary /*dismiss*/) {
  if (progress.ticks_owed == 0) progress.absence.reset();
  return {};
}

Result<Events> ClassicSession::apply(action::EndTutorial /*end*/) {
  progress.guided = false;
  return {};
}

std::optional<StructUnlock> ClassicSession::next_milestone() const {
  if (progress.opened == std::ssize(kMilestones)) return std::nullopt;
  return kMilestones[progress.opened];
}

ModeControlOptions ClassicSession::control_options() const {
  // On a small phone, the query panel would cover what the tutorial points at next.
  return {.struct_tool_closes_query = progress.guided};
}

/// Runs owed ticks for a few milliseconds, and updates the charts and the summary of the absence.
void ClassicSession::run_slice(Events& events) {
  std::optional<AwaySummary>& away = progress.absence;
  const bool is_catching_up = away && away->ticks_run < away->ticks;
  const int building = world().building();
  progress.ticks_owed -= simulation.advance(progress.ticks_owed, [&](std::int64_t ticks) {
    const std::int64_t now = world().age();
    record_recent_income(progress.chart, now - ticks, now, world().income());
    record_lifetime_income(progress.history, now - ticks, now, world().income());
    if (!is_catching_up) return;
    away->ticks_run += ticks;
    away->earned += to_units(world().income()) * static_cast<double>(ticks);
  });
  const int built = building - world().building();
  if (is_catching_up) away->built += built;
  if (built > 0) events.push_back({.type = EventType::Built, .structs = built});
}

}  // namespace gridbox::graph
