#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

#include "cli/thread_pool.hpp"

namespace gridbox::cli {

/// Runs a list of jobs on several threads, while the caller collects their results in order.
/// Destroying it skips the jobs that have not begun, and asks the running ones to stop.
template <class T>
class ParallelBatch {
public:
  /// Runs `job(index, pool)` for each index below `count`. When no jobs are left, idle threads help
  /// the running jobs through `pool`.
  template <class Job>
  ParallelBatch(std::size_t count, int threads, Job job) : promises_(count), pool_(threads) {
    results_.reserve(count);
    for (std::promise<T>& promise : promises_) results_.push_back(promise.get_future());
    for (int i = 0; i < threads; ++i) {
      workers_.emplace_back([this, job] { work(job); });
    }
  }

  ParallelBatch(const ParallelBatch&) = delete;
  ParallelBatch& operator=(const ParallelBatch&) = delete;

  ~ParallelBatch() {
    pool_.stop();
    for (std::thread& worker : workers_) worker.join();
  }

  [[nodiscard]] std::size_t finished() const { return finished_; }

  /// Waits for one job's result, calling `on_tick` first and then ten times a second.
  /// Rethrows what the job threw.
  T take(std::size_t index, auto&& on_tick) {
    on_tick();
    // Waking this thread after each of many quick jobs would cost the workers a tenth of their
    // time. So it sleeps while results pile up, unless the batch is nearly done.
    const bool is_ready =
        results_[index].wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (!is_ready && index + kQuickJobs < results_.size()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    while (results_[index].wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      on_tick();
    }
    return results_[index].get();
  }

private:
  /// `take` does not sleep when this few jobs are left, since they might all finish meanwhile.
  static constexpr std::size_t kQuickJobs = 32;

  void work(const auto& job) {
    for (std::size_t index = next_++; index < promises_.size() && !pool_.stopped();
         index = next_++) {
      try {
        promises_[index].set_value(job(index, pool_));
      } catch (...) {
        promises_[index].set_exception(std::current_exception());
      }
      ++finished_;
    }
    pool_.work_until_stopped();
  }

  std::vector<std::promise<T>> promises_;
  std::vector<std::future<T>> results_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> finished_ = 0;
  ThreadPool pool_;
  std::vector<std::thread> workers_;
};

}  // namespace gridbox::cli
