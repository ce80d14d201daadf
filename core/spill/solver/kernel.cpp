#include "spill/solver/kernel.hpp"

#include "spill/solver/expander.hpp"
#include "spill/solver/sieve.hpp"

namespace gridbox::spill::solver {
namespace {

/// Compiled for the instructions that every processor of the target has.
template <class Vector>
class BaselineKernel final : public Kernel {
public:
  explicit BaselineKernel(const RegionGraph& graph) : expander_(graph), sieve_(graph) {}

  void expand(const Layer& parents, int first, int last, int max_bound, Layer& children) override {
    expander_.expand(parents, first, last, max_bound, children);
  }

  void start_sieve(const Layer& candidates) override { sieve_.start(candidates); }

  int sieve(const Layer& candidates, std::span<const int> order, int width, Layer& kept) override {
    return sieve_.sieve(candidates, order, width, kept);
  }

private:
  Expander<Lanes<Vector>> expander_;
  Sieve<Lanes<Vector>> sieve_;
};

#ifdef __x86_64__

/// Only these three functions hold AVX2 code. Compiling a whole file with `-mavx2` would let the
/// linker pick its copies of shared inline functions for processors that cannot run them.
class Avx2Kernel final : public Kernel {
public:
  explicit Avx2Kernel(const RegionGraph& graph) : expander_(graph), sieve_(graph) {}

  static bool supported() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
  }

  [[gnu::target("avx2,bmi,bmi2")]]
  void expand(const Layer& parents, int first, int last, int max_bound, Layer& children) override {
    expander_.expand(parents, first, last, max_bound, children);
  }

  [[gnu::target("avx2,bmi,bmi2")]]
  void start_sieve(const Layer& candidates) override {
    sieve_.start(candidates);
  }

  [[gnu::target("avx2,bmi,bmi2")]]
  int sieve(const Layer& candidates, std::span<const int> order, int width, Layer& kept) override {
    return sieve_.sieve(candidates, order, width, kept);
  }

private:
  Expander<Lanes<Vector256>> expander_;
  Sieve<Lanes<Vector256>> sieve_;
};

#endif

}  // namespace

std::unique_ptr<Kernel> make_kernel(const RegionGraph& graph, [[maybe_unused]] Simd simd) {
#ifdef __x86_64__
  if (simd == Simd::Widest && Avx2Kernel::supported()) return std::make_unique<Avx2Kernel>(graph);
#endif
#ifndef __wasm_simd128__  // A browser that loads the module has SIMD, so it is spared this copy.
  if (simd == Simd::Portable) return std::make_unique<BaselineKernel<Word>>(graph);
#endif
  return std::make_unique<BaselineKernel<Vector128>>(graph);
}

}  // namespace gridbox::spill::solver
