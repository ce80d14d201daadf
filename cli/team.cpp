#include "cli/team.hpp"

namespace gridbox::cli {

void Team::share(const Job& job) {
  Offer offer{.job = &job};
  std::unique_lock lock(mutex_);
  offers_.push_back(&offer);
  changed_.notify_all();
  take_part(offer, lock);
  changed_.wait(lock, [&offer] { return offer.working == 0; });
  if (offer.failure) std::rethrow_exception(offer.failure);
}

void Team::help_until_dismissed() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return dismissed_ || !offers_.empty(); });
    if (dismissed_) return;
    take_part(*offers_.front(), lock);
    changed_.notify_all();
  }
}

void Team::dismiss() {
  const std::scoped_lock lock(mutex_);
  dismissed_ = true;
  changed_.notify_all();
}

/// The first thread to leave a job withdraws it, so none joins twice and the numbers stay in range.
void Team::take_part(Offer& offer, std::unique_lock<std::mutex>& lock) {
  const int thread = offer.joined++;
  ++offer.working;
  lock.unlock();
  std::exception_ptr failure;
  try {
    (*offer.job)(thread);
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  if (failure) offer.failure = failure;
  --offer.working;
  std::erase(offers_, &offer);
}

}  // namespace gridbox::cli
