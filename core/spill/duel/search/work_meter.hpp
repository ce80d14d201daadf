#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

namespace gridbox::spill::duel::search {

/// Counts a search's work and nodes, and says when it has to stop.
class WorkMeter {
public:
  /// Starts counting again from zero.
  void restart(std::uint64_t limit, std::function<bool()> should_stop) {
    *this = {};
    limit_ = limit;
    should_stop_ = std::move(should_stop);
  }

  void add_work(int work) { work_ += work; }

  /// Counts a node, and returns whether the search may visit it.
  [[nodiscard]] bool enter_node() {
    ++nodes_;
    if (work_ >= next_check_ && !stopped_) {
      stopped_ = work_ >= limit_ || (should_stop_ && should_stop_());
      next_check_ = std::min(limit_, work_ + kWorkBetweenChecks);
    }
    return !stopped_;
  }

  void stop() { stopped_ = true; }

  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t work() const { return work_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
  static constexpr std::uint64_t kWorkBetweenChecks = 100'000;

  std::uint64_t limit_ = 0;
  std::function<bool()> should_stop_;
  std::uint64_t work_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t next_check_ = 0;
  bool stopped_ = false;
};

}  // namespace gridbox::spill::duel::search
