#include "cli/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>

#include "cli/cgroup.hpp"

namespace gridbox::cli {
namespace {

/// An interrupt this soon after the first is a copy of it. `timeout`, for one, signals the program
/// and then its whole process group.
constexpr std::chrono::milliseconds kRepeatedInterrupt{250};

std::atomic<bool> was_interrupted = false;
std::atomic<std::chrono::steady_clock::rep> first_interrupt_at = 0;

void note_interrupt(int signal) {
  using Duration = std::chrono::steady_clock::duration;
  const Duration now = std::chrono::steady_clock::now().time_since_epoch();
  Duration::rep first = 0;
  const bool is_first = first_interrupt_at.compare_exchange_strong(first, now.count());
  was_interrupted = true;
  if (is_first || now - Duration(first) < kRepeatedInterrupt) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

std::size_t available_memory() {
  auto least = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  least = std::min(least, cgroup_memory_limit("/"));
  rlimit address_space{};
  if (getrlimit(RLIMIT_AS, &address_space) == 0) {
    least = std::min<std::size_t>(least, address_space.rlim_cur);
  }
  return least;
}

InterruptGuard::InterruptGuard() { std::signal(SIGINT, note_interrupt); }

InterruptGuard::~InterruptGuard() {
  std::signal(SIGINT, SIG_DFL);
  if (was_interrupted) std::raise(SIGINT);
}

bool InterruptGuard::is_interrupted() { return was_interrupted; }

}  // namespace gridbox::cli
