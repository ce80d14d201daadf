#include "spill/solver/kernel.hpp"

#include <bit>

#include "spill/solver/dominance_marker.hpp"
#include "spill/solver/expander.hpp"
#include "spill/solver/pairwise_filter.hpp"

namespace gridbox::spill::solver {
namespace {

// An instruction set is a vector type and a `run` that compiles the hot code for it. Compiling
// whole files with `-mavx2` would let the linker pick their copies of shared inline functions for
// processors that cannot run them.

/// An instruction set that needs no run-time check, because the compiler targets it by default.
template <class V>
struct BaselineInstructions {
  using Vector = V;
  static void run(const auto& hot_code) { hot_code(); }
};

#ifdef __x86_64__

struct Avx2 {
  using Vector = Vector256;
  [[gnu::target("avx2,bmi,bmi2")]] static void run(const auto& hot_code) { hot_code(); }

  static bool supported() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
  }
};

/// AVX-512 also speeds up 256-bit vectors, with more registers and three-input logic.
template <class V>
struct Avx512 {
  using Vector = V;
  [[gnu::target("avx512f,avx512vl,bmi,bmi2")]] static void run(const auto& hot_code) { hot_code(); }

  static bool supported() {
    return Avx2::supported() && __builtin_cpu_supports("avx512f") &&
           __builtin_cpu_supports("avx512vl");
  }
};

#endif

/// The implementation of `SearchKernelInterface` for one instruction set.
template <class Instructions>
class KernelFor final : public SearchKernelInterface {
public:
  explicit KernelFor(const RegionGraph& graph) : expander_(graph), pairwise_(graph.size()) {}

  [[nodiscard]] int lanes() const override { return L::kCount; }

  int expand(const SearchLayer& parents, int first, int last, std::optional<PruningLimits> cutoff,
             SearchLayer& children) override {
    int tested = 0;
    Instructions::run([&]() GRIDBOX_HOT_LAMBDA {
      tested = expander_.expand(parents, first, last, cutoff, children);
    });
    return tested;
  }

  void mark_dominated(ReachMatrix& reaches, int first, int end) override {
    Instructions::run([&]() GRIDBOX_HOT_LAMBDA { marker_.mark_dominated(reaches, first, end); });
  }

  int filter_short_list(std::span<CandidateState> candidates) override {
    int kept = 0;
    Instructions::run([&]() GRIDBOX_HOT_LAMBDA { kept = pairwise_.run(candidates); });
    return kept;
  }

private:
  using L = LaneMask<typename Instructions::Vector>;

  ChildGenerator<L> expander_;
  DominanceMarker<L> marker_;
  PairwiseFilter<L> pairwise_;
};

/// Chooses a vector width for each call. A move costs the same however few of a block's lanes are
/// in use, and a wide block overflows the L1 cache. So small calls use the narrow kernel, and the
/// wide one is only created when a call needs it.
template <class Narrow, class Wide>
class AdaptiveKernel final : public SearchKernelInterface {
public:
  explicit AdaptiveKernel(const RegionGraph& graph) : graph_(&graph), narrow_(graph) {}

  [[nodiscard]] int lanes() const override { return LaneMask<typename Wide::Vector>::kCount; }

  int expand(const SearchLayer& parents, int first, int last, std::optional<PruningLimits> cutoff,
             SearchLayer& children) override {
    int moves = 0;
    for (int parent = first; parent < last && moves <= kWorthCreatingWide; ++parent) {
      moves += std::popcount(parents[parent].node().next_moves);
    }
    return kernel_for(moves).expand(parents, first, last, cutoff, children);
  }

  void mark_dominated(ReachMatrix& reaches, int first, int end) override {
    // The narrow kernel takes a wide block in parts.
    SearchKernelInterface& kernel = kernel_for(end - first);
    for (int block = first; block < std::min(end, first + lanes()); block += kernel.lanes()) {
      kernel.mark_dominated(reaches, block, end);
    }
  }

  int filter_short_list(std::span<CandidateState> candidates) override {
    return narrow_.filter_short_list(candidates);
  }

private:
  /// A call with more states than this repays the creation of the wide kernel.
  static constexpr int kWorthCreatingWide = 1024;

  SearchKernelInterface& kernel_for(int states) {
    if (states <= (wide_ ? narrow_.lanes() : kWorthCreatingWide)) return narrow_;
    if (!wide_) wide_ = std::make_unique<KernelFor<Wide>>(*graph_);
    return *wide_;
  }

  const RegionGraph* graph_;
  KernelFor<Narrow> narrow_;
  std::unique_ptr<SearchKernelInterface> wide_;
};

}  // namespace

std::unique_ptr<SearchKernelInterface> make_kernel(const RegionGraph& graph,
                                                   [[maybe_unused]] Simd simd) {
#ifdef __x86_64__
  if (simd == Simd::Widest && Avx512<Vector512>::supported()) {
    return std::make_unique<AdaptiveKernel<Avx512<Vector256>, Avx512<Vector512>>>(graph);
  }
  if ((simd == Simd::Widest || simd == Simd::Avx2) && Avx2::supported()) {
    return std::make_unique<KernelFor<Avx2>>(graph);
  }
#endif
#ifndef __wasm_simd128__  // The module needs SIMD anyway, so it leaves out the portable kernel.
  if (simd == Simd::Portable) return std::make_unique<KernelFor<BaselineInstructions<Word>>>(graph);
#endif
  return std::make_unique<KernelFor<BaselineInstructions<Vector128>>>(graph);
}

}  // namespace gridbox::spill::solver
