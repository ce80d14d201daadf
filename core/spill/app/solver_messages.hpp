#pragma once

// The solver screen's actions and queries.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spill/app/solver_draft.hpp"

namespace gridbox::spill::solver_screen {

/// Reads a board from RGBA pixels. The picture stays in memory even if no board is found, so that
/// the player can mark its corners. It is never saved.
struct ReadImage {
  int width = 0;
  int height = 0;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ReadImage, (), (width, height))

/// Reads the last picture again, within the outline that the player has marked.
struct ReadOutline {
  screenshot::BoardOutline outline;
  bool is_size_chosen = false;  ///< Whether the player set the size, and not only the corners.
};
BOOST_DESCRIBE_STRUCT(ReadOutline, (), (outline, is_size_chosen))

/// Reads the first board of a text file. Colours that the file does not describe use `paints`.
struct ReadText {
  std::optional<BoardFormat> format = std::nullopt;
  std::vector<NamedPaint> paints;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ReadText, (), (format, paints))

/// Answers the first doubt. `answer_doubt` says what yes means for each kind.
struct AnswerDoubt {
  bool is_yes = false;
};
BOOST_DESCRIBE_STRUCT(AnswerDoubt, (), (is_yes))

/// Says how many colours the board in the picture has.
struct CountColors {
  int colors = 0;
};
BOOST_DESCRIBE_STRUCT(CountColors, (), (colors))
inline void validate(const CountColors& count, Validator& validator) {
  validator.range(2, kMaxColors, count.colors);
}

/// Moves the flood's start to another cell.
struct SetStart {
  int cell = 0;
};
BOOST_DESCRIBE_STRUCT(SetStart, (), (cell))

/// Sets or confirms the colour of a cell, which settles any doubt about it.
struct CorrectCell : SetStart {
  Color color = 0;
};
BOOST_DESCRIBE_STRUCT(CorrectCell, (SetStart), (color))

/// Gives a cell a colour that the board does not have yet.
struct AddColor {
  int cell = 0;
  std::string css;
};
BOOST_DESCRIBE_STRUCT(AddColor, (), (cell, css))

/// Gives all the cells of one colour another.
struct MergeColors {
  Color from = 0;
  Color into = 0;
};
BOOST_DESCRIBE_STRUCT(MergeColors, (), (from, into))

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

/// Asks for the lines between an outline's squares.
struct GetGridLines {
  screenshot::BoardOutline outline;
};
BOOST_DESCRIBE_STRUCT(GetGridLines, (), (outline))

/// Asks for the outline with the size that the reader finds within its corners, if it is sure.
struct GuessSize : GetGridLines {};
BOOST_DESCRIBE_STRUCT(GuessSize, (GetGridLines), ())

/// Asks where a cell is in the picture.
struct GetHighlight {
  int cell = 0;
};
BOOST_DESCRIBE_STRUCT(GetHighlight, (), (cell))

/// Asks for some colours that `AddColor` could give a cell.
struct GetNewColors : GetHighlight {};
BOOST_DESCRIBE_STRUCT(GetNewColors, (GetHighlight), ())

}  // namespace gridbox::spill::solver_screen
