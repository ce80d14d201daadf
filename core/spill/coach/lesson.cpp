#include "spill/coach/lesson.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "spill/coach/hint.hpp"

namespace gridbox::spill {
namespace {

constexpr int kLongestWait = 3;

/// Compares the positions after the best move and after the move played. Each public method tests
/// for one `MistakeReason`.
class MistakeAnalyzer {
public:
  MistakeAnalyzer(const Flood& flood, const MoveComparison& comparison)
      : comparison_(&comparison),
        board_(flood.snapshot()),
        before_(flood),
        better_(flood.after(comparison.best.front())),
        worse_(flood.after(comparison.played.front())),
        better_moves_(moves_to_each(better_)),
        worse_moves_(moves_to_each(worse_)) {}

  [[nodiscard]] std::optional<MistakeExplanation> idle() const {
    return worse_.owned() == before_.owned() ? std::optional(taken(MistakeReason::Idle))
                                             : std::nullopt;
  }

  [[nodiscard]] std::optional<MistakeExplanation> finish() const {
    return better_.remaining(better_.color()) == 0 ? std::optional(taken(MistakeReason::Finish))
                                                   : std::nullopt;
  }

  [[nodiscard]] std::optional<MistakeExplanation> far() const {
    const int farthest = std::ranges::max(worse_moves_);
    if (std::ranges::max(better_moves_) >= farthest) return std::nullopt;
    return MistakeExplanation{.idea = MistakeReason::Far, .squares = squares([&](int cell) {
                                                            return worse_moves_[cell] == farthest;
                                                          })};
  }

  /// The middle matters only while it is at least two moves away.
  [[nodiscard]] std::optional<MistakeExplanation> middle() const {
    const int center = board_.cell_at(StartPosition::Center);
    if (worse_moves_[center] < 2 || better_moves_[center] >= worse_moves_[center]) {
      return std::nullopt;
    }
    return MistakeExplanation{.idea = MistakeReason::Middle, .squares = {center}};
  }

  [[nodiscard]] std::optional<MistakeExplanation> set_up() const {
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
      return MistakeExplanation{
          .idea = MistakeReason::SetUp, .color = color, .squares = squares(is_new)};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<MistakeExplanation> wait() const {
    const Color color = worse_.color();
    const auto delay = std::ranges::find(comparison_->best, color) - comparison_->best.begin();
    if (delay > kLongestWait || delay == std::ssize(comparison_->best)) return std::nullopt;
    Flood patient = before_;
    for (int move = 0; move <= delay; ++move) patient.play(comparison_->best[move]);
    const auto is_extra = [&](int cell) {
      return board_.cells[cell] == color && patient.owns(cell) && !worse_.owns(cell);
    };
    MistakeExplanation lesson{.idea = MistakeReason::Wait,
                              .color = color,
                              .moves = static_cast<int>(delay) + 1,
                              .squares = squares(is_extra)};
    return lesson.squares.empty() ? std::nullopt : std::optional(std::move(lesson));
  }

  [[nodiscard]] std::optional<MistakeExplanation> most() const {
    return better_.owned() > worse_.owned() ? std::optional(taken(MistakeReason::Most))
                                            : std::nullopt;
  }

  /// Returns a lesson that highlights the cells which the best move absorbs.
  [[nodiscard]] MistakeExplanation taken(MistakeReason idea) const {
    const auto is_taken = [this](int cell) { return better_.owns(cell) && !before_.owns(cell); };
    return {.idea = idea, .color = better_.color(), .squares = squares(is_taken)};
  }

private:
  [[nodiscard]] std::vector<int> squares(const auto& is_wanted) const {
    std::vector<int> cells;
    for (int cell = 0; cell < board_.size(); ++cell) {
      if (is_wanted(cell)) cells.push_back(cell);
    }
    return cells;
  }

  const MoveComparison* comparison_;
  Board board_;
  Flood before_;
  Flood better_;
  Flood worse_;
  std::vector<int> better_moves_;
  std::vector<int> worse_moves_;
};

}  // namespace

MistakeExplanation explain_mistake(const Flood& flood, const MoveComparison& comparison) {
  const MistakeAnalyzer analyzer(flood, comparison);
  for (const auto find : {&MistakeAnalyzer::idle, &MistakeAnalyzer::finish, &MistakeAnalyzer::far,
                          &MistakeAnalyzer::middle, &MistakeAnalyzer::set_up,
                          &MistakeAnalyzer::wait, &MistakeAnalyzer::most}) {
    if (std::optional<MistakeExplanation> lesson = (analyzer.*find)()) return *std::move(lesson);
  }
  return analyzer.taken(MistakeReason::None);
}

}  // namespace gridbox::spill
