#pragma once

#include <optional>
#include <variant>

#include "host/game.hpp"
#include "spill/app/actions.hpp"
#include "spill/app/solver_doubts.hpp"
#include "spill/app/solver_messages.hpp"
#include "spill/app/solver_view.hpp"
#include "spill/screenshot/image.hpp"

/// The "Solve a screenshot" screen. It reads a board from a picture or from text, has the player
/// settle whatever is in doubt, and only then solves it.
namespace gridbox::spill::solver_screen {

/// The solver screen, in the form that `Host` runs. Its events are notes for the player.
class BoardSolver : public host::GameBase<SolverScreenSave, SolverScreenSave, Phrase> {
public:
  static constexpr std::array kRecords{
      host::Record{.name = "spill-solver", .migrations = migrations::kSolver}};

  using Action =
      std::variant<ReadImage, ReadOutline, ReadText, AnswerDoubt, CountColors, SetStart,
                   CorrectCell, AddColor, MergeColors, host::Undo, action::ShowSolution, Answer>;
  using Queries = mp11::mp_list<ComputeAnswer, GetGridLines, GuessSize, GetHighlight, GetNewColors>;

  Result<> apply(SolverScreenSave& state, const Action& action, ActionEffects& effects);
  [[nodiscard]] SolverView view(const SolverScreenSave& state, Day today) const;
  static const DraftHistory& history(const SolverScreenSave& state);

  static Solution answer(const SolverScreenSave& state, const ComputeAnswer& compute);
  static std::vector<Polyline> answer(const SolverScreenSave& state, const GetGridLines& query);
  static Highlight answer(const SolverScreenSave& state, const GetHighlight& query);
  [[nodiscard]] std::optional<screenshot::BoardOutline> answer(const SolverScreenSave& state,
                                                               const GuessSize& query) const;
  [[nodiscard]] std::vector<NamedPaint> answer(const SolverScreenSave& state,
                                               const GetNewColors& query) const;

  /// An unfinished board is worth setting aside if the player has corrected it or begun its
  /// solution. Any other can simply be read again.
  static bool has_progress(const SolverScreenSave& state);
  static Phrase summary(const SolverScreenSave& state);

  static std::optional<std::string> link(const SolverScreenSave& /*state*/) { return std::nullopt; }
  static Result<> open_link(SolverScreenSave& state, std::string_view query,
                            ActionEffects& effects);

private:
  Result<> read(SolverScreenSave& state, const ReadImage& request, ActionEffects& effects);
  Result<> read(SolverScreenSave& state, const ReadOutline& request, ActionEffects& effects);
  static Result<> read(SolverScreenSave& state, const ReadText& text, ActionEffects& effects);

  Result<> start_job(const Result<screenshot::Reading>& reading, ActionEffects& effects) const;

  /// Whether the picture in memory is the one that a board was read from.
  [[nodiscard]] bool has_picture_of(const BoardWithSolution& job) const;
  /// Returns a reader of the picture in memory, which is empty if there is none.
  [[nodiscard]] PictureReader picture_reader() const;

  std::optional<screenshot::Image> picture_;
  std::uint32_t fingerprint_ = 0;
};

}  // namespace gridbox::spill::solver_screen
