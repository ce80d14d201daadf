#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>

#include "spill/rules/solution.hpp"

namespace gridbox::spill {

/// The SIMD instruction set that the search uses. Every choice finds the same moves.
enum class Simd : std::uint8_t {
  Widest,    ///< AVX-512 or AVX2 where the processor has it, or else `Baseline`.
  Baseline,  ///< 128 bits: SSE2, NEON or WebAssembly's SIMD128.
  Portable,  ///< Plain 64-bit words.
  Avx2,      ///< AVX2 where the processor has it, or else `Baseline`.
};

/// An interface to the caller's thread pool. The search finds the same moves with any number of
/// threads.
struct ThreadPoolRef {
  using Job = std::function<void(int thread)>;

  int most = 1;

  /// Calls `job(0)` on this thread, and `job(n)` on any idle threads, each with a different `n`
  /// below `most`. Returns when all of those calls have returned.
  std::function<void(const Job&)> run = nullptr;
};

/// The limits, callbacks and threads for one search.
struct SolveOptions {
  /// A deterministic limit on the search: it stops at the same point on every machine. One unit
  /// takes about a nanosecond.
  std::uint64_t work_limit = std::numeric_limits<std::uint64_t>::max();

  /// Caps the width of the search so that its states fit in this many bytes.
  std::size_t memory_limit = std::size_t{1} << 30U;

  /// Polled before each task, so within a few milliseconds; `true` ends the search. This is how a
  /// host sets a time limit, since the core has no clock.
  std::function<bool()> should_stop = nullptr;

  /// Called with the best solution so far, after each beam search.
  std::function<void(const Solution&)> on_progress = nullptr;

  Simd simd = Simd::Widest;
  ThreadPoolRef threads = {};
};

/// Returns a board's shortest solution, or the best one found if a limit stops the search.
/// `docs/solver.md` explains the search and why it is exact.
[[nodiscard]] Solution solve(const Board& board, const SolveOptions& options = {});

}  // namespace gridbox::spill
