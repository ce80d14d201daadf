#include "spill/screenshot/sampling.hpp"

#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr double kSampleSpacing = 0.115;  ///< In cells.
constexpr std::size_t kMostExamples = 120;
constexpr double kLeastTolerance = 30;
constexpr double kMostTolerance = 110;

std::vector<ColorVector> face_colors(const CellLook& look) {
  std::vector<ColorVector> colors;
  colors.reserve(kSamplesPerCell);
  for (int i = 0; i < kSamplesPerCell; ++i) {
    if (look.face[i]) colors.push_back(look.samples[i]);
  }
  return colors;
}

/// Returns the samples that differ from tile to tile. The others are on a gap, or beside a disc.
SampleMask varying_samples(std::span<const CellLook> looks) {
  std::array<ColorStatistics, kSamplesPerCell> statistics;
  for (const CellLook& look : looks) {
    for (int i = 0; i < kSamplesPerCell; ++i) {
      if (look.face[i]) statistics[i].add(look.samples[i]);
    }
  }
  const double usual = quantile(statistics, 0.7, &ColorStatistics::spread);
  SampleMask mask;
  for (int i = 0; i < kSamplesPerCell; ++i) mask[i] = statistics[i].spread() >= 0.75 * usual;
  return mask;
}

}  // namespace

CellSampler::CellSampler(const ImagePyramid& picture, const Homography& to_pixels,
                         std::span<const CellPosition> examples)
    : picture_(&picture),
      to_pixels_(to_pixels),
      pitch_(to_pixels.scale_at(examples[examples.size() / 2].center())) {
  std::vector<CellLook> looks;
  const std::size_t count = std::min(examples.size(), kMostExamples);
  for (std::size_t i = 0; i < count; ++i) {
    looks.push_back(sample(examples[i * examples.size() / count]));
  }
  face_ = varying_samples(looks);
  for (CellLook& look : looks) look.face &= face_;
  const double usual_variation = quantile(looks, 0.6, [](const CellLook& look) {
    const std::vector<ColorVector> colors = face_colors(look);
    const ColorVector median = median_color(colors);
    return quantile(colors, 0.55, [median](ColorVector color) { return distance(color, median); });
  });
  tolerance_ = std::clamp(3 * usual_variation, kLeastTolerance, kMostTolerance);
}

std::optional<ColorVector> CellSampler::color_at(Point point) const {
  return picture_->sample(to_pixels_(point), pitch_ / 8);
}

CellLook CellSampler::sample(CellPosition cell) const {
  CellLook look;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    constexpr int kMiddle = kSamplesPerSide / 2;
    const int row = i / kSamplesPerSide;
    const Point offset{.x = 1.0 * ((i % kSamplesPerSide) - kMiddle), .y = 1.0 * (row - kMiddle)};
    const std::optional<ColorVector> color = color_at(cell.center() + (offset * kSampleSpacing));
    look.samples[i] = color.value_or(kBlack);
    look.face[i] = color && face_[i];
  }
  return look;
}

const CellLook& CellSampler::look_of(CellPosition cell) const {
  if (const auto known = cache_.find(cell); known != cache_.end()) return known->second;
  CellLook look = sample(cell);
  const std::vector<ColorVector> colors = face_colors(look);
  const ColorVector median = median_color(colors);
  ColorStatistics near;
  for (const ColorVector color : colors) {
    if (distance(color, median) < tolerance_) near.add(color);
  }
  look.color = near.count > 0 ? near.mean() : median;
  return cache_.emplace(cell, look).first->second;
}

double CellSampler::unexplained_share(const CellLook& cell, const CellLook& model) const {
  int unexplained = 0;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    const ColorVector offset = cell.samples[i] - cell.color;
    if (!cell.face[i] || distance(offset, {}) < tolerance_) continue;
    // The model's mark may be a little to one side, so it may be fainter or stronger here.
    const ColorVector mark = (model.samples[i] - model.color) * 2;
    if (!model.face[i] || distance_to_blend(offset, {}, mark) > tolerance_) ++unexplained;
  }
  return unexplained / std::max(1.0, static_cast<double>(cell.face.count()));
}

}  // namespace gridbox::spill::screenshot
