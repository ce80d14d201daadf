#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "saves/records.hpp"

/// The one file that holds all of a player's records (see `docs/formats.md`).
namespace gridbox::saves {

/// Each record must be valid JSON.
[[nodiscard]] std::string write_backup(std::span<const std::string> records);

/// Reads a backup's bytes, or those of a single record. One bad record refuses the whole file.
[[nodiscard]] Result<std::vector<Checked>> read_backup(std::string_view bytes);

}  // namespace gridbox::saves
