#include "graph/coach/coach.hpp"

#include <algorithm>
#include <utility>

#include "graph/blueprint.hpp"

namespace gridbox::graph {

void Coach::hint(const Run& run) {
  if (run.level() == nullptr) return;
  exhibit_.reset();
  if (depth_ == Depth::Whole) {
    depth_ = Depth::None;
  } else if (depth_ == Depth::None || nudge_) {
    depth_ = static_cast<Depth>(std::to_underlying(depth_) + 1);
    count_hint();
    if (!question_ && (!verdict_ || has_strayed(run.game.world()))) ask(run);
  }
  follow(run);
}

void Coach::hide_hint() {
  depth_ = Depth::None;
  nudge_.reset();
}

void Coach::exhibit_best(const Run& run, bool on) {
  exhibit_.reset();
  if (!on || !run.is_won || plan() == nullptr) return;
  World world = start_of(run.quest);
  if (!world.insert(plan()->network)) return;
  exhibit_ = Game::in_full_flow(std::move(world));
  if (plan()->cost < run.game.world().cost()) count_hint();
  hide_hint();
}

void Coach::follow(const Run& run) {
  if (run.level() == nullptr) return;
  const World& world = run.game.world();
  const bool is_beaten = plan() == nullptr || world.cost() < plan()->cost;
  if (run.is_won && !question_ && (!is_final_ || (is_beaten && layout_of(world) != model_))) {
    ask(run);
  }

  const std::optional<Nudge> shown = std::exchange(nudge_, std::nullopt);
  if (depth_ == Depth::None || plan() == nullptr) return;
  const Nudge next = next_nudge(world, *plan());
  const bool is_done = run.is_won && world.cost() <= plan()->cost;
  // The whole plan stays up while it is being built. A smaller hint goes once it has been acted on.
  if (is_done || (shown && next != *shown && depth_ != Depth::Whole)) {
    depth_ = Depth::None;
  } else {
    nudge_ = next;
  }
}

void Coach::hear(const Run& run, plan::Verdict verdict) {
  if (!std::exchange(question_, std::nullopt)) return;
  verdict_ = std::move(verdict);
  follow(run);
}

const plan::Plan* Coach::plan() const {
  return verdict_ && verdict_->plan ? &*verdict_->plan : nullptr;
}

void Coach::ask(const Run& run) {
  model_ = layout_of(run.game.world());
  is_final_ = run.is_won;
  question_ = {.level = *run.level(), .model = model_, .settles_for_three_stars = !is_final_};
  verdict_.reset();
  nudge_.reset();
}

/// Whether the player has since placed a struct of their own, which another plan might use. Hints
/// otherwise keep to one plan, so that following them leads to a win.
bool Coach::has_strayed(const World& world) const {
  if (plan() == nullptr) return false;
  const auto is_new = [this](const StructRecord& record) {
    const auto holds = [&record](const Patch& patch) {
      return std::ranges::count(patch.structs, record) > 0;
    };
    return !holds(model_) && !holds(plan()->network) &&
           std::ranges::none_of(plan()->scaffolding, holds, &plan::Scaffolding::line);
  };
  return std::ranges::any_of(layout_of(world).structs, is_new);
}

}  // namespace gridbox::graph
