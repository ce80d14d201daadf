#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "graph/level/level.hpp"

/// Levels as files and as links (see `docs/formats.md`).
namespace gridbox::graph {

inline constexpr std::size_t kMaxLevelKilobytes = 32;
inline constexpr std::size_t kMaxLevelBytes = kMaxLevelKilobytes * 1024;
inline constexpr std::size_t kLongestName = 40;
inline constexpr std::size_t kLongestIdea = 200;

/// By `Surface`.
inline constexpr std::string_view kSurfaceSigns = "._~^";
inline constexpr char kCommandSign = '@';

/// `notes`, if given, is told of the lines that were skipped as a title.
[[nodiscard]] Result<Level> read_level(std::string_view bytes,
                                       std::vector<std::string>* notes = nullptr);
[[nodiscard]] std::string write_level(const Level& level);

/// The map as a file has it, with a capital letter for each beacon.
[[nodiscard]] std::vector<std::string> rows_of(const Level::Puzzle& puzzle);

[[nodiscard]] std::string level_query(const Level& level);
[[nodiscard]] Result<Level> level_from_query(std::string_view text);

}  // namespace gridbox::graph
