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

/// How a host lends its threads to one search. Any number of them gives the same moves.
struct Threads {
  using Job = std::function<void(int thread)>;

  int most = 1;

  /// Calls the job with 0 on this thread, and on any others that are free with different numbers
  /// below `most`. Returns when all those calls have.
  std::function<void(const Job&)> run = nullptr;
};

struct SolveOptions {
  /// Ends the search at the same point on every machine. A unit takes about a nanosecond.
  std::uint64_t work_limit = std::numeric_limits<std::uint64_t>::max();

  /// Caps the width of the search so that its states fit in this many bytes.
  std::size_t memory_limit = std::size_t{1} << 30U;

  /// Asked every few milliseconds at most; `true` ends the search. This is how a host sets a time
  /// limit, since the core has no clock.
  std::function<bool()> should_stop = nullptr;

  /// Told the best solution so far now and then.
  std::function<void(const Solution&)> on_progress = nullptr;

  Simd simd = Simd::Widest;
  Threads threads = {};
};

/// The shortest solution, or the best that was found within the limits.
/// `docs/solver.md` explains the search and why it is exact.
[[nodiscard]] Solution solve(const Board& board, const SolveOptions& options = {});

}  // namespace gridbox::spill
