#pragma once

#include <optional>
#include <variant>

#include "host/game.hpp"
#include "spill/editor/editor.hpp"
#include "spill/picture/reader.hpp"

namespace gridbox::spill::picture {
BOOST_DESCRIBE_STRUCT(Box, (), (left, top, width, height))
}

/// The screen that solves a board from another app, read from a screenshot or from text.
namespace gridbox::spill::solving {

struct Question {
  Board board;
  int start = 0;  ///< Any cell.

  [[nodiscard]] Board puzzle() const;

  bool operator==(const Question&) const = default;
};
BOOST_DESCRIBE_STRUCT(Question, (), (board, start))
void limit(const Question& question, Limits& limits);

struct Job {
  Question question;
  std::vector<NamedPaint> paints;  ///< As the other app shows them.
  std::vector<int> doubtful = {};
  std::vector<std::string> notes = {};
  std::optional<Solution> solution = std::nullopt;
  int step = 0;  ///< How many of its moves have been played.

  bool operator==(const Job&) const = default;
};
BOOST_DESCRIBE_STRUCT(Job, (), (question, paints, doubtful, notes, solution, step))
void limit(const Job& job, Limits& limits);

struct Desk {
  std::optional<Job> job;

  bool operator==(const Desk&) const = default;
};
BOOST_DESCRIBE_STRUCT(Desk, (), (job))

/// Four bytes a pixel. The picture is kept, but never saved, also if it shows no board.
struct ReadPicture {
  int width = 0;
  int height = 0;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ReadPicture, (), (width, height))

/// Reads the last picture again, where the player says that its board is.
struct ReadWithin {
  picture::Box box;
  std::optional<int> columns = std::nullopt;
  std::optional<int> rows = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(ReadWithin, (), (box, columns, rows))

/// The first board of a file. Colours that it says nothing of get these paints.
struct ReadText {
  std::optional<Format> format = std::nullopt;
  std::vector<NamedPaint> paints;
  std::string_view data;
};
BOOST_DESCRIBE_STRUCT(ReadText, (), (format, paints))

struct SetStart {
  int cell = 0;
};
BOOST_DESCRIBE_STRUCT(SetStart, (), (cell))

/// Also ends any doubt about the square.
struct Correct : SetStart {
  Color color = 0;
};
BOOST_DESCRIBE_STRUCT(Correct, (SetStart), (color))

struct Consult {
  Question question;
};
BOOST_DESCRIBE_STRUCT(Consult, (), (question))

struct Answer : Consult {
  Solution answer;
};
BOOST_DESCRIBE_STRUCT(Answer, (Consult), (answer))

struct JobView {
  int width = 0;
  int height = 0;
  std::vector<NamedPaint> paints;
  std::vector<int> doubtful;
  std::vector<std::string> notes;
  std::optional<std::vector<int>> moves = std::nullopt;
  bool is_proven = false;
  int step = 0;
};
BOOST_DESCRIBE_STRUCT(JobView, (), (width, height, paints, doubtful, notes, moves, is_proven, step))

struct DeskView {
  std::optional<JobView> job = std::nullopt;
  std::optional<picture::Box> box =
      std::nullopt;  ///< Where the board was last read in the picture.
  std::optional<Question> question = std::nullopt;
  std::int64_t most_pixels = picture::kMaxPixels;
  std::array<int, 2> side_range = {1, kMaxSide};
  std::string data = {};  ///< The tiles.
};
BOOST_DESCRIBE_STRUCT(DeskView, (), (job, box, question, most_pixels, side_range))

class BoardSolver : public host::Defaults<Desk> {
public:
  static constexpr std::array kRecords{
      host::Record{.name = "spill-solver", .version = 1, .title = "Color Spill, solver"}};
  static constexpr std::size_t kUndoDepth = 0;

  using Action = std::variant<ReadPicture, ReadWithin, ReadText, SetStart, Correct,
                              action::ShowSolution, Answer>;
  using Queries = mp11::mp_list<Consult>;

  Result<> apply(Desk& desk, const Action& action, Turn& turn);
  [[nodiscard]] DeskView view(const Desk& desk, Day today) const;
  static Solution answer(const Desk& desk, const Consult& consult);

  /// Only a solution that is being followed is worth setting aside. All else can be read again.
  static bool has_progress(const Desk& desk);
  static std::string summary(const Desk& desk);

  static std::optional<std::string> link(const Desk& /*desk*/) { return std::nullopt; }
  static Result<> open_link(Desk& desk, std::string_view query, Turn& turn);

private:
  Result<> take(const Result<picture::Reading>& reading, Turn& turn);
  Result<> read(const ReadPicture& shot, Turn& turn);
  Result<> read(const ReadWithin& within, Turn& turn);
  Result<> read(const ReadText& text, Turn& turn);

  std::optional<picture::Picture> picture_;
  std::optional<picture::Box> box_;
};

}  // namespace gridbox::spill::solving
