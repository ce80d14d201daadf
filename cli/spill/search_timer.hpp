#pragma once

#include <CLI/CLI.hpp>
#include <chrono>
#include <optional>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/machine.hpp"
#include "cli/thread_pool.hpp"

namespace gridbox::cli {

/// Times one board's search, and says when it has to stop.
class SearchTimer {
public:
  explicit SearchTimer(std::optional<double> seconds) : seconds_(seconds) {}

  [[nodiscard]] double milliseconds() const {
    return std::chrono::duration<double, std::milli>(Clock::now() - start_).count();
  }

  /// Whether the batch has been abandoned, Ctrl-C has been pressed, or the time is up.
  [[nodiscard]] bool should_stop(const ThreadPool& pool) const {
    return pool.stopped() || InterruptGuard::is_interrupted() ||
           (seconds_ && milliseconds() >= 1000 * *seconds_);
  }

private:
  std::optional<double> seconds_;
  Clock::time_point start_ = Clock::now();
};

/// Adds `--time-limit`.
inline void add_time_limit(CLI::App& command, std::optional<double>& seconds) {
  add_number_option(command, "--time-limit", seconds, 0, 1e9,
                    "Stop each board's search after this long")
      ->type_name("SECONDS");
}

}  // namespace gridbox::cli
