#include "spill/coach/lesson.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "spill/coach/reason.hpp"

namespace gridbox::spill {
namespace {

constexpr int kLongestWait = 3;

/// The position, and those after the first move of each line.
class Comparison {
public:
  Comparison(const Flood& flood, const Fork& fork)
      : fork_(&fork),
        board_(flood.snapshot()),
        before_(flood),
        better_(after_move(flood, fork.best.front())),
        worse_(after_move(flood, fork.played.front())),
        better_moves_(moves_to_each(better_)),
        worse_moves_(moves_to_each(worse_)) {}

  [[nodiscard]] std::optional<Lesson> idle() const {
    return worse_.owned() == before_.owned() ? std::optional(taken(Idea::Idle)) : std::nullopt;
  }

  [[nodiscard]] std::optional<Lesson> finish() const {
    return better_.remaining(better_.color()) == 0 ? std::optional(taken(Idea::Finish))
                                                   : std::nullopt;
  }

  [[nodiscard]] std::optional<Lesson> far() const {
    const int farthest = std::ranges::max(worse_moves_);
    if (std::ranges::max(better_moves_) >= farthest) return std::nullopt;
    return Lesson{.idea = Idea::Far,
                  .squares = squares([&](int cell) { return worse_moves_[cell] == farthest; })};
  }

  /// It matters only while the flood is still on its way there.
  [[nodiscard]] std::optional<Lesson> middle() const {
    const int center = board_.cell_at(Start::Center);
    if (worse_moves_[center] < 2 || better_moves_[center] >= worse_moves_[center]) {
      return std::nullopt;
    }
    return Lesson{.idea = Idea::Middle, .squares = {center}};
  }

  [[nodiscard]] std::optional<Lesson> set_up() const {
    const auto can_finish = [](const Flood& flood, Color color) {
      return flood.gain(color) == flood.remaining(color);
    };
    for (Color color = 0; color < kMaxColors; ++color) {
      if (better_.remaining(color) == 0 || !can_finish(better_, color) ||
          can_finish(worse_, color)) {
        continue;
      }
      const auto is_new = [&](int cell) {
        return board_.cells[cell] == color && !worse_.owns(cell) && !worse_.borders(cell);
      };
      return Lesson{.idea = Idea::SetUp, .color = color, .squares = squares(is_new)};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Lesson> wait() const {
    const Color color = worse_.color();
    const auto delay = std::ranges::find(fork_->best, color) - fork_->best.begin();
    if (delay > kLongestWait || delay == std::ssize(fork_->best)) return std::nullopt;
    Flood patient = before_;
    for (int move = 0; move <= delay; ++move) patient.play(fork_->best[move]);
    const auto is_extra = [&](int cell) {
      return board_.cells[cell] == color && patient.owns(cell) && !worse_.owns(cell);
    };
    Lesson lesson{.idea = Idea::Wait,
                  .color = color,
                  .moves = static_cast<int>(delay) + 1,
                  .squares = squares(is_extra)};
    return lesson.squares.empty() ? std::nullopt : std::optional(std::move(lesson));
  }

  [[nodiscard]] std::optional<Lesson> most() const {
    return better_.owned() > worse_.owned() ? std::optional(taken(Idea::Most)) : std::nullopt;
  }

  /// With the squares that the better move takes.
  [[nodiscard]] Lesson taken(Idea idea) const {
    return {.idea = idea, .color = better_.color(), .squares = squares([this](int cell) {
                                                      return better_.owns(cell) &&
                                                             !before_.owns(cell);
                                                    })};
  }

private:
  [[nodiscard]] std::vector<int> squares(const auto& is_wanted) const {
    std::vector<int> cells;
    for (int cell = 0; cell < board_.size(); ++cell) {
      if (is_wanted(cell)) cells.push_back(cell);
    }
    return cells;
  }

  const Fork* fork_;
  Board board_;
  Flood before_;
  Flood better_;
  Flood worse_;
  std::vector<int> better_moves_;
  std::vector<int> worse_moves_;
};

}  // namespace

Lesson find_lesson(const Flood& flood, const Fork& fork) {
  const Comparison comparison(flood, fork);
  for (const auto find :
       {&Comparison::idle, &Comparison::finish, &Comparison::far, &Comparison::middle,
        &Comparison::set_up, &Comparison::wait, &Comparison::most}) {
    if (std::optional<Lesson> lesson = (comparison.*find)()) return *std::move(lesson);
  }
  return comparison.taken(Idea::None);
}

}  // namespace gridbox::spill
