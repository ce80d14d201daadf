#include "spill/screenshot/recognize.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "spill/screenshot/search.hpp"
#include "spill/screenshot/within_corners.hpp"

namespace gridbox::spill::screenshot {
namespace {

Result<> check_corners(const Image& picture, const Corners& corners) {
  for (const auto [x, y] : corners) {
    // A corner of a cropped board lies outside the picture.
    if (!picture.contains({.x = (x + picture.width) / 3, .y = (y + picture.height) / 3})) {
      return fail(phrase("solver.refusal.cornersOutside",
                         {{"width", picture.width}, {"height", picture.height}}));
    }
  }
  return is_board_shape(corners) ? Result<>() : fail(phrase("solver.refusal.twisted"));
}

Result<> check_options(const Image& picture, const ReadingOptions& options) {
  const auto [columns, rows] = options.size.value_or(BoardSize{.columns = 1, .rows = 1});
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > kMaxSide) {
    return fail(phrase("solver.refusal.size", {{"most", kMaxSide}}));
  }
  if (options.colors && (*options.colors < 1 || *options.colors > kMaxColors)) {
    return fail(
        untranslated("the number of colours must be from 1 to " + std::to_string(kMaxColors)));
  }
  return options.corners ? check_corners(picture, *options.corners) : Result<>();
}

Result<Reading> find_and_read(const ImagePyramid& picture, const ReadingOptions& options) {
  if (options.corners) {
    return read_within_corners(picture, *options.corners, options.size, options.colors);
  }
  std::optional<PictureSearchResult> found = search_for_board(picture, options.colors);
  if (!found) return fail(phrase("solver.refusal.notFound"));
  Reading& reading = found->reading;
  const BoardOutline outline = reading.outline;
  if (std::max(outline.size.columns, outline.size.rows) > kMaxSide) {
    return fail(phrase("solver.refusal.boardTooLarge", {{"most", kMaxSide}}));
  }
  if (options.size == outline.size) {
    std::erase_if(reading.doubts,
                  [](const Doubt& doubt) { return doubt.kind <= DoubtKind::MissingLine; });
  } else if (options.size) {
    // The size does not say which side was wrong, so the corners are only a guess.
    reading = read_within_corners(picture, outline.corners, options.size, options.colors);
    reading.doubts.push_back({.kind = DoubtKind::Grid});
  }
  // Only corners can say which of two boards is meant.
  if (found->has_second_board) reading.doubts.push_back({.kind = DoubtKind::Grid});
  return std::move(reading);
}

}  // namespace

Result<Reading> read_picture(const Image& picture, const ReadingOptions& options) {
  if (auto ok = check_options(picture, options); !ok) return fail(ok.error());
  Result<Reading> reading = find_and_read(ImagePyramid(picture), options);
  if (!reading) return reading;
  std::vector<Doubt>& doubts = reading->doubts;
  std::ranges::sort(doubts);
  doubts.erase(std::ranges::unique(doubts).begin(), doubts.end());
  return reading;
}

}  // namespace gridbox::spill::screenshot
