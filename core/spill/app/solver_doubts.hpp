#pragma once

// Settles a reading's doubts with the player's answers, reading the picture again where needed.

#include <functional>

#include "spill/app/solver_draft.hpp"

namespace gridbox::spill::solver_screen {

/// Reads a draft's picture with the given options. It is empty if the picture is gone, as it is
/// after a reload.
using PictureReader =
    std::function<Result<screenshot::Reading>(const screenshot::ReadingOptions& options)>;

/// A draft after a change.
struct Revision {
  BoardDraft draft;
  /// Whether a new grid had no place for some of the earlier corrections.
  bool has_lost_corrections = false;
};

/// Whether a doubt can be settled only by looking at the picture. The others can also be settled by
/// looking at the other app.
[[nodiscard]] inline bool needs_picture(const screenshot::Doubt& doubt) {
  return doubt.kind <= screenshot::DoubtKind::ColorCount;
}

/// Answers the first doubt with yes or no:
///
/// - `Grid`: does the grid fit? Only yes settles it. Otherwise the player marks the corners.
/// - `ExtraLine` and `MissingLine`: is the line part of the board?
/// - `SimilarColors`: are they the same colour?
/// - `CoveredSquares`: will the player fill them in? Only yes settles it.
[[nodiscard]] Result<Revision> answer_doubt(BoardDraft draft, bool is_yes,
                                            const PictureReader& read);

/// Reads the picture again, with the number of colours that the player counted.
[[nodiscard]] Result<Revision> count_colors(BoardDraft draft, int colors,
                                            const PictureReader& read);

/// Reads a picture within the outline that the player marked. Unless the player also chose the
/// size, the grid is in doubt if the reader would not have chosen that size.
[[nodiscard]] Result<screenshot::Reading> read_within(const screenshot::BoardOutline& outline,
                                                      bool is_size_chosen,
                                                      std::optional<int> colors,
                                                      const PictureReader& read);

/// Returns the board's size, if the reader is sure of it from the corners alone.
[[nodiscard]] std::optional<screenshot::BoardSize> size_within(const screenshot::Corners& corners,
                                                               const PictureReader& read);

/// Returns the draft of a new reading of the same picture, with the old draft's corrections.
[[nodiscard]] Result<Revision> revise(const BoardDraft& old,
                                      const Result<screenshot::Reading>& reading);

}  // namespace gridbox::spill::solver_screen
