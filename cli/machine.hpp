#pragma once

#include <cstddef>

namespace gridbox::cli {

/// The least of the machine's memory, the container's limit and the process's.
[[nodiscard]] std::size_t available_memory();

/// Holds back the first Ctrl-C for as long as it lives, and then ends the program by it. A second
/// one ends the program at once.
class Interrupt {
public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  [[nodiscard]] static bool has_come();
};

}  // namespace gridbox::cli
