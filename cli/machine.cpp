#include "cli/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>

#include "cli/cgroup.hpp"

namespace gridbox::cli {
namespace {

std::atomic<bool> was_interrupted = false;

void note_interrupt(int signal) {
  was_interrupted = true;
  std::signal(signal, SIG_DFL);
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
