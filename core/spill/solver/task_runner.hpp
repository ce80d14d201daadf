#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "spill/solver/kernel.hpp"

namespace gridbox::spill::solver {

/// A parallel for-loop on the caller's threads, each with its own kernel. It also enforces the work
/// limit and `should_stop`. No result depends on which thread takes which task.
class TaskRunner {
public:
  using Task = std::function<void(int task, SearchKernelInterface& kernel)>;

  /// Both arguments must outlive the runner.
  TaskRunner(const RegionGraph& graph, const SolveOptions& options);

  /// The kernel of the thread that called `solve`.
  [[nodiscard]] SearchKernelInterface& main_kernel() const { return *kernels_.front(); }
  [[nodiscard]] bool stopped() const { return stopped_; }

  /// Counts work, and stops if it passes the limit.
  void add_work(std::uint64_t work);

  /// Runs the tasks from 0 to `count` - 1, or as many as begin before the search has to stop.
  void run(int count, const Task& task);

  /// Splits the indexes from 0 to `count` - 1 into chunks, and runs a task for each chunk.
  void run_chunks(int count, int per_task, const auto& task) {
    const auto run_chunk = [&](int index, SearchKernelInterface& kernel) {
      const int first = index * per_task;
      task(first, std::min(count, first + per_task), kernel);
    };
    // A `Task` that holds only a reference needs no allocation.
    run((count + per_task - 1) / per_task, std::cref(run_chunk));
  }

private:
  /// Asks `should_stop`, and returns whether the search has stopped. Only the main thread may ask.
  bool poll();

  const RegionGraph* graph_;
  const SolveOptions* options_;
  std::vector<std::unique_ptr<SearchKernelInterface>> kernels_;
  std::uint64_t work_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace gridbox::spill::solver
