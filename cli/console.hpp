#pragma once

#include <chrono>
#include <cstddef>
#include <string_view>

/// Results go to standard output, and everything else to standard error.
namespace gridbox::cli {

using Clock = std::chrono::steady_clock;

/// Writes a line and flushes it, so that an interrupted run keeps what it had finished.
/// Throws if the output cannot be written.
void print_result(std::string_view line);

[[nodiscard]] bool results_reach_terminal();
[[nodiscard]] bool results_in_color();

void print_message(std::string_view line);
void print_error(std::string_view cause) noexcept;

/// The advice that a search shows with its progress.
inline constexpr std::string_view kHowToStopSearch =
    "Ctrl-C prints the best so far, and --time-limit stops it for you";

/// Reports a long run's progress on standard error: as a bar on a terminal, and otherwise as an
/// occasional line. A short run shows nothing.
class ProgressBar {
public:
  /// `advice` ends each line of progress. On a terminal it would not fit, so it stands above the
  /// bar.
  explicit ProgressBar(std::size_t total, std::string_view advice = {});
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void update(std::size_t done, std::string_view detail = {});

  /// Erases the bar if results are about to be printed on the same terminal.
  void make_way_for_result();
  void clear() noexcept;

  [[nodiscard]] double seconds() const;

private:
  std::size_t total_;
  std::string_view advice_;
  bool on_terminal_;
  bool bar_is_shown_ = false;
  Clock::time_point start_ = Clock::now();
  double next_update_;
};

}  // namespace gridbox::cli
