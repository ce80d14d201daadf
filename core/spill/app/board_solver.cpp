#include "spill/app/board_solver.hpp"

#include <algorithm>

#include "common/hash.hpp"
#include "spill/app/solver_paints.hpp"
#include "spill/app/solver_rereading.hpp"
#include "spill/balance/par.hpp"
#include "spill/rules/solution.hpp"
#include "spill/screenshot/recognize.hpp"

namespace gridbox::spill::solver_screen {
namespace {

/// Hashes every seventh pixel, which is quick and still takes in each square of a board.
std::uint32_t fingerprint_of(const screenshot::Image& picture) {
  std::vector<int> samples{picture.width};
  for (std::size_t i = 0; i < picture.pixels.size(); i += 7) {
    const auto [red, green, blue] = picture.pixels[i];
    samples.push_back((((red * 256) + green) * 256) + blue);
  }
  return hash_range(samples);
}

/// Returns the colour of a cell in the picture, away from any mark in its middle.
std::optional<Rgb> color_seen(const screenshot::Image& picture,
                              const screenshot::BoardOutline& outline, int cell) {
  const int row = cell / outline.size.columns;
  const int column = cell % outline.size.columns;
  const auto [x, y] = outline.to_pixels()({.x = column + 0.3, .y = row + 0.7});
  const bool is_inside = x >= 0 && x < picture.width && y >= 0 && y < picture.height;
  if (!is_inside) return std::nullopt;
  return picture.at(static_cast<int>(x), static_cast<int>(y));
}

Result<Revision> corrected(BoardDraft draft, const SetStart& start, const PictureReader& /*read*/) {
  if (!draft.question.board.has_cell(start.cell)) return fail(phrase("boards.refusal.offBoard"));
  draft.question.start = start.cell;
  return Revision{.draft = std::move(draft)};
}

Result<Revision> corrected(BoardDraft draft, const CorrectCell& correction,
                           const PictureReader& /*read*/) {
  if (!draft.question.board.has_cell(correction.cell)) {
    return fail(phrase("boards.refusal.offBoard"));
  }
  if (correction.color >= draft.colors()) return fail(phrase("boards.refusal.noSuchColor"));
  settle_cell(draft, correction.cell, correction.color);
  drop_unused_colors(draft);
  return Revision{.draft = std::move(draft)};
}

Result<Revision> corrected(BoardDraft draft, const AddColor& addition, const PictureReader& read) {
  const std::optional<Rgb> rgb = from_hex(addition.css);
  if (!rgb) return fail(phrase("boards.refusal.noSuchColor"));
  const Result<Color> color = add_color(draft, *rgb);
  if (!color) return fail(color.error());
  return corrected(std::move(draft), CorrectCell{{addition.cell}, *color}, read);
}

Result<Revision> corrected(BoardDraft draft, MergeColors merge, const PictureReader& /*read*/) {
  if (std::max(merge.from, merge.into) >= draft.colors()) {
    return fail(phrase("boards.refusal.noSuchColor"));
  }
  merge_colors(draft, merge.from, merge.into);
  drop_unused_colors(draft);
  return Revision{.draft = std::move(draft)};
}

Result<Revision> corrected(BoardDraft draft, AnswerDoubt answer, const PictureReader& read) {
  return answer_doubt(std::move(draft), answer.is_yes, read);
}

Result<Revision> corrected(BoardDraft draft, CountColors count, const PictureReader& read) {
  return count_colors(std::move(draft), count.colors, read);
}

Result<> accept(BoardWithSolution& job, Result<Revision> revision,
                BoardSolver::ActionEffects& effects) {
  if (!revision) return fail(revision.error());
  if (revision->has_lost_corrections) {
    effects.events.push_back(phrase("solver.note.lostFixes"));
  }
  job.correct(std::move(revision->draft));
  return {};
}

Result<> change(BoardWithSolution& job, host::Undo /*undo*/) { return job.undo(); }

Result<> change(BoardWithSolution& job, action::ShowSolution show) {
  if (!job.is_settled()) return fail(phrase("solver.refusal.stillUnsure"));
  if (!job.solution || show.step < 0 || show.step > job.solution->length()) {
    return fail(phrase("solver.refusal.noSuchStep"));
  }
  job.step = show.step;
  return {};
}

Result<> change(BoardWithSolution& job, const Answer& solved) {
  if (!job.is_settled()) return fail(phrase("solver.refusal.stillUnsure"));
  if (job.solution || solved.question != job.draft.question) return {};
  const Board puzzle = job.draft.question.puzzle();
  if (!solves(Flood(puzzle), solved.answer, job.draft.colors())) {
    return fail(phrase("solver.refusal.wrongSolution"));
  }
  job.solution = solved.answer;
  return {};
}

}  // namespace

Result<> BoardSolver::apply(SolverScreenSave& state, const Action& action, ActionEffects& effects) {
  return std::visit(
      [&](const auto& one) -> Result<> {
        if constexpr (requires { this->read(state, one, effects); }) {
          return this->read(state, one, effects);
        } else if (!state.job) {
          return fail(phrase("solver.refusal.noBoard"));
        } else if constexpr (requires { change(*state.job, one); }) {
          return change(*state.job, one);
        } else {
          const PictureReader reader = has_picture_of(*state.job) ? picture_reader() : nullptr;
          return accept(*state.job, corrected(state.job->draft, one, reader), effects);
        }
      },
      action);
}

bool BoardSolver::has_picture_of(const BoardWithSolution& job) const {
  return picture_ && job.draft.source && job.draft.source->fingerprint == fingerprint_;
}

PictureReader BoardSolver::picture_reader() const {
  if (!picture_) return nullptr;
  return [&picture = *picture_](const screenshot::ReadingOptions& options) {
    return screenshot::read_picture(picture, options);
  };
}

Result<> BoardSolver::start_job(const Result<screenshot::Reading>& reading,
                                ActionEffects& effects) const {
  if (!reading) return fail(reading.error());
  effects.starts = {BoardWithSolution{.draft = draft_of(*reading, fingerprint_)}};
  return {};
}

Result<> BoardSolver::read(SolverScreenSave& state, const ReadImage& request,
                           ActionEffects& effects) {
  Result<screenshot::Image> picture =
      screenshot::Image::from_rgba(request.width, request.height, request.data);
  if (!picture) return fail(picture.error());
  fingerprint_ = fingerprint_of(picture_.emplace(*std::move(picture)));
  // The same picture again, as after a reload, continues the work on it.
  if (state.job && has_picture_of(*state.job) && !state.job->is_finished()) return {};
  return start_job(picture_reader()({}), effects);
}

Result<> BoardSolver::read(SolverScreenSave& state, const ReadOutline& request,
                           ActionEffects& effects) {
  if (!picture_) return fail(phrase("solver.refusal.noPicture"));
  const auto read_marked = [&](std::optional<int> colors) {
    return read_within(request.outline, request.is_size_chosen, colors, picture_reader());
  };
  if (!state.job || !state.job->draft.source || !has_picture_of(*state.job)) {
    return start_job(read_marked(std::nullopt), effects);
  }
  const BoardDraft& draft = state.job->draft;
  return accept(*state.job, revise(draft, read_marked(draft.source->colors)), effects);
}

Result<> BoardSolver::read(SolverScreenSave& /*state*/, const ReadText& text,
                           ActionEffects& effects) {
  Result<BoardFile> file = read_boards(text.data, text.format);
  if (!file) return fail(with_line(file.error()));
  const ParsedBoard& first = file->boards.front();
  effects.events = file->notes;
  if (file->boards.size() > 1) {
    effects.events = {phrase("solver.note.firstBoard", {{"boards", file->boards.size()}})};
  }
  effects.starts = {BoardWithSolution{.draft = {.question = SolverInput::of(first.board),
                                                .paints = paints_of(first, text.paints)}}};
  return {};
}

SolverView BoardSolver::view(const SolverScreenSave& state, Day /*today*/) const {
  return state.job ? view_of(*state.job, has_picture_of(*state.job)) : SolverView{};
}

const DraftHistory& BoardSolver::history(const SolverScreenSave& state) {
  static const DraftHistory kEmpty;
  return state.job ? state.job->history : kEmpty;
}

Solution BoardSolver::answer(const SolverScreenSave& /*state*/, const ComputeAnswer& compute) {
  return find_par(compute.question.puzzle());
}

std::vector<Polyline> BoardSolver::answer(const SolverScreenSave& /*state*/,
                                          const GetGridLines& query) {
  return grid_lines(query.outline);
}

Highlight BoardSolver::answer(const SolverScreenSave& state, const GetHighlight& query) {
  if (!state.job || !state.job->draft.source) return {};
  return highlight_cells({query.cell}, state.job->draft.source->outline);
}

std::optional<screenshot::BoardOutline> BoardSolver::answer(const SolverScreenSave& /*state*/,
                                                            const GuessSize& query) const {
  const screenshot::Corners& corners = query.outline.corners;
  if (!picture_) return std::nullopt;
  const std::optional<screenshot::BoardSize> size = size_within(corners, picture_reader());
  if (!size) return std::nullopt;
  return screenshot::BoardOutline{.corners = corners, .size = *size};
}

std::vector<NamedPaint> BoardSolver::answer(const SolverScreenSave& state,
                                            const GetNewColors& query) const {
  if (!state.job) return {};
  const BoardDraft& draft = state.job->draft;
  if (!picture_ || !draft.source || !has_picture_of(*state.job)) {
    return paints_to_add(draft.paints, std::nullopt);
  }
  return paints_to_add(draft.paints, color_seen(*picture_, draft.source->outline, query.cell));
}

bool BoardSolver::has_progress(const SolverScreenSave& state) {
  return state.job && !state.job->is_finished() &&
         (state.job->step > 0 || !state.job->history.done.empty());
}

Phrase BoardSolver::summary(const SolverScreenSave& state) {
  if (!state.job) return phrase("solver.summary.none");
  const Board& board = state.job->draft.question.board;
  if (state.job->step == 0 && !state.job->history.done.empty()) {
    return phrase("solver.summary.fixed", {{"width", board.width}, {"height", board.height}});
  }
  return phrase("solver.summary.solving",
                {{"width", board.width}, {"height", board.height}, {"step", state.job->step + 1}});
}

Result<> BoardSolver::open_link(SolverScreenSave& /*state*/, std::string_view /*query*/,
                                ActionEffects& /*effects*/) {
  return fail(phrase("solver.refusal.noLinks"));
}

}  // namespace gridbox::spill::solver_screen
