// The same results must come natively, under ThreadSanitizer and on NEON. A change to the search
// may change the moves and the work pinned here, but never the length of a proven solution.

#include <gtest/gtest.h>

#include <array>
#include <latch>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cli/batch.hpp"
#include "spill/rules/deal.hpp"
#include "spill/solver/kernel.hpp"
#include "spill/solver/solve.hpp"

namespace gridbox::spill {
namespace {

struct Pin {
  BoardSpec shape;
  std::uint32_t seed;
  std::uint64_t work;  ///< The least work limit under which the proof is finished.
  std::string_view moves;

  [[nodiscard]] Board board() const { return deal(shape, seed); }
};

// The last board has layers wide enough to be clustered.
constexpr std::array<Pin, 7> kPins{{
    {{14, 14, 6}, 2, 17'407, "2302513535205312405"},
    {{30, 12, 5}, 4, 66'414, "40230142143023202130124"},
    {{40, 40, 3}, 8, 99'986, "210120202102121201020120"},
    {{20, 20, 6}, 1, 1'634'170, "42032351404201452132540120345"},
    {{18, 18, 8}, 3, 3'107'948, "1763072360357452061524510712536"},
    {{14, 14, 10}, 4, 3'166'667, "451718267934290532781035124679"},
    {{24, 24, 6}, 1, 9'729'074, "154051312534253023501452304130152"},
}};

constexpr int kThreads = 4;

void expect_solution(const Solution& solution, std::string_view moves, int lower_bound) {
  std::string digits;
  for (const Color move : solution.moves) digits += std::to_string(move);
  EXPECT_EQ(digits, moves);
  EXPECT_EQ(solution.lower_bound, lower_bound) << moves;
}

void expect_proof(const Solution& solution, const Pin& pin) {
  expect_solution(solution, pin.moves, static_cast<int>(pin.moves.size()));
}

void expect_pinned_results(const SolveOptions& options) {
  for (const Pin& pin : kPins) {
    SolveOptions limited = options;
    limited.work_limit = pin.work;
    expect_proof(solve(pin.board(), limited), pin);
    --limited.work_limit;
    EXPECT_FALSE(solve(pin.board(), limited).optimal()) << pin.moves;
  }

  SolveOptions out_of_work = options;
  out_of_work.work_limit = 20'000'000;
  expect_solution(solve(deal({40, 40, 10}, 9), out_of_work),
                  "68492068769180523725608291762046735108132975146870410348970524803970210345689",
                  55);
  SolveOptions out_of_memory = options;
  out_of_memory.memory_limit = 2'000'000;
  expect_solution(solve(deal({20, 20, 8}, 10), out_of_memory),
                  "65026432706347101724325374615710234", 30);
}

ThreadPoolRef threads_of(cli::ThreadPool& pool) {
  return {.most = pool.size(), .run = [&pool](const ThreadPoolRef::Job& job) { pool.run(job); }};
}

/// Holds each job until all threads have joined it, which on a busy machine they might never do.
ThreadPoolRef all_threads_of(cli::ThreadPool& pool) {
  return {.most = pool.size(), .run = [&pool](const ThreadPoolRef::Job& job) {
            std::latch joined(pool.size());
            pool.run([&](int thread) {
              joined.arrive_and_wait();
              job(thread);
            });
          }};
}

TEST(Pinned, EveryInstructionSetGivesTheResults) {
  for (const Simd simd : {Simd::Widest, Simd::Avx2, Simd::Baseline, Simd::Portable}) {
    SCOPED_TRACE(static_cast<int>(simd));
    expect_pinned_results({.simd = simd});
  }
}

TEST(Pinned, TheDefaultKernelUsesVectors) {
  const solver::RegionGraph graph(kPins.front().board());
  EXPECT_GE(solver::make_kernel(graph, SolveOptions{}.simd)->lanes(), 128);
  expect_proof(solve(kPins.front().board()), kPins.front());
}

TEST(ThreadPoolRef, SharingOneBoardGivesThePinnedResults) {
  cli::ParallelBatch<bool> batch(1, kThreads, [](std::size_t, cli::ThreadPool& pool) {
    expect_pinned_results({.threads = all_threads_of(pool)});
    return true;
  });
  batch.take(0, [] {});
}

// As `gridbox spill solve` does it: a board for each thread, and then the idle ones help.
TEST(ThreadPoolRef, ABatchOfBoardsGivesThePinnedResults) {
  cli::ParallelBatch<Solution> batch(
      kPins.size(), kThreads, [](std::size_t i, cli::ThreadPool& pool) {
        return solve(kPins[i].board(), {.threads = threads_of(pool)});
      });
  for (std::size_t i = 0; i < kPins.size(); ++i) expect_proof(batch.take(i, [] {}), kPins[i]);
}

TEST(ThreadPoolRef, DestroyingABatchStopsASharedSearch) {
  std::latch under_way(1);
  Solution solution;
  {
    const cli::ParallelBatch<bool> batch(1, kThreads, [&](std::size_t, cli::ThreadPool& pool) {
      const auto should_stop = [&, polls = 0]() mutable {
        if (++polls == 1000) under_way.count_down();
        return pool.stopped();
      };
      solution =
          solve(deal({40, 40, 10}, 9), {.should_stop = should_stop, .threads = threads_of(pool)});
      return true;
    });
    under_way.wait();
  }
  EXPECT_FALSE(solution.optimal());
  EXPECT_GT(solution.lower_bound, 0);
}

TEST(ThreadPoolRef, WhatAnotherThreadThrowsReachesTheCaller) {
  cli::ParallelBatch<bool> batch(1, kThreads, [](std::size_t, cli::ThreadPool& pool) {
    all_threads_of(pool).run([](int thread) {
      if (thread == kThreads - 1) throw std::length_error("no memory");
    });
    return true;
  });
  EXPECT_THROW(batch.take(0, [] {}), std::length_error);
}

}  // namespace
}  // namespace gridbox::spill
