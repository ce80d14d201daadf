#include "spill/screenshot/sampling.hpp"

#include "spill/screenshot/statistics.hpp"

namespace gridbox::spill::screenshot {
namespace {

constexpr double kSampleSpacing = 0.115;  ///< In cells.
constexpr std::size_t kMostExamples = 120;
constexpr std::size_t kLeastFace = 12;
constexpr double kLeastTolerance = 30;
constexpr double kMostTolerance = 110;

/// Returns where a sample lies, from its cell's centre.
Point sample_offset(int sample) {
  constexpr int kMiddle = kSamplesPerSide / 2;
  const int column = sample % kSamplesPerSide;
  const int row = sample / kSamplesPerSide;
  return {.x = (column - kMiddle) * kSampleSpacing, .y = (row - kMiddle) * kSampleSpacing};
}

/// Returns the point that is `distance` from a cell's centre towards one side, and `sideways` along
/// it.
Point point_towards(CellPosition cell, Side side, double distance, double sideways) {
  const auto [column, row] = step_towards(side);
  return cell.center() + Point{.x = (column * distance) + (row * sideways),
                               .y = (row * distance) + (column * sideways)};
}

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
  // If the tiles are nearly all alike, there is nothing to tell the samples apart by.
  if (usual < 10) return SampleMask().set();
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
  std::vector<CellPosition> chosen(std::min(examples.size(), kMostExamples));
  std::vector<CellLook> looks;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    chosen[i] = examples[i * examples.size() / chosen.size()];
    looks.push_back(sample(chosen[i]));
  }
  learn_face(looks);
  learn_rim(chosen, looks);
}

void CellSampler::learn_face(std::span<CellLook> looks) {
  face_ = varying_samples(looks);
  for (CellLook& look : looks) look.face &= face_;
  const double usual_variation = quantile(looks, 0.6, [](const CellLook& look) {
    const std::vector<ColorVector> colors = face_colors(look);
    const ColorVector median = median_color(colors);
    return quantile(colors, 0.4, [median](ColorVector color) { return distance(color, median); });
  });
  tolerance_ = std::clamp(4 * usual_variation, kLeastTolerance, kMostTolerance);

  for (CellLook& look : looks) look.color = face_color(look);
  SampleMask steady = face_;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    std::vector<ColorVector> offsets;
    for (const CellLook& look : looks) {
      if (look.face[i]) offsets.push_back(look.samples[i] - look.color);
    }
    shading_[i] = median_color(offsets);
    // An outer sample that is sometimes off colour lies partly on a gap or a line.
    const auto [x, y] = sample_offset(i);
    const auto length_of = [](ColorVector offset) { return distance(offset, {}); };
    if (std::max(std::abs(x), std::abs(y)) > 0.3 &&
        quantile(offsets, 0.88, length_of) > 0.8 * tolerance_) {
      steady.reset(i);
    }
  }
  if (steady.count() >= kLeastFace) face_ = steady;
}

void CellSampler::learn_rim(std::span<const CellPosition> cells, std::span<const CellLook> looks) {
  for (const double rim_distance : {0.43, 0.39, 0.35}) {
    rim_distance_ = rim_distance;
    std::array<std::size_t, kRimSamples> odd_counts{};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const RimMask odd = odd_rim_samples(cells[i], looks[i].color);
      for (int k = 0; k < kRimSamples; ++k) odd_counts[k] += odd[k] ? 1 : 0;
    }
    for (int k = 0; k < kRimSamples; ++k) rim_[k] = 8 * odd_counts[k] <= cells.size();
    if (4 * rim_.count() >= 3 * kRimSamples) return;
  }
}

ColorVector CellSampler::face_color(const CellLook& look) const {
  const ColorVector median = median_color(face_colors(look));
  // A cell at the picture's edge may show only the light or the dark part of its tile.
  const bool is_cropped = look.face != face_;
  ColorStatistics near;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    if (!look.face[i] || distance(look.samples[i], median) > tolerance_) continue;
    near.add(is_cropped ? look.samples[i] - shading_[i] : look.samples[i]);
  }
  return near.count > 0 ? near.mean() : median;
}

std::optional<ColorVector> CellSampler::color_at(Point point) const {
  return picture_->sample(to_pixels_(point), pitch_ / 8);
}

std::optional<ColorVector> CellSampler::color_beyond(CellPosition cell, Side side, double depth,
                                                     double sideways) const {
  return color_at(point_towards(cell, side, 0.5 + depth, sideways));
}

CellLook CellSampler::sample(CellPosition cell) const {
  CellLook look;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    const std::optional<ColorVector> color = color_at(cell.center() + sample_offset(i));
    look.samples[i] = color.value_or(kBlack);
    look.face[i] = color && face_[i];
  }
  return look;
}

CellSampler::RimMask CellSampler::odd_rim_samples(CellPosition cell, ColorVector color) const {
  RimMask odd;
  int sample = 0;
  for (const Side side : kAllSides) {
    for (const double sideways : {-0.28, 0.0, 0.28}) {
      const Point point = point_towards(cell, side, rim_distance_, sideways);
      const std::optional<ColorVector> seen = picture_->sample(to_pixels_(point), pitch_ / 16);
      odd[sample++] = seen && distance(*seen, color) > 1.5 * tolerance_;
    }
  }
  return odd;
}

const CellLook& CellSampler::look_of(CellPosition cell) const {
  if (const auto known = cache_.find(cell); known != cache_.end()) return known->second;
  CellLook look = sample(cell);
  look.color = face_color(look);
  look.odd_rim =
      static_cast<double>((odd_rim_samples(cell, look.color) & rim_).count()) / kRimSamples;
  look.marked_share = unexplained_share(look, {});
  return cache_.emplace(cell, look).first->second;
}

SampleMask CellSampler::unexplained_samples(const CellLook& cell, const CellLook& model) const {
  SampleMask unexplained;
  for (int i = 0; i < kSamplesPerCell; ++i) {
    const ColorVector offset = cell.samples[i] - cell.color;
    if (!cell.face[i] || dot(offset, offset) < tolerance_ * tolerance_) continue;
    // The model's mark may be a little to one side, so it may be fainter or stronger here.
    const ColorVector mark = (model.samples[i] - model.color) * 2;
    unexplained[i] = !model.face[i] || distance_to_blend(offset, {}, mark) > tolerance_;
  }
  return unexplained;
}

double CellSampler::unexplained_share(const CellLook& cell, const CellLook& model) const {
  return static_cast<double>(unexplained_samples(cell, model).count()) /
         std::max(1.0, static_cast<double>(cell.face.count()));
}

std::array<ColorVector, 2> CellSampler::slopes_of(const CellLook& cell) const {
  const auto slope_along = [&](double Point::* axis) {
    ColorVector products;
    double squares = 0.2;  // This shrinks a slope that few samples show.
    for (int i = 0; i < kSamplesPerCell; ++i) {
      if (!cell.face[i] || distance(cell.samples[i], cell.color) > tolerance_) continue;
      const double offset = sample_offset(i).*axis;
      products = products + ((cell.samples[i] - cell.color) * offset);
      squares += offset * offset;
    }
    return products * (1 / squares);
  };
  return {slope_along(&Point::x), slope_along(&Point::y)};
}

std::vector<CellPosition> example_tiles(const CellSampler& sampler, const CellRectangle& cells) {
  constexpr std::size_t kLeastExamples = 8;
  std::vector<CellPosition> examples;
  for (const CellPosition cell : cells.cells()) {
    const auto differs = [&](Side side) {
      const CellPosition next = cell + step_towards(side);
      return cells.contains(next) &&
             distance(sampler.look_of(cell).color, sampler.look_of(next).color) > kLeastTolerance;
    };
    if (std::ranges::count_if(kAllSides, differs) >= 3) examples.push_back(cell);
  }
  return examples.size() < kLeastExamples ? cells.cells() : examples;
}

}  // namespace gridbox::spill::screenshot
