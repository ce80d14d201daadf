#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>

#include "spill/duel/coach.hpp"

namespace gridbox::spill::duel {

/// The limits on one search. Whatever they are, it always looks at least one move ahead.
struct SearchOptions {
  /// A deterministic limit: the search stops at the same point on every machine.
  std::uint64_t work_limit = std::numeric_limits<std::uint64_t>::max();

  /// Polled about once a millisecond; `true` ends the search. This is how a host sets a time limit.
  std::function<bool()> should_stop = nullptr;

  /// If set, the search looks only this many moves ahead, and its result is an estimate.
  std::optional<int> depth = std::nullopt;

  /// Chooses between best moves that take as many cells. With 0, it is the lowest colour.
  std::uint32_t seed = 0;
};

/// The result of a search, and what it cost.
struct SearchResult {
  Evaluation evaluation;
  std::uint64_t nodes = 0;
  std::uint64_t work = 0;
};

/// Searches the positions of one game, and keeps what it learns from one to the next.
/// `docs/duel-solver.md` explains the search and why it is exact.
class Solver {
public:
  /// Returns a solver for `start` and the positions that follow from it. Its tables grow as they
  /// are needed, up to `memory_limit` bytes.
  [[nodiscard]] static std::unique_ptr<Solver> create(const Position& start,
                                                      std::size_t memory_limit);

  Solver() = default;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  /// Of the best moves, the result has the one that takes the most cells.
  [[nodiscard]] virtual SearchResult solve(const Position& position,
                                           const SearchOptions& options) = 0;
};

}  // namespace gridbox::spill::duel
