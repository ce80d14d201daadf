#pragma once

#include <cmath>

namespace gridbox::dig {

/// Returns -p log2 p, which is the term that an outcome of probability p adds to an entropy. The
/// error is below 10^-4 p.
///
/// It does not call `std::log2`, whose last digit differs between platforms. The analyst decides
/// which deals are fair, so it must compute the same bits everywhere.
[[nodiscard]] inline double entropy_term(double chance) {
  if (chance <= 0) return 0;
  int exponent = 0;
  const double mantissa = 2 * std::frexp(chance, &exponent);
  const double z = (mantissa - 1) / (mantissa + 1);
  const double z2 = z * z;
  constexpr double kTwoOverLn2 = 2.8853900817779268;
  const double log = kTwoOverLn2 * z * (1 + (z2 * ((1.0 / 3) + (z2 * (0.2 + (z2 / 7))))));
  return chance * (1 - exponent - log);
}

}  // namespace gridbox::dig
