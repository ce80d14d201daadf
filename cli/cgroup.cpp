#include "cli/cgroup.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>

namespace gridbox::cli {
namespace {

/// Returns the lowest number in the files of this name, from the mount down to the cgroup. A file
/// may say "max", or be missing: a container sees only its own part of the tree, at the mount.
std::size_t lowest_limit(std::filesystem::path folder, const std::filesystem::path& cgroup,
                         const char* file) {
  const auto limit_in_folder = [&] {
    std::size_t limit = 0;
    return std::ifstream(folder / file) >> limit ? limit : SIZE_MAX;
  };
  std::size_t lowest = limit_in_folder();
  for (const std::filesystem::path& part : cgroup.relative_path()) {
    folder /= part;
    lowest = std::min(lowest, limit_in_folder());
  }
  return lowest;
}

}  // namespace

std::size_t cgroup_memory_limit(const std::filesystem::path& root) {
  // Each line is `ID:CONTROLLERS:PATH`. The line for version 2 of cgroups names no controller.
  std::ifstream lines(root / "proc/self/cgroup");
  std::string version_1_path;
  std::string version_2_path;
  for (std::string id, controllers, path; std::getline(lines, id, ':') &&
                                          std::getline(lines, controllers, ':') &&
                                          std::getline(lines, path);) {
    if (controllers.empty()) version_2_path = path;
    if (controllers.contains("memory")) version_1_path = path;
  }
  const std::filesystem::path mount = root / "sys/fs/cgroup";
  return std::min(lowest_limit(mount / "memory", version_1_path, "memory.limit_in_bytes"),
                  lowest_limit(mount, version_2_path, "memory.max"));
}

}  // namespace gridbox::cli
