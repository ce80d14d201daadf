#include "spill/solving/board_solver.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "common/text_file.hpp"
#include "spill/balance/par.hpp"
#include "spill/game/tiles.hpp"
#include "spill/line.hpp"
#include "spill/words.hpp"

namespace gridbox::spill::solving {
namespace {

std::vector<NamedPaint> paints_of(std::span<const Rgb> palette) {
  const std::vector<std::string> names = name_colors(palette);
  std::vector<NamedPaint> paints;
  paints.reserve(palette.size());
  for (std::size_t color = 0; color < palette.size(); ++color) {
    paints.push_back({.name = names[color], .css = to_hex(palette[color])});
  }
  return paints;
}

/// A step is called what the file calls its colour, unless that is a code for how it looks.
std::vector<NamedPaint> paints_of(const FileBoard& read, std::span<const NamedPaint> spare) {
  std::vector<Rgb> palette;
  Random random(1);
  for (std::size_t color = 0; color < read.tokens.size(); ++color) {
    const Rgb any = Rgb::of(static_cast<std::uint32_t>(random.next()));
    const Rgb offered = color < spare.size() ? from_hex(spare[color].css).value_or(any) : any;
    palette.push_back(read.looks[color].value_or(offered));
  }
  std::vector<NamedPaint> paints = paints_of(palette);
  for (std::size_t color = 0; color < paints.size(); ++color) {
    const std::string& token = read.tokens[color];
    if (!read.looks[color] || (token.size() > 1 && is_letter(token[0]))) {
      paints[color].name = repair_utf8(first_characters(token, 24));
    }
  }
  return paints;
}

int colors_of(const Job& job) { return static_cast<int>(job.paints.size()); }

/// The solution goes only if the puzzle changes.
void ask_again(Job& job, const Question& question) {
  if (std::exchange(job.question, question) == question) return;
  job.solution.reset();
  job.step = 0;
}

Result<> change(Job& job, const SetStart& start) {
  if (start.cell < 0 || start.cell >= job.question.board.size()) return fail(words::kOffTheBoard);
  ask_again(job, {.board = job.question.board, .start = start.cell});
  return {};
}

Result<> change(Job& job, const Correct& correction) {
  if (correction.cell < 0 || correction.cell >= job.question.board.size()) {
    return fail(words::kOffTheBoard);
  }
  if (correction.color >= colors_of(job)) return fail(words::kNoSuchColor);
  Question question = job.question;
  question.board.cells[correction.cell] = correction.color;
  ask_again(job, question);
  std::erase(job.doubtful, correction.cell);
  return {};
}

Result<> change(Job& job, action::ShowSolution show) {
  if (!job.solution || show.step < 0 || show.step > job.solution->length()) {
    return fail(words::kNoSuchStep);
  }
  job.step = show.step;
  return {};
}

Result<> change(Job& job, const Answer& solved) {
  if (job.solution || solved.question != job.question) return {};
  const Board puzzle = job.question.puzzle();
  if (!solves(Flood(puzzle), solved.answer, colors_of(job))) return fail(words::kWrongAnswer);
  job.solution = solved.answer;
  return {};
}

Question question_of(Board board) {
  const int start = board.start_cell();
  board.set_start(0);
  return {.board = std::move(board), .start = start};
}

}  // namespace

Board Question::puzzle() const {
  Board puzzle = board;
  puzzle.set_start(start);
  return puzzle;
}

void limit(const Question& question, Limits& limits) {
  limits.range(0, question.board.size() - 1, question.start);
}

void limit(const Job& job, Limits& limits) {
  const Board puzzle = job.question.puzzle();
  const auto is_paint = [](const NamedPaint& paint) {
    return paint.css.size() == 7 && from_hex(paint.css);
  };
  const auto is_cell = [&puzzle](int cell) { return cell >= 0 && cell < puzzle.size(); };
  limits.require(job.paints,
                 std::ranges::max(puzzle.cells) < colors_of(job) && colors_of(job) <= kMaxColors &&
                     std::ranges::all_of(job.paints, is_paint),
                 "must have a colour such as #ff8000 for each of the board's");
  limits.require(job.doubtful, std::ranges::all_of(job.doubtful, is_cell), "must be on the board");
  limits.require(
      job.solution,
      !job.solution || solves(Flood(puzzle), *job.solution, std::min(colors_of(job), kMaxColors)),
      "must solve the board");
  limits.range(0, job.solution ? job.solution->length() : 0, job.step);
}

Result<> BoardSolver::apply(Desk& desk, const Action& action, Turn& turn) {
  return std::visit(
      [&](const auto& one) -> Result<> {
        if constexpr (requires { this->read(one, turn); }) {
          return this->read(one, turn);
        } else {
          return desk.job ? change(*desk.job, one) : fail(words::kNoBoardYet);
        }
      },
      action);
}

Result<> BoardSolver::take(const Result<picture::Reading>& reading, Turn& turn) {
  if (!reading) return fail(reading.error());
  box_ = reading->box;
  turn.starts = {Job{.question = question_of(reading->board),
                     .paints = paints_of(reading->palette),
                     .doubtful = reading->doubtful}};
  return {};
}

Result<> BoardSolver::read(const ReadPicture& shot, Turn& turn) {
  Result<picture::Picture> picture =
      picture::Picture::from_rgba(shot.width, shot.height, shot.data);
  if (!picture) return fail(picture.error());
  box_.reset();
  return take(picture::read_board(picture_.emplace(*std::move(picture))), turn);
}

Result<> BoardSolver::read(const ReadWithin& within, Turn& turn) {
  if (!picture_) return fail(words::kNoPicture);
  std::optional<std::pair<int, int>> size;
  if (within.columns && within.rows) size = {*within.columns, *within.rows};
  return take(picture::read_board(*picture_, within.box, size), turn);
}

Result<> BoardSolver::read(const ReadText& text, Turn& turn) {
  Result<BoardFile> file = read_boards(text.data, text.format);
  if (!file) return fail(with_line(file.error()));
  const FileBoard& first = file->boards.front();
  if (file->boards.size() > 1) file->notes = {words::first_of(file->boards.size())};
  for (std::string& note : file->notes) note = repair_utf8(note);
  box_.reset();
  turn.starts = {Job{.question = question_of(first.board),
                     .paints = paints_of(first, text.paints),
                     .notes = file->notes}};
  return {};
}

DeskView BoardSolver::view(const Desk& desk, Day /*today*/) const {
  if (!desk.job) return {};
  const auto& [question, paints, doubtful, notes, solution, step] = *desk.job;
  const Board puzzle = question.puzzle();
  JobView job{.width = puzzle.width,
              .height = puzzle.height,
              .paints = paints,
              .doubtful = doubtful,
              .notes = notes,
              .step = step};
  Flood flood(puzzle);
  if (solution) {
    job.moves.emplace(solution->moves.begin(), solution->moves.end());
    job.is_proven = solution->optimal();
    for (int move = 0; move < step; ++move) flood.play(solution->moves[move]);
  }
  return {.job = std::move(job),
          .box = box_,
          .question = solution ? std::nullopt : std::optional(question),
          .data = bytes_of(tiles_of(flood))};
}

Solution BoardSolver::answer(const Desk& /*desk*/, const Consult& consult) {
  return find_par(consult.question.puzzle());
}

bool BoardSolver::has_progress(const Desk& desk) {
  return desk.job && desk.job->solution && desk.job->step > 0 &&
         desk.job->step < desk.job->solution->length();
}

std::string BoardSolver::summary(const Desk& desk) {
  return desk.job ? words::solving(desk.job->question.board, desk.job->step) : words::kNoBoardYet;
}

Result<> BoardSolver::open_link(Desk& /*desk*/, std::string_view /*query*/, Turn& /*turn*/) {
  return fail(words::kNoLinks);
}

}  // namespace gridbox::spill::solving
