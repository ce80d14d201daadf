#pragma once

#include <optional>
#include <variant>

#include "host/game.hpp"
#include "spill/app/actions.hpp"
#include "spill/app/board_editor.hpp"
#include "spill/screenshot/recognize.hpp"

namespace gridbox::spill::screenshot {
BOOST_DESCRIBE_STRUCT(PixelRect, (), (left, top, width, height))
}

/// The "Solve a screenshot" screen, which reads a board from an image or from text and solves it.
namespace gridbox::spill::solver_screen {

/// A board to solve, and the cell from which its flood starts.
struct SolverInput {
  Board board;
  int start = 0;  ///< The start cell's index.

  [[nodiscard]] Board puzzle() const;

  bool operator==(const SolverInput&) const = default;
};
BOOST_DESCRIBE_STRUCT(SolverInput, (), (board, start))
void validate(const SolverInput& question, Validator& validator);

/// A board that was read, its solution, and how far the player has followed the solution.
struct BoardWithSolution {
  SolverInput question;
  /// The board's colours as they appear in the screenshot or file.
  std::vector<NamedPaint> paints;
  std::vector<int> doubtful = {};
  std::vector<std::string> notes = {};
  std::optional<Solution> solution = std::nullopt;
  int step = 0;  ///< How many moves of the solution the player has stepped through.

  bool operator==(const BoardWithSolution&) const = default;
};
BOOST_DESCRIBE_STRUCT(BoardWithSolution, (), (question, paints, doubtful, notes, solution, step))
void validate(const BoardWithSolution& job, Validator& validator);

/// The solver screen's saved state.
struct SolverScreenSave {
  std::optional<BoardWithSolution> job;

  bool operator==(const SolverScreenSave&) const = default;
};
BOOST_DESCRIBE_STRUCT(SolverScreenSave, (), (job))

/// Reads a board from RGBA pixels. The image stays in memory even if no board is found, so that
/// `ReadImageRegion` can use it. It is never saved.
struct ReadImage {
  int width = 0;
  int height = 0;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ReadImage, (), (width, height))

/// Reads the last image again, within the rectangle that the player has marked.
struct ReadImageRegion {
  screenshot::PixelRect box;
  std::optional<int> columns = std::nullopt;
  std::optional<int> rows = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(ReadImageRegion, (), (box, columns, rows))

/// Reads the first board of a text file. Colours that the file does not describe use `paints`.
struct ReadText {
  std::optional<BoardFormat> format = std::nullopt;
  std::vector<NamedPaint> paints;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ReadText, (), (format, paints))

/// Moves the flood's start to another cell.
struct SetStart {
  int cell = 0;
};
BOOST_DESCRIBE_STRUCT(SetStart, (), (cell))

/// Sets the colour of a cell that was misread, and removes it from the doubtful cells.
struct CorrectCell : SetStart {
  Color color = 0;
};
BOOST_DESCRIBE_STRUCT(CorrectCell, (SetStart), (color))

/// Asks for a board's shortest solution, which may take seconds.
struct ComputeAnswer {
  SolverInput question;
};
BOOST_DESCRIBE_STRUCT(ComputeAnswer, (), (question))

/// Delivers the solver's solution for a board.
struct Answer : ComputeAnswer {
  Solution answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (ComputeAnswer), (answer))

/// A job, with its board's size and its solution in the forms that the page uses.
struct BoardWithSolutionView : BoardWithSolution {
  int width = 0;
  int height = 0;
  std::optional<std::vector<int>> moves = std::nullopt;
  bool is_proven = false;  ///< Whether the solution is proven to be the shortest.
};
BOOST_DESCRIBE_STRUCT(BoardWithSolutionView, (BoardWithSolution), (width, height, moves, is_proven))

/// Everything that the solver screen displays.
struct SolverView {
  std::optional<BoardWithSolutionView> job = std::nullopt;
  /// Where the board was found in the image.
  std::optional<screenshot::PixelRect> box = std::nullopt;
  std::optional<SolverInput> question = std::nullopt;
  std::int64_t most_pixels = screenshot::kMaxPixels;
  std::array<int, 2> side_range = {1, kMaxSide};
  std::string data = {};  ///< The board on screen, as packed `CellDisplay` values.
};
BOOST_DESCRIBE_STRUCT(SolverView, (), (job, box, question, most_pixels, side_range))

/// The solver screen, in the form that `Host` runs.
class BoardSolver : public host::GameBase<SolverScreenSave> {
public:
  static constexpr std::array kRecords{
      host::Record{.name = "spill-solver", .title = "Color Spill, solver"}};
  static constexpr std::size_t kUndoDepth = 0;

  using Action = std::variant<ReadImage, ReadImageRegion, ReadText, SetStart, CorrectCell,
                              action::ShowSolution, Answer>;
  using Queries = mp11::mp_list<ComputeAnswer>;

  Result<> apply(SolverScreenSave& state, const Action& action, ActionEffects& effects);
  [[nodiscard]] SolverView view(const SolverScreenSave& state, Day today) const;
  static Solution answer(const SolverScreenSave& state, const ComputeAnswer& compute);

  /// Only a partly followed solution is worth setting aside. Any other board can simply be read
  /// again.
  static bool has_progress(const SolverScreenSave& state);
  static std::string summary(const SolverScreenSave& state);

  static std::optional<std::string> link(const SolverScreenSave& /*state*/) { return std::nullopt; }
  static Result<> open_link(SolverScreenSave& state, std::string_view query,
                            ActionEffects& effects);

private:
  Result<> start_job(const Result<screenshot::RecognizedBoard>& reading, ActionEffects& effects);
  Result<> read(const ReadImage& request, ActionEffects& effects);
  Result<> read(const ReadImageRegion& within, ActionEffects& effects);
  Result<> read(const ReadText& text, ActionEffects& effects);

  std::optional<screenshot::Image> picture_;
  std::optional<screenshot::PixelRect> box_;
};

}  // namespace gridbox::spill::solver_screen
