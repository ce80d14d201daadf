#pragma once

#include <span>
#include <vector>

namespace gridbox::spill::screenshot {

/// A small, weighted linear least-squares problem, solved through its normal equations.
class LeastSquares {
public:
  /// One unknown of an equation, with its coefficient.
  struct Term {
    int unknown = 0;
    double factor = 0;
  };

  explicit LeastSquares(int unknowns);

  /// Adds the equation that the terms sum to `value`.
  void add(std::span<const Term> terms, double value, double weight);

  /// Adds the equation that one unknown is `value`. Give each unknown such a prior, so that the
  /// problem always has one solution.
  void add_prior(int unknown, double value, double weight);

  [[nodiscard]] std::vector<double> solve() const;

private:
  /// The rows of the normal equations, each with its right-hand side last.
  std::vector<std::vector<double>> rows_;
};

}  // namespace gridbox::spill::screenshot
