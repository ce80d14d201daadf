#pragma once

#include <vector>

#include "saves/records.hpp"

/// Reads and writes backups: files that hold all of a player's saves (see `docs/formats.md`).
namespace gridbox::saves {

/// The size limit fits three of the largest GraphGame worlds. It also applies to writing, so every
/// backup that is exported can be imported.
inline constexpr std::size_t kMaxBackupMegabytes = 128;

/// Reads and validates a backup file, or a file with a single save. One bad record fails the whole
/// file.
[[nodiscard]] Result<std::vector<CheckedRecord>> read_backup(std::string_view bytes);

/// Builds a backup file from saves, each of which must have passed `check_record`.
[[nodiscard]] Result<std::string> write_backup(const SaveTexts& saves);

}  // namespace gridbox::saves
