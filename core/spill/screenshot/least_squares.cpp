#include "spill/screenshot/least_squares.hpp"

#include <array>

namespace gridbox::spill::screenshot {

LeastSquares::LeastSquares(int unknowns) : rows_(unknowns, std::vector<double>(unknowns + 1)) {}

void LeastSquares::add(std::span<const Term> terms, double value, double weight) {
  for (const Term& term : terms) {
    std::vector<double>& row = rows_[term.unknown];
    for (const Term& other : terms) row[other.unknown] += weight * term.factor * other.factor;
    row.back() += weight * term.factor * value;
  }
}

void LeastSquares::add_prior(int unknown, double value, double weight) {
  add(std::array{Term{.unknown = unknown, .factor = 1}}, value, weight);
}

// The matrix is positive definite, so Gaussian elimination needs no pivoting.
std::vector<double> LeastSquares::solve() const {
  std::vector<std::vector<double>> rows = rows_;
  const int count = static_cast<int>(rows.size());
  for (int pivot = 0; pivot < count; ++pivot) {
    for (int row = pivot + 1; row < count; ++row) {
      const double factor = rows[row][pivot] / rows[pivot][pivot];
      if (factor == 0) continue;
      for (int k = pivot; k <= count; ++k) rows[row][k] -= factor * rows[pivot][k];
    }
  }
  std::vector<double> solution(count);
  for (int row = count - 1; row >= 0; --row) {
    double rest = rows[row].back();
    for (int k = row + 1; k < count; ++k) rest -= rows[row][k] * solution[k];
    solution[row] = rest / rows[row][row];
  }
  return solution;
}

}  // namespace gridbox::spill::screenshot
