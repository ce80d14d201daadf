#include "cli/thread_pool.hpp"

namespace gridbox::cli {

void ThreadPool::run(const Job& job) {
  PostedJob posted{.job = &job};
  std::unique_lock lock(mutex_);
  jobs_.push_back(&posted);
  changed_.notify_all();
  join(posted, lock);
  changed_.wait(lock, [&posted] { return posted.working == 0; });
  if (posted.failure) std::rethrow_exception(posted.failure);
}

void ThreadPool::work_until_stopped() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return stopped_ || !jobs_.empty(); });
    if (stopped_) return;
    join(*jobs_.front(), lock);
    changed_.notify_all();
  }
}

void ThreadPool::stop() {
  const std::scoped_lock lock(mutex_);
  stopped_ = true;
  changed_.notify_all();
}

/// The first thread to finish a job removes it from the list. So no thread runs a job twice, and
/// the thread numbers stay below the pool's size.
void ThreadPool::join(PostedJob& posted, std::unique_lock<std::mutex>& lock) {
  const int thread = posted.joined++;
  ++posted.working;
  lock.unlock();
  std::exception_ptr failure;
  try {
    (*posted.job)(thread);
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  if (failure) posted.failure = failure;
  --posted.working;
  std::erase(jobs_, &posted);
}

}  // namespace gridbox::cli
