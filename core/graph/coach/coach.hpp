#pragma once

#include <cstdint>
#include <optional>

#include "graph/coach/nudge.hpp"
#include "graph/coach/questions.hpp"
#include "graph/play/run.hpp"

namespace gridbox::graph {

/// The planner's help in one level: hints, and the best network after a win.
class Coach {
public:
  /// How much a hint gives away.
  enum class Depth : std::uint8_t { None, Region, Piece, Whole };

  static constexpr int kMostHints = 9999;

  explicit Coach(int hints = 0) : hints_(hints) {}

  /// Goes a step deeper, and from the deepest back to none.
  void hint(const Run& run);
  void hide_hint();
  /// Puts the best network on the map in place of the player's, or takes it away.
  void exhibit_best(const Run& run, bool on);

  /// To be called after each change to the run.
  void follow(const Run& run);

  /// What it is waiting for the planner to say.
  [[nodiscard]] const std::optional<question::Best>& question() const { return question_; }
  void hear(const Run& run, plan::Verdict verdict);

  [[nodiscard]] Depth depth() const { return depth_; }
  [[nodiscard]] int hints() const { return hints_; }
  [[nodiscard]] const std::optional<plan::Verdict>& verdict() const { return verdict_; }
  [[nodiscard]] const plan::Plan* plan() const;
  /// While a hint is shown.
  [[nodiscard]] const std::optional<Nudge>& nudge() const { return nudge_; }
  [[nodiscard]] const std::optional<Game>& exhibit() const { return exhibit_; }

private:
  void ask(const Run& run);
  void count_hint() { hints_ = std::min(hints_ + 1, kMostHints); }
  [[nodiscard]] bool has_strayed(const World& world) const;

  int hints_;
  Depth depth_ = Depth::None;
  std::optional<question::Best> question_;
  std::optional<plan::Verdict> verdict_;
  Patch model_;  ///< The player's network when the planner was last asked.
  bool is_final_ =
      false;  ///< Whether it was then asked for its best, and not only for three stars.
  std::optional<Nudge> nudge_;
  std::optional<Game> exhibit_;
};

}  // namespace gridbox::graph
