#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

namespace gridbox::cli {

/// A work-sharing thread pool: idle threads join the jobs that busy threads post. The threads
/// belong to the caller, and enter the pool through `work_until_stopped`.
class ThreadPool {
public:
  /// A function that takes tasks from its own shared queue until none are left. Each thread that
  /// runs it is passed a different number.
  using Job = std::function<void(int thread)>;

  explicit ThreadPool(int size) : size_(size) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool stopped() const { return stopped_; }

  /// Runs the job as thread 0, and on each idle thread. Returns when all of those calls have
  /// returned, and rethrows what one of them threw.
  void run(const Job& job);

  void work_until_stopped();

  /// Releases the idle threads, and asks the others to stop.
  void stop();

private:
  struct PostedJob {
    const Job* job;
    int joined = 0;
    int working = 0;
    std::exception_ptr failure = nullptr;
  };

  void join(PostedJob& posted, std::unique_lock<std::mutex>& lock);

  int size_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<PostedJob*> jobs_;  ///< The jobs that may have tasks left.
  std::atomic<bool> stopped_ = false;
};

}  // namespace gridbox::cli
