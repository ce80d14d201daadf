#include "spill/screenshot/buttons.hpp"

#include <functional>
#include <numbers>
#include <set>

#include "spill/screenshot/clustering.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr std::size_t kMostCandidates = 150;
constexpr std::size_t kLeastButtons = 3;
constexpr double kButtonColorDistance = 30;

struct ColoredBlob {
  Blob blob;
  ColorVector color;
};

/// Samples a ring, which avoids a label in the middle.
ColorVector color_of(const CellSampler& sampler, const Homography& to_cells, const Blob& blob) {
  constexpr int kPoints = 12;
  std::vector<ColorVector> colors;
  for (int i = 0; i < kPoints; ++i) {
    const double angle = 2 * std::numbers::pi * i / kPoints;
    const Point offset{.x = blob.extent.x * std::cos(angle), .y = blob.extent.y * std::sin(angle)};
    colors.push_back(sampler.color_at(to_cells(blob.center + (offset * 0.3))).value_or(kBlack));
  }
  return median_color(colors);
}

}  // namespace

std::vector<ColorVector> find_buttons(const CellSampler& sampler, const CellRectangle& board,
                                      std::span<const Blob> blobs,
                                      std::span<const ColorVector> palette) {
  const Homography to_cells = sampler.to_pixels().inverse();
  std::vector<ColoredBlob> outside;
  for (const Blob& blob : blobs) {
    const auto [x, y] = to_cells(blob.center);
    if (x > board.left && x < board.right && y > board.top && y < board.bottom) continue;
    if (blob.size() < 0.5 * sampler.pitch() || outside.size() == kMostCandidates) continue;
    outside.push_back({.blob = blob, .color = color_of(sampler, to_cells, blob)});
  }

  std::vector<ColorVector> buttons;
  std::size_t most_colors = kLeastButtons - 1;
  for (const auto& [model, model_color] : outside) {
    std::vector<ColorVector> group;
    std::set<int> matched;
    for (const auto& [blob, color] : outside) {
      const bool is_alike = (blob.extent - model.extent).length() < 0.15 * model.size();
      const int nearest = nearest_color(palette, color);
      if (!is_alike || distance(palette[nearest], color) > kButtonColorDistance) continue;
      group.push_back(color);
      matched.insert(nearest);
    }
    if (matched.size() <= most_colors || group.size() > matched.size() + 2) continue;
    most_colors = matched.size();
    buttons = std::move(group);
  }
  return buttons;
}

}  // namespace gridbox::spill::screenshot
