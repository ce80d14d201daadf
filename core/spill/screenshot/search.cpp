#include "spill/screenshot/search.hpp"

#include <algorithm>

#include "spill/screenshot/candidate.hpp"
#include "spill/screenshot/scales.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// A sure board of this share of the picture's shorter side ends the search.
constexpr double kLargeShare = 0.3;

/// A candidate, and the strength of the lattice that it was read on.
struct FoundBoard : BoardCandidate {
  double strength = 0;

  /// A sure reading beats an unsure one that explains only a little more.
  [[nodiscard]] double rank() const { return weight * (reading.is_sure() ? 1.03 : 1); }
};

bool overlap(const BoardOutline& a, const BoardOutline& b) {
  const auto holds_center = [](const BoardOutline& outer, const BoardOutline& inner) {
    const auto [x, y] = outer.to_pixels().inverse()((inner.corners[0] + inner.corners[2]) * 0.5);
    return x > 0 && y > 0 && x < outer.size.columns && y < outer.size.rows;
  };
  return holds_center(a, b) || holds_center(b, a);
}

BoardOutline outline_of(const Lattice& lattice) {
  return {.corners = lattice.to_pixels.corners_of(lattice.core), .size = lattice.core.size()};
}

/// Whether two outlines overlap, and have cells of the same size.
bool have_one_grid(const BoardOutline& a, const BoardOutline& b) {
  const Homography to_cells = a.to_pixels().inverse();
  const Point diagonal = to_cells(b.corners[2]) - to_cells(b.corners[0]);
  const Point expected{.x = 1.0 * b.size.columns, .y = 1.0 * b.size.rows};
  return overlap(a, b) && (diagonal - expected).length() < 0.05 * expected.length();
}

/// A lattice that was found from only some of the tiles has a poorer idea of how they look.
bool is_far_weaker(double strength, double other) { return 3 * strength < 2 * other; }

/// Whether a lattice could add anything to the boards that have been found.
bool is_worth_reading(const Lattice& lattice, std::span<const FoundBoard> found) {
  int times_read = 0;
  for (const FoundBoard& board : found) {
    if (is_far_weaker(board.strength, lattice.strength())) continue;
    const bool is_same = have_one_grid(board.reading.outline, outline_of(lattice));
    if ((is_same && board.reading.is_sure()) || lattice.strength() < 0.3 * board.strength) {
      return false;
    }
    if (is_same && is_far_weaker(lattice.strength(), board.strength)) return false;
    if (is_same) ++times_read;
  }
  return times_read < 2;
}

/// Adds a board to those found. Of two on the same grid, it drops one from a far weaker lattice.
void add_board(FoundBoard board, std::vector<FoundBoard>& found) {
  const auto loses_to = [](const FoundBoard& a, const FoundBoard& b) {
    return is_far_weaker(a.strength, b.strength) &&
           have_one_grid(b.reading.outline, a.reading.outline);
  };
  if (std::ranges::any_of(found, [&](const FoundBoard& other) { return loses_to(board, other); })) {
    return;
  }
  std::erase_if(found, [&](const FoundBoard& other) { return loses_to(other, board); });
  found.push_back(std::move(board));
}

/// Whether another reading is a different board elsewhere in the picture, too good to ignore.
bool is_second_board(const BoardCandidate& other, const BoardCandidate& best) {
  return other.reading.board != best.reading.board &&
         !overlap(best.reading.outline, other.reading.outline) && other.reading.is_sure() &&
         other.weight > 0.4 * best.weight;
}

/// Whether another reading of the same place gives the board another size, nearly as well.
bool is_rival_size(const BoardCandidate& other, const BoardCandidate& best) {
  return overlap(best.reading.outline, other.reading.outline) && best.reading.is_sure() &&
         other.reading.outline.size != best.reading.outline.size &&
         other.weight > 0.93 * best.weight;
}

}  // namespace

std::optional<PictureSearchResult> search_for_board(const ImagePyramid& picture,
                                                    std::optional<int> colors) {
  std::vector<FoundBoard> found;
  for_each_scale(picture, [&](std::span<const Blob> blobs, std::span<const Lattice> lattices) {
    for (const Lattice& lattice : lattices) {
      if (!is_worth_reading(lattice, found)) continue;
      std::optional<BoardCandidate> candidate = read_lattice(picture, lattice, blobs, colors);
      if (!candidate) continue;
      add_board({*std::move(candidate), lattice.strength()}, found);
    }
    std::ranges::sort(found, std::greater{}, &FoundBoard::rank);
    return !found.empty() && found.front().reading.is_sure() && found.front().share > kLargeShare;
  });
  if (found.empty()) return std::nullopt;

  const FoundBoard& best = found.front();
  PictureSearchResult result{.reading = best.reading};
  for (const FoundBoard& other : found) {
    if (is_second_board(other, best)) result.has_second_board = true;
    if (is_rival_size(other, best)) result.reading.doubts.push_back({.kind = DoubtKind::Grid});
  }
  return result;
}

}  // namespace gridbox::spill::screenshot
