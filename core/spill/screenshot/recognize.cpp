#include "spill/screenshot/recognize.hpp"

#include <algorithm>
#include <string>
#include <tuple>

#include "spill/screenshot/search.hpp"
#include "spill/screenshot/within_corners.hpp"

namespace gridbox::spill::screenshot {
namespace {

Result<> check_corners(const Image& picture, const Corners& corners) {
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point corner = corners[i];
    // A corner of a cropped board lies outside the picture.
    if (!picture.contains(
            {.x = (corner.x + picture.width) / 3, .y = (corner.y + picture.height) / 3})) {
      return fail("the corners must lie on the picture, which is " + std::to_string(picture.width) +
                  "×" + std::to_string(picture.height));
    }
    const Point to_next = corners[(i + 1) % 4] - corner;
    const Point to_previous = corners[(i + 3) % 4] - corner;
    if (to_next.length() < 3 ||
        cross(to_next, to_previous) < 0.2 * to_next.length() * to_previous.length()) {
      return fail("the corners must lie apart, clockwise from the top left");
    }
  }
  return {};
}

Result<> check_options(const Image& picture, const ReadingOptions& options) {
  const auto [columns, rows] = options.size.value_or(BoardSize{.columns = 1, .rows = 1});
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > kMaxSide) {
    return fail("each side must be from 1 to " + std::to_string(kMaxSide));
  }
  if (options.colors && (*options.colors < 1 || *options.colors > kMaxColors)) {
    return fail("the number of colours must be from 1 to " + std::to_string(kMaxColors));
  }
  return options.corners ? check_corners(picture, *options.corners) : Result<>();
}

Result<Reading> find_and_read(const ImagePyramid& picture, const ReadingOptions& options) {
  if (options.corners) {
    return read_within_corners(picture, *options.corners, options.size, options.colors);
  }
  std::optional<Reading> found = search_for_board(picture, options.colors);
  if (!found) return fail("there is no board to solve in this picture");
  const auto [columns, rows] = found->outline.size;
  if (std::max(columns, rows) > kMaxSide) {
    return fail("the board in this picture is over the limit of " + std::to_string(kMaxSide) +
                " squares a side");
  }
  if (!options.size) return *std::move(found);
  if (*options.size == found->outline.size) {
    std::erase_if(found->doubts,
                  [](const Doubt& doubt) { return doubt.kind <= DoubtKind::MissingLine; });
    return *std::move(found);
  }
  // The size does not say which side was wrong, so the corners are only a guess.
  Reading resized =
      read_within_corners(picture, found->outline.corners, options.size, options.colors);
  resized.doubts.push_back({.kind = DoubtKind::Grid});
  return resized;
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
