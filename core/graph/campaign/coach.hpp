#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "graph/campaign/hint_step.hpp"
#include "graph/campaign/questions.hpp"

namespace gridbox::graph {

/// What the coach needs to know about the player's attempt at a level.
struct AttemptSnapshot {
  const Level& level;
  const World& world;
  bool is_won;
};

/// How much a hint reveals: the region of the next step, the step itself, or the whole plan.
enum class HintDepth : std::uint8_t { None, Region, Piece, Whole };
BOOST_DESCRIBE_ENUM(HintDepth, None, Region, Piece, Whole)

/// Uses the planner to help with one level. It gives hints, and shows the best network after a win.
class Coach {
public:
  static constexpr int kMaxHints = 9999;

  explicit Coach(int hints = 0) : hints_(hints) {}

  /// Shows a hint, or makes the current one reveal more. After the whole plan, it hides the hint.
  void next_hint(AttemptSnapshot position) {
    solution_.reset();
    if (depth_ == HintDepth::Whole) {
      depth_ = HintDepth::None;
    } else if (depth_ == HintDepth::None || step_) {
      depth_ = static_cast<HintDepth>(std::to_underlying(depth_) + 1);
      count_hint();
      if (!question_ && (!result_ || has_left_plan(position.world))) ask_planner(position);
    }
  }

  void hide_hint() {
    depth_ = HintDepth::None;
    step_.reset();
  }

  /// Shows the planner's network in place of the player's, or hides it again.
  void show_solution(AttemptSnapshot position, bool on) {
    solution_.reset();
    if (!on || !position.is_won || plan() == nullptr) return;
    World world = position.level.start();
    if (!world.insert(plan()->network)) return;
    solution_ = Simulation::warmed_up(std::move(world));
    if (plan()->cost < position.world.cost()) count_hint();
    hide_hint();
  }

  /// Updates the hint, and asks the planner if necessary. Call it after every change to the world.
  void update(AttemptSnapshot position) {
    const World& world = position.world;
    const bool beats_plan = plan() == nullptr || world.cost() < plan()->cost;
    if (position.is_won && !question_ &&
        (!asked_for_best_ || (beats_plan && player_layout(world) != reference_))) {
      ask_planner(position);
    }

    const std::optional<HintStep> shown = std::exchange(step_, std::nullopt);
    if (depth_ == HintDepth::None || plan() == nullptr) return;
    const HintStep next = next_hint_step(world, *plan());
    const bool is_done = position.is_won && world.cost() <= plan()->cost;
    // A hint leads on from step to step. Unless it shows the whole plan, it ends when the player
    // builds something else.
    const bool is_ignored =
        shown && next != *shown && depth_ != HintDepth::Whole && has_left_plan(world);
    if (is_done || is_ignored) {
      depth_ = HintDepth::None;
    } else {
      step_ = next;
    }
  }

  /// Returns the question that the planner has yet to answer, if there is one.
  [[nodiscard]] const std::optional<SolveLevel>& question() const { return question_; }

  void receive(planner::PlannerResult result) {
    if (std::exchange(question_, std::nullopt)) result_ = std::move(result);
  }

  [[nodiscard]] HintDepth depth() const { return depth_; }
  /// Returns how many hints the player has had in this level.
  [[nodiscard]] int hints() const { return hints_; }
  [[nodiscard]] const std::optional<planner::PlannerResult>& result() const { return result_; }

  [[nodiscard]] const planner::Plan* plan() const {
    return result_ && result_->plan ? &*result_->plan : nullptr;
  }

  /// Returns the step that the current hint is about, if a hint is shown.
  [[nodiscard]] const std::optional<HintStep>& step() const { return step_; }
  /// Returns the planner's network while it is shown.
  [[nodiscard]] const std::optional<Simulation>& solution() const { return solution_; }

private:
  void ask_planner(AttemptSnapshot position) {
    reference_ = player_layout(position.world);
    asked_for_best_ = position.is_won;
    question_ = {
        .level = position.level, .reference = reference_, .stops_at_three_stars = !asked_for_best_};
    result_.reset();
    step_.reset();
  }

  void count_hint() { hints_ = std::min(hints_ + 1, kMaxHints); }

  /// Whether the player has placed a struct that is not in the plan since the planner was last
  /// asked. Only then is a new plan made. Keeping to one plan ensures that following the hints
  /// leads to a win.
  [[nodiscard]] bool has_left_plan(const World& world) const {
    if (plan() == nullptr) return false;
    Subgraph unplanned = without(without(player_layout(world), reference_), plan()->network);
    for (const planner::TemporaryFundingPath& each : plan()->scaffolding) {
      unplanned = without(unplanned, each.line);
    }
    return !unplanned.structs.empty();
  }

  int hints_;
  HintDepth depth_ = HintDepth::None;
  std::optional<SolveLevel> question_;
  std::optional<planner::PlannerResult> result_;
  Subgraph reference_;           ///< The player's network when the planner was last asked.
  bool asked_for_best_ = false;  ///< Whether it was asked for its best, and not just three stars.
  std::optional<HintStep> step_;
  std::optional<Simulation> solution_;
};

}  // namespace gridbox::graph
