#pragma once

#include <array>
#include <bitset>
#include <map>
#include <span>

#include "spill/screenshot/image.hpp"

namespace gridbox::spill::screenshot {

/// A cell is sampled on a square of this many points a side, which stays clear of its edges.
inline constexpr int kSamplesPerSide = 7;
inline constexpr int kSamplesPerCell = kSamplesPerSide * kSamplesPerSide;

using CellSamples = std::array<ColorVector, kSamplesPerCell>;
using SampleMask = std::bitset<kSamplesPerCell>;

/// What one cell of a grid looks like.
struct CellLook {
  CellSamples samples;
  SampleMask face;    ///< The samples that are on the tile and inside the picture.
  ColorVector color;  ///< The mean of those, without any that a symbol or a pointer has changed.

  /// Whether enough of the cell is inside the picture to tell its colour.
  [[nodiscard]] bool is_visible() const { return face.count() >= 3; }
};

/// Samples the cells of a grid in a picture. It learns from some example tiles which part of a cell
/// is the tile, and how much a tile's colour varies.
class CellSampler {
public:
  CellSampler(const ImagePyramid& picture, const Homography& to_pixels,
              std::span<const CellPosition> examples);

  [[nodiscard]] const Homography& to_pixels() const { return to_pixels_; }
  [[nodiscard]] double pitch() const { return pitch_; }

  /// Returns the distance by which shading and noise can move a sample from its tile's colour.
  [[nodiscard]] double tolerance() const { return tolerance_; }

  /// Returns the colour at a point in cell coordinates, or nothing outside the picture.
  [[nodiscard]] std::optional<ColorVector> color_at(Point point) const;

  /// The reference is valid for as long as the sampler is.
  [[nodiscard]] const CellLook& look_of(CellPosition cell) const;

  /// Returns the share of a cell's face that has neither the cell's colour, nor the colour that
  /// `model` has in that place. The model shows what a tile normally has on it, such as a number.
  [[nodiscard]] double unexplained_share(const CellLook& cell, const CellLook& model) const;

private:
  [[nodiscard]] CellLook sample(CellPosition cell) const;

  const ImagePyramid* picture_;
  Homography to_pixels_;
  double pitch_;
  SampleMask face_ = SampleMask().set();
  double tolerance_ = 0;
  mutable std::map<CellPosition, CellLook> cache_;
};

}  // namespace gridbox::spill::screenshot
