#include "spill/app/board_solver.hpp"

#include <algorithm>

#include "common/random.hpp"
#include "common/text.hpp"
#include "spill/app/tiles.hpp"
#include "spill/balance/par.hpp"
#include "spill/game/words.hpp"
#include "spill/rules/solution.hpp"

namespace gridbox::spill::solver_screen {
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

/// Returns the paints for a board from a file. Each is named by the file's own token, unless that
/// is a hex code, an initial or an emoji, in which case it gets an everyday colour name.
std::vector<NamedPaint> paints_of(const ParsedBoard& read, std::span<const NamedPaint> spare) {
  std::vector<Rgb> palette;
  Random random(1);
  for (std::size_t color = 0; color < read.tokens.size(); ++color) {
    const Rgb any = Rgb::of(static_cast<std::uint32_t>(random.next()));
    const Rgb offered = color < spare.size() ? from_hex(spare[color].css).value_or(any) : any;
    palette.push_back(read.rgb_values[color].value_or(offered));
  }
  std::vector<NamedPaint> paints = paints_of(palette);
  for (std::size_t color = 0; color < paints.size(); ++color) {
    const std::string& token = read.tokens[color];
    if (!read.rgb_values[color] || (token.size() > 1 && is_letter(token[0]))) {
      paints[color].name = first_characters(token, 24);
    }
  }
  return paints;
}

int colors_of(const BoardWithSolution& job) { return static_cast<int>(job.paints.size()); }

/// Replaces the board to solve, and discards the solution if the new board is different.
void replace_board(BoardWithSolution& job, const SolverInput& question) {
  if (std::exchange(job.question, question) == question) return;
  job.solution.reset();
  job.step = 0;
}

Result<> change(BoardWithSolution& job, const SetStart& start) {
  if (!job.question.board.has_cell(start.cell)) return fail(words::kOffTheBoard);
  replace_board(job, {.board = job.question.board, .start = start.cell});
  return {};
}

Result<> change(BoardWithSolution& job, const CorrectCell& correction) {
  if (!job.question.board.has_cell(correction.cell)) return fail(words::kOffTheBoard);
  if (correction.color >= colors_of(job)) return fail(words::kNoSuchColor);
  SolverInput question = job.question;
  question.board.cells[correction.cell] = correction.color;
  replace_board(job, question);
  std::erase(job.doubtful, correction.cell);
  return {};
}

Result<> change(BoardWithSolution& job, action::ShowSolution show) {
  if (!job.solution || show.step < 0 || show.step > job.solution->length()) {
    return fail(words::kNoSuchStep);
  }
  job.step = show.step;
  return {};
}

Result<> change(BoardWithSolution& job, const Answer& solved) {
  if (job.solution || solved.question != job.question) return {};
  const Board puzzle = job.question.puzzle();
  if (!solves(Flood(puzzle), solved.answer, colors_of(job))) return fail(words::kWrongAnswer);
  job.solution = solved.answer;
  return {};
}

SolverInput question_of(Board board) {
  const int start = board.start_cell();
  board.set_start(0);
  return {.board = std::move(board), .start = start};
}

}  // namespace

Board SolverInput::puzzle() const {
  Board puzzle = board;
  puzzle.set_start(start);
  return puzzle;
}

void validate(const SolverInput& question, Validator& validator) {
  validator.range(0, question.board.size() - 1, question.start);
}

void validate(const BoardWithSolution& job, Validator& validator) {
  const Board puzzle = job.question.puzzle();
  const auto is_paint = [](const NamedPaint& paint) {
    return paint.css.size() == 7 && from_hex(paint.css);
  };
  const auto is_cell = [&puzzle](int cell) { return puzzle.has_cell(cell); };
  validator.require(job.paints,
                    std::ranges::max(puzzle.cells) < colors_of(job) &&
                        colors_of(job) <= kMaxColors && std::ranges::all_of(job.paints, is_paint),
                    "must have a colour such as #ff8000 for each of the board's");
  validator.require(job.doubtful, std::ranges::all_of(job.doubtful, is_cell),
                    "must be on the board");
  validator.require(
      job.solution,
      !job.solution || solves(Flood(puzzle), *job.solution, std::min(colors_of(job), kMaxColors)),
      "must solve the board");
  validator.range(0, job.solution ? job.solution->length() : 0, job.step);
}

Result<> BoardSolver::apply(SolverScreenSave& state, const Action& action, ActionEffects& effects) {
  return std::visit(
      [&](const auto& one) -> Result<> {
        if constexpr (requires { this->read(one, effects); }) {
          return this->read(one, effects);
        } else {
          return state.job ? change(*state.job, one) : fail(words::kNoBoardYet);
        }
      },
      action);
}

Result<> BoardSolver::start_job(const Result<screenshot::RecognizedBoard>& reading,
                                ActionEffects& effects) {
  if (!reading) return fail(reading.error());
  box_ = reading->box;
  effects.starts = {BoardWithSolution{.question = question_of(reading->board),
                                      .paints = paints_of(reading->palette),
                                      .doubtful = reading->doubtful}};
  return {};
}

Result<> BoardSolver::read(const ReadImage& request, ActionEffects& effects) {
  Result<screenshot::Image> picture =
      screenshot::Image::from_rgba(request.width, request.height, request.data);
  if (!picture) return fail(picture.error());
  box_.reset();
  return start_job(screenshot::read_board(picture_.emplace(*std::move(picture))), effects);
}

Result<> BoardSolver::read(const ReadImageRegion& within, ActionEffects& effects) {
  if (!picture_) return fail(words::kNoPicture);
  std::optional<std::pair<int, int>> size;
  if (within.columns && within.rows) size = {*within.columns, *within.rows};
  return start_job(screenshot::read_board(*picture_, within.box, size), effects);
}

Result<> BoardSolver::read(const ReadText& text, ActionEffects& effects) {
  Result<BoardFile> file = read_boards(text.data, text.format);
  if (!file) return fail(with_line(file.error()));
  const ParsedBoard& first = file->boards.front();
  if (file->boards.size() > 1) file->notes = {words::first_of(file->boards.size())};
  box_.reset();
  effects.starts = {BoardWithSolution{.question = question_of(first.board),
                                      .paints = paints_of(first, text.paints),
                                      .notes = file->notes}};
  return {};
}

SolverView BoardSolver::view(const SolverScreenSave& state, Day /*today*/) const {
  if (!state.job) return {};
  const auto& [question, paints, doubtful, notes, solution, step] = *state.job;
  const Board puzzle = question.puzzle();
  BoardWithSolutionView job{*state.job, puzzle.width, puzzle.height};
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

Solution BoardSolver::answer(const SolverScreenSave& /*state*/, const ComputeAnswer& compute) {
  return find_par(compute.question.puzzle());
}

bool BoardSolver::has_progress(const SolverScreenSave& state) {
  return state.job && state.job->solution && state.job->step > 0 &&
         state.job->step < state.job->solution->length();
}

std::string BoardSolver::summary(const SolverScreenSave& state) {
  return state.job ? words::solving(state.job->question.board, state.job->step)
                   : words::kNoBoardYet;
}

Result<> BoardSolver::open_link(SolverScreenSave& /*state*/, std::string_view /*query*/,
                                ActionEffects& /*effects*/) {
  return fail(words::kNoLinks);
}

}  // namespace gridbox::spill::solver_screen
