#include "spill/screenshot/grid_reader.hpp"

#include "spill/screenshot/buttons.hpp"
#include "spill/screenshot/clustering.hpp"
#include "spill/screenshot/color_check.hpp"
#include "spill/screenshot/marks.hpp"

namespace gridbox::spill::screenshot {
namespace {

/// Returns each colour as it appears in the picture, rather than in even light.
std::vector<ColorVector> colors_as_seen(const Classification& found,
                                        std::span<const LitCell> seen) {
  std::vector<std::vector<ColorVector>> by_color(found.palette.size());
  for (std::size_t cell = 0; cell < seen.size(); ++cell) {
    by_color[found.board.cells[cell]].push_back(seen[cell].color);
  }
  std::vector<ColorVector> palette(by_color.size());
  std::ranges::transform(by_color, palette.begin(), median_color);
  return palette;
}

}  // namespace

CheckedReading read_grid(const CellSampler& sampler, const CellRectangle& cells,
                         std::span<const Blob> blobs, std::optional<int> colors) {
  std::vector<LitCell> lit;
  for (const CellPosition cell : cells.cells()) {
    const CellLook& look = sampler.look_of(cell);
    lit.push_back({.color = look.color, .slopes = sampler.slopes_of(look)});
  }
  std::vector<int> marked;
  for (const auto& [cell, color] : read_marked_cells(sampler, cells)) {
    lit[cell] = {.color = color, .slopes = {}};
    marked.push_back(cell);
  }
  const MeasuredCells measured{
      .size = cells.size(), .as_seen = lit, .colors = even_out_light(lit, cells.size())};

  const std::vector<ColorVector> clusters = cluster_colors(measured.colors);
  const std::vector<ColorVector> buttons = find_buttons(sampler, cells, blobs, clusters);
  const Classification found = classify_cells(measured, clusters, buttons, colors);

  SquareCheck squares = check_squares(sampler, cells, found, marked);
  Reading reading{
      .board = found.board,
      .palette = {},
      .outline = {.corners = sampler.to_pixels().corners_of(cells), .size = cells.size()},
      .doubts = std::move(squares.doubts)};
  for (const ColorVector color : colors_as_seen(found, lit)) {
    reading.palette.push_back(color.rounded());
  }
  if (!colors) {
    std::ranges::move(check_colors(measured, found, buttons), std::back_inserter(reading.doubts));
  }
  return {.reading = std::move(reading), .fit = squares.fit};
}

}  // namespace gridbox::spill::screenshot
