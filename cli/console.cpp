#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>
#include <utility>

namespace gridbox::cli {
namespace {

constexpr double kSecondsBeforeBar = 0.5;
constexpr double kSecondsBetweenBars = 0.1;
constexpr double kSecondsBetweenLines = 5;
constexpr std::size_t kBarWidth = 20;
constexpr std::string_view kEraseLine = "\r\x1b[K";

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int file) { return isatty(file) != 0 && environment("TERM") != "dumb"; }
bool shows_color(int file) { return is_terminal(file) && environment("NO_COLOR").empty(); }

/// Writes to standard error. A failure is ignored, since there is nowhere to report it.
void write_message(std::string_view text) noexcept {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace

void print_result(std::string_view line) {
  fmt::print("{}\n", line);
  if (std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write the results");
  }
}

bool results_reach_terminal() { return is_terminal(STDOUT_FILENO); }
bool results_in_color() { return shows_color(STDOUT_FILENO); }

void print_message(std::string_view line) { write_message(fmt::format("{}\n", line)); }

void print_error(std::string_view cause) noexcept {
  write_message(shows_color(STDERR_FILENO) ? "\x1b[1;31mgridbox:\x1b[0m " : "gridbox: ");
  write_message(cause);
  write_message("\n");
}

ProgressBar::ProgressBar(std::size_t total, std::string_view advice)
    : total_(total),
      advice_(advice),
      on_terminal_(is_terminal(STDERR_FILENO)),
      next_update_(on_terminal_ ? kSecondsBeforeBar : kSecondsBetweenLines) {}

void ProgressBar::update(std::size_t done, std::string_view detail) {
  const double now = seconds();
  if (now < next_update_) return;
  next_update_ = now + (on_terminal_ ? kSecondsBetweenBars : kSecondsBetweenLines);

  const std::string status =
      fmt::format("{}/{} in {:.0f} s{}{}", done, total_, now, detail.empty() ? "" : ", ", detail);
  if (!on_terminal_) {
    print_message(advice_.empty() ? status : fmt::format("{}; {}", status, advice_));
    return;
  }
  if (!advice_.empty()) print_message(std::exchange(advice_, {}));
  const std::string filled(kBarWidth * done / total_, '#');
  write_message(fmt::format("{}[{:<{}}] {}", kEraseLine, filled, kBarWidth, status));
  bar_is_shown_ = true;
}

void ProgressBar::make_way_for_result() {
  if (bar_is_shown_ && isatty(STDOUT_FILENO) != 0) clear();
}

void ProgressBar::clear() noexcept {
  if (bar_is_shown_) write_message(kEraseLine);
  bar_is_shown_ = false;
}

double ProgressBar::seconds() const {
  return std::chrono::duration<double>(Clock::now() - start_).count();
}

}  // namespace gridbox::cli
