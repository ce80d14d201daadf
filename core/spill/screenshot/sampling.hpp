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

/// A few more samples lie on a cell's rim, just inside its edges.
inline constexpr int kRimSamples = 12;

using CellSamples = std::array<ColorVector, kSamplesPerCell>;
using SampleMask = std::bitset<kSamplesPerCell>;

/// What one cell of a grid looks like.
struct CellLook {
  CellSamples samples;
  SampleMask face;    ///< The samples that are on the tile and inside the picture.
  ColorVector color;  ///< The mean of those, without any that a symbol or a pointer has changed.
  /// The share of the rim that has another colour, where the usual tile has its own.
  double odd_rim = 0;
  double marked_share = 0;  ///< The share of the face that has another colour.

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

  /// Whether the tiles reach the edges of their cells, with no wide gap or border.
  [[nodiscard]] bool do_tiles_touch() const { return rim_distance_ > 0.4; }

  /// Returns the colour at a point in cell coordinates, or nothing outside the picture.
  [[nodiscard]] std::optional<ColorVector> color_at(Point point) const;

  /// Returns the colour at `depth` cells outside one edge of a cell, and `sideways` cells from the
  /// middle of that edge.
  [[nodiscard]] std::optional<ColorVector> color_beyond(CellPosition cell, Side side, double depth,
                                                        double sideways = 0) const;

  /// The reference is valid for as long as the sampler is.
  [[nodiscard]] const CellLook& look_of(CellPosition cell) const;

  /// Returns the samples of a cell's face that have neither the cell's colour, nor the colour that
  /// `model` has in that place. The model shows what a tile normally has on it, such as a number.
  [[nodiscard]] SampleMask unexplained_samples(const CellLook& cell, const CellLook& model) const;

  /// Returns those samples' share of the face.
  [[nodiscard]] double unexplained_share(const CellLook& cell, const CellLook& model) const;

  /// Returns how much a cell's colour changes for each cell's width across, and down.
  [[nodiscard]] std::array<ColorVector, 2> slopes_of(const CellLook& cell) const;

private:
  using RimMask = std::bitset<kRimSamples>;

  [[nodiscard]] CellLook sample(CellPosition cell) const;

  void learn_face(std::span<CellLook> looks);
  void learn_rim(std::span<const CellPosition> cells, std::span<const CellLook> looks);
  [[nodiscard]] ColorVector face_color(const CellLook& look) const;

  /// Returns the samples on a cell's rim that are inside the picture and unlike `color`.
  [[nodiscard]] RimMask odd_rim_samples(CellPosition cell, ColorVector color) const;

  const ImagePyramid* picture_;
  Homography to_pixels_;
  double pitch_;
  SampleMask face_ = SampleMask().set();
  RimMask rim_;              ///< The samples on the rim where nearly every tile has its own colour.
  double rim_distance_ = 0;  ///< How far the rim is from a cell's centre, in cells.
  CellSamples shading_;      ///< How each sample of the usual tile differs from the tile's colour.
  double tolerance_ = 0;
  mutable std::map<CellPosition, CellLook> cache_;
};

/// Returns the cells of a board that are the best examples of a tile, because they differ from the
/// most neighbours.
[[nodiscard]] std::vector<CellPosition> example_tiles(const CellSampler& sampler,
                                                      const CellRectangle& cells);

}  // namespace gridbox::spill::screenshot
