#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "graph/level/level.hpp"

/// Reads and writes levels as files and as links. `docs/formats.md` describes both.
namespace gridbox::graph {

inline constexpr std::size_t kMaxLevelKilobytes = 32;
inline constexpr std::size_t kMaxLevelBytes = kMaxLevelKilobytes * 1024;
inline constexpr std::size_t kMaxNameLength = 40;
inline constexpr std::size_t kMaxIdeaLength = 200;

inline constexpr char kCommandSign = '@';

/// Parses a level file. If `notes` is given, it gets a message for each line that was skipped as a
/// title.
[[nodiscard]] Result<Level> read_level(std::string_view bytes,
                                       std::vector<std::string>* notes = nullptr);
[[nodiscard]] std::string write_level(const Level& level);

/// Returns the rows of the map as a level file has them, with a capital letter for each beacon.
[[nodiscard]] std::vector<std::string> rows_of(const Level::Puzzle& puzzle);

/// Returns the query string of a link to the level.
[[nodiscard]] std::string level_query(const Level& level);
[[nodiscard]] Result<Level> level_from_query(std::string_view text);

}  // namespace gridbox::graph
