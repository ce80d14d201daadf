#include "cli/cgroup.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <map>

namespace gridbox::cli {
namespace {

/// Returns the limit on a made-up system. `files` are named from the mount of the cgroups.
std::size_t limit_with(const std::string& own_cgroups,
                       const std::map<std::string, std::string>& files) {
  const std::filesystem::path root = ::testing::TempDir() + "cgroups-" + std::to_string(getpid());
  const auto write = [&root](const std::string& name, const std::string& text) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << '\n';
  };
  write("proc/self/cgroup", own_cgroups);
  for (const auto& [name, text] : files) write("sys/fs/cgroup/" + name, text);
  const std::size_t limit = cgroup_memory_limit(root);
  std::filesystem::remove_all(root);
  return limit;
}

TEST(Cgroup, TheLimitIsReadAtTheProcessesOwnPath) {
  EXPECT_EQ(limit_with("0::/user.slice/run:1.scope", {{"user.slice/memory.max", "max"},
                                                      {"user.slice/run:1.scope/memory.max", "500"},
                                                      {"other.slice/memory.max", "100"}}),
            500);
}

TEST(Cgroup, ALowerLimitFurtherUpCounts) {
  EXPECT_EQ(limit_with("0::/job/step/task", {{"job/memory.max", "300"},
                                             {"job/step/memory.max", "900"},
                                             {"job/step/task/memory.max", "max"}}),
            300);
}

TEST(Cgroup, TheFirstVersionHasAPathForEachController) {
  EXPECT_EQ(limit_with("5:cpu,cpuacct:/other\n4:memory:/slurm/job\n0::/",
                       {{"memory/memory.limit_in_bytes", "9223372036854771712"},
                        {"memory/other/memory.limit_in_bytes", "100"},
                        {"memory/slurm/job/memory.limit_in_bytes", "700"}}),
            700);
}

TEST(Cgroup, AContainersLimitIsAtTheMount) {
  EXPECT_EQ(limit_with("0::/", {{"memory.max", "200"}}), 200);
  EXPECT_EQ(limit_with("4:memory:/docker/1f", {{"memory/memory.limit_in_bytes", "400"}}), 400);
}

TEST(Cgroup, ThereMayBeNoLimit) {
  EXPECT_EQ(limit_with("0::/job", {{"job/memory.max", "max"}}), SIZE_MAX);
  EXPECT_EQ(limit_with("", {}), SIZE_MAX);
}

}  // namespace
}  // namespace gridbox::cli
