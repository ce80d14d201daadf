#pragma once

#include <cstddef>

namespace gridbox::cli {

/// Returns the usable memory in bytes: the smallest of the RAM, the cgroup limit and the process
/// limit.
[[nodiscard]] std::size_t available_memory();

/// Defers the first Ctrl-C until this object is destroyed, so that partial results can be printed.
/// A second Ctrl-C, a moment later, ends the program at once.
class InterruptGuard {
public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  [[nodiscard]] static bool is_interrupted();
};

}  // namespace gridbox::cli
