#pragma once

#include <cmath>

namespace gridbox::dig {

/// What an outcome of this chance adds to an entropy, in bits: -p log2 p, to within 10^-4 p.
///
/// The analyst decides which deals are fair, so it must agree with itself on every host, and the
/// last digit of `std::log2` does not.
[[nodiscard]] inline double bits_of(double chance) {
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
