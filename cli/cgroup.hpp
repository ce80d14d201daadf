#pragma once

#include <cstddef>
#include <filesystem>

namespace gridbox::cli {

/// Returns the lowest memory limit, in bytes, of this process's cgroup and the cgroups above it, or
/// `SIZE_MAX` if there is none. `root` is the folder that holds `proc` and `sys`.
[[nodiscard]] std::size_t cgroup_memory_limit(const std::filesystem::path& root);

}  // namespace gridbox::cli
