#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

namespace gridbox::cli {

/// Lets threads that have nothing left to do help those that have.
class Team {
public:
  /// Takes tasks from a common pile until it is empty. Each thread in it has another number.
  using Job = std::function<void(int thread)>;

  explicit Team(int size) : size_(size) {}

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool dismissed() const { return dismissed_; }

  /// Runs the job as thread 0, and on each idle thread. Returns when all have left it, and rethrows
  /// what one of them threw.
  void share(const Job& job);

  void help_until_dismissed();

  /// Releases the idle threads, and asks the others to stop.
  void dismiss();

private:
  struct Offer {
    const Job* job;
    int joined = 0;
    int working = 0;
    std::exception_ptr failure = nullptr;
  };

  void take_part(Offer& offer, std::unique_lock<std::mutex>& lock);

  int size_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Offer*> offers_;  ///< Those that may have tasks left.
  std::atomic<bool> dismissed_ = false;
};

}  // namespace gridbox::cli
