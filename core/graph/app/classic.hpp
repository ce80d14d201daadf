#pragma once

#include "graph/app/hosted_mode.hpp"
#include "graph/classic/view.hpp"

namespace gridbox::graph {
namespace action {

/// Starts a new world, and sets the current one aside.
struct NewWorld {};

}  // namespace action

/// Classic's state, which is just the world that is being played.
struct Classic {
  ClassicSession attempt;
};
BOOST_DESCRIBE_STRUCT(Classic, (), (attempt))
void inline_fields(TypeTag<ClassicSession>);

/// Classic, as the host runs it.
struct ClassicMode : HostedModeBase<Classic, ClassicSession, action::NewWorld, action::BuyMilestone,
                                    action::DismissAwaySummary, action::EndTutorial> {
  static constexpr std::array kRecords{
      host::Record{.name = "graph-classic", .migrations = migrations::kClassic}};
  static constexpr bool kIsAuthored = true;

  static Result<> apply(Classic& state, const Action& action, ActionEffects& effects) {
    const host::Overloaded handler{
        [&](const auto& other) { return apply_to_session(state, other, effects); },
        [&](action::NewWorld) {
          // The new world has a tutorial only if the player has not finished it.
          const std::optional<TutorialStep> step = state.attempt.tutorial_step();
          effects.starts.emplace().progress.guided = step && step->action != TutorialTaskKind::Done;
          return Result<>{};
        }};
    return std::visit(handler, action);
  }

  using HostedModeBase::answer;
  static WorldTime answer(const Classic& state, GetTime /*query*/) {
    return {.tick = state.attempt.world().age(), .ticks_owed = state.attempt.progress.ticks_owed};
  }

  static Result<Classic> start(const host::StartParams& params) {
    return started_at(Classic{}, params);
  }
  static ClassicView view(const Classic& state, Day /*today*/) {
    return classic_view(state.attempt);
  }
  static bool is_same(const Work& /*wanted*/, const Work& /*aside*/) { return false; }
  static bool has_progress(const Classic& state) { return state.attempt.has_edits(); }
  static bool has_progress(const Work& work) { return work.has_edits(); }
  static Phrase summary(const Classic& state) { return summary(state.attempt); }
  static Phrase summary(const Work& work) {
    return phrase("graph.summary.world", {{"buildings", work.world().network().size()},
                                          {"minutes", work.world().age() / 60}});
  }

  // A Classic world has no link.
  static std::optional<std::string> link(const Classic& /*state*/) { return std::nullopt; }
  static Result<> open_link(Classic& /*state*/, std::string_view /*query*/,
                            ActionEffects& /*effects*/) {
    return {};
  }
};

}  // namespace gridbox::graph
