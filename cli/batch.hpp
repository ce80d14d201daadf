#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace gridbox::cli {

/// Jobs that run on several threads, while the caller takes their results in order.
/// Destroying a batch abandons the jobs that have not begun, and asks the others to stop.
template <class T>
class Batch {
public:
  /// Runs `job(index, stopping)` for each index below `count`.
  template <class Job>
  Batch(std::size_t count, int threads, Job job) : promises_(count) {
    results_.reserve(count);
    for (std::promise<T>& promise : promises_) results_.push_back(promise.get_future());
    for (std::size_t i = 0; i < std::min<std::size_t>(count, threads); ++i) {
      workers_.emplace_back([this, job] { work(job); });
    }
  }

  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  ~Batch() {
    stopping_ = true;
    for (std::thread& worker : workers_) worker.join();
  }

  [[nodiscard]] std::size_t finished() const { return finished_; }

  /// Waits for one job's result, calling `on_tick` first and then ten times a second.
  /// Rethrows what the job threw.
  T take(std::size_t index, auto&& on_tick) {
    on_tick();
    while (results_[index].wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      on_tick();
    }
    return results_[index].get();
  }

private:
  void work(const auto& job) {
    for (std::size_t index = next_++; index < promises_.size() && !stopping_; index = next_++) {
      try {
        promises_[index].set_value(job(index, stopping_));
      } catch (...) {
        promises_[index].set_exception(std::current_exception());
      }
      ++finished_;
    }
  }

  std::vector<std::promise<T>> promises_;
  std::vector<std::future<T>> results_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> finished_ = 0;
  std::atomic<bool> stopping_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace gridbox::cli
