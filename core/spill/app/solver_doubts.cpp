#include "spill/app/solver_doubts.hpp"

#include <algorithm>

#include "spill/app/solver_rereading.hpp"

namespace gridbox::spill::solver_screen {
namespace {

using screenshot::BoardOutline;
using screenshot::Doubt;
using screenshot::DoubtKind;
using screenshot::Reading;
using screenshot::Side;

bool is_allowed(screenshot::BoardSize size) {
  const auto [shorter, longer] = std::minmax(size.columns, size.rows);
  return shorter >= 1 && longer <= kMaxSide;
}

/// Reads the picture again in an outline. Corners rule out the reader's doubts about the outline,
/// so those that the player has not answered yet are put back.
Result<Revision> read_again(const BoardDraft& draft, const BoardOutline& outline,
                            const PictureReader& read) {
  if (!read || !draft.source) return fail(phrase("solver.refusal.noPicture"));
  if (!is_allowed(outline.size)) {
    return fail(phrase("solver.refusal.size", {{"most", kMaxSide}}));
  }
  Result<Revision> revision = revise(
      draft,
      read({.corners = outline.corners, .size = outline.size, .colors = draft.source->colors}));
  if (!revision) return revision;
  std::vector<Doubt> open = draft.doubts;
  std::erase_if(open, [](const Doubt& doubt) { return doubt.kind > DoubtKind::MissingLine; });
  std::vector<Doubt>& doubts = revision->draft.doubts;
  doubts.insert(doubts.begin(), open.begin(), open.end());
  return revision;
}

/// Adds a row or column, or removes one if `lines` is -1.
Result<Revision> move_side(BoardDraft draft, Side side, int lines, const PictureReader& read) {
  if (!draft.source) return fail(phrase("solver.refusal.noPicture"));
  const BoardOutline outline = draft.source->outline.grown(side, lines);
  std::erase_if(draft.doubts, [side](const Doubt& doubt) { return doubt.side == side; });
  // Whatever hid one line from the reader may have hidden the next one too.
  if (lines > 0 && is_allowed(outline.grown(side, 1).size)) {
    draft.doubts.insert(draft.doubts.begin(), {.kind = DoubtKind::MissingLine, .side = side});
  }
  return read_again(draft, outline, read);
}

/// Merges the rarer of two colours into the commoner one.
void merge_pair(BoardDraft& draft, const std::vector<int>& colors) {
  const std::vector<Color>& cells = draft.question.board.cells;
  auto from = static_cast<Color>(colors.back());
  auto into = static_cast<Color>(colors.front());
  if (std::ranges::count(cells, from) > std::ranges::count(cells, into)) std::swap(from, into);
  merge_colors(draft, from, into);
  drop_unused_colors(draft);
}

}  // namespace

Result<Revision> answer_doubt(BoardDraft draft, bool is_yes, const PictureReader& read) {
  if (draft.doubts.empty()) return fail(phrase("solver.refusal.noQuestion"));
  const Doubt doubt = draft.doubts.front();
  if (needs_picture(doubt) && !read) return fail(phrase("solver.refusal.noPicture"));
  draft.doubts.erase(draft.doubts.begin());
  const Side side = doubt.side.value_or(Side::Top);
  switch (doubt.kind) {
    case DoubtKind::ExtraLine:
      if (!is_yes) return move_side(std::move(draft), side, -1, read);
      break;
    case DoubtKind::MissingLine:
      if (is_yes) return move_side(std::move(draft), side, 1, read);
      break;
    case DoubtKind::SimilarColors:
      if (is_yes) merge_pair(draft, doubt.colors);
      break;
    case DoubtKind::Grid:
    case DoubtKind::CoveredSquares:
      if (!is_yes) return fail(phrase("solver.refusal.notAnAnswer"));
      break;
    case DoubtKind::ColorCount:
    case DoubtKind::UnclearSquare:
      return fail(phrase("solver.refusal.notAnAnswer"));
  }
  return Revision{.draft = std::move(draft)};
}

Result<Revision> count_colors(BoardDraft draft, int colors, const PictureReader& read) {
  if (!draft.source) return fail(phrase("solver.refusal.noPicture"));
  draft.source->colors = colors;
  draft.source->merges.clear();  // The count says how many colours remain after any merging.
  return read_again(draft, draft.source->outline, read);
}

Result<Reading> read_within(const BoardOutline& outline, bool is_size_chosen,
                            std::optional<int> colors, const PictureReader& read) {
  Result<Reading> reading =
      read({.corners = outline.corners, .size = outline.size, .colors = colors});
  if (reading && reading->palette.size() < 2) return fail(phrase("solver.refusal.oneColor"));
  if (reading && !is_size_chosen && size_within(outline.corners, read) != outline.size) {
    reading->doubts.insert(reading->doubts.begin(), {.kind = DoubtKind::Grid});
  }
  return reading;
}

std::optional<screenshot::BoardSize> size_within(const screenshot::Corners& corners,
                                                 const PictureReader& read) {
  const Result<Reading> reading = read({.corners = corners});
  if (!reading || std::ranges::count(reading->doubts, DoubtKind::Grid, &Doubt::kind) > 0) {
    return std::nullopt;
  }
  return reading->outline.size;
}

Result<Revision> revise(const BoardDraft& old, const Result<Reading>& reading) {
  if (!reading) return fail(reading.error());
  if (!old.source) return fail(phrase("solver.refusal.noPicture"));
  Revision revision{.draft = draft_of(*reading, old.source->fingerprint)};
  revision.has_lost_corrections = !carry_corrections(old, revision.draft);
  return revision;
}

}  // namespace gridbox::spill::solver_screen
