#include "spill/solver/task_runner.hpp"

#include <algorithm>

namespace gridbox::spill::solver {

TaskRunner::TaskRunner(const RegionGraph& graph, const SolveOptions& options)
    : graph_(&graph), options_(&options), kernels_(std::max(1, options.threads.most)) {
  kernels_.front() = make_kernel(graph, options.simd);
}

void TaskRunner::add_work(std::uint64_t work) {
  work_ += work;
  if (work_ > options_->work_limit) stopped_ = true;
}

void TaskRunner::run(int count, const Task& task) {
  if (count <= 1 || !options_->threads.run) {
    for (int index = 0; index < count && !poll(); ++index) task(index, main_kernel());
    return;
  }
  std::atomic<int> next = 0;
  options_->threads.run([&](int thread) {
    std::unique_ptr<SearchKernelInterface>& kernel = kernels_[thread];
    for (int index = next++; index < count; index = next++) {
      if (thread == 0 ? poll() : stopped()) return;
      if (!kernel) kernel = make_kernel(*graph_, options_->simd);
      task(index, *kernel);
    }
  });
}

bool TaskRunner::poll() {
  if (!stopped_ && options_->should_stop && options_->should_stop()) stopped_ = true;
  return stopped_;
}

}  // namespace gridbox::spill::solver
