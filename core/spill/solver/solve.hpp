#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>

#include "spill/board.hpp"

namespace gridbox::spill {

struct Solution {
  Moves moves;          ///< Always floods the board.
  int lower_bound = 0;  ///< No solution is shorter than this.

  [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
  [[nodiscard]] bool optimal() const { return length() == lower_bound; }

  bool operator==(const Solution&) const = default;
};

/// The instructions that the search runs on. Each choice gives the same moves.
enum class Simd : std::uint8_t {
  Widest,    ///< AVX-512 or AVX2 where the processor has it, or else `Baseline`.
  Baseline,  ///< 128 bits: SSE2, NEON or WebAssembly's SIMD128.
  Portable,  ///< Plain 64-bit words.
  Avx2,      ///< AVX2 where the processor has it, or else `Baseline`.
};

/// The host's thread pool, as one search sees it. Any number of threads gives the same moves.
struct Threads {
  using Job = std::function<void(int thread)>;

  int most = 1;

  /// Calls `job(0)` on this thread, and `job(n)` on any idle threads, each with a different `n`
  /// below `most`. Returns when all of those calls have returned.
  std::function<void(const Job&)> run = nullptr;
};

struct SolveOptions {
  /// Ends the search at the same point on every machine. A unit takes about a nanosecond.
  std::uint64_t work_limit = std::numeric_limits<std::uint64_t>::max();

  /// Caps the width of the search so that its states fit in this many bytes.
  std::size_t memory_limit = std::size_t{1} << 30U;

  /// Polled before each task, so within a few milliseconds; `true` ends the search. This is how a
  /// host sets a time limit, since the core has no clock.
  std::function<bool()> should_stop = nullptr;

  /// Called with the best solution so far, after each beam search.
  std::function<void(const Solution&)> on_progress = nullptr;

  Simd simd = Simd::Widest;
  Threads threads = {};
};

/// The shortest solution, or the best that was found within the limits.
/// `docs/solver.md` explains the search and why it is exact.
[[nodiscard]] Solution solve(const Board& board, const SolveOptions& options = {});

}  // namespace gridbox::spill
