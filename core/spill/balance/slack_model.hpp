#pragma once

#include <array>

#include "spill/deal.hpp"

/// How much slack the simulated players need on a shape of board. `docs/tuning.md` explains
/// the method, and `calibration.hpp` carries it out.
namespace gridbox::spill {

/// In thousandths of par.
struct Shares {
  int easy = 0;
  int normal = 0;
};

/// The formula is a weighted sum of these: each product of (ln colours)^a, (ln short side)^b and
/// (ln long side)^c, for a and b up to 2 and c up to 1.
using Terms = std::array<double, 18>;

[[nodiscard]] Terms formula_terms(const Shape& shape);

/// The measured shares on a preset, and the formula's elsewhere. Easy ≥ Normal ≥ 0.
[[nodiscard]] Shares calibrated_shares(const Shape& shape);

}  // namespace gridbox::spill
