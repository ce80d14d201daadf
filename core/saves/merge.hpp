#pragma once

#include "host/merging.hpp"
#include "saves/records.hpp"

namespace gridbox::saves {

/// What a merge would do. The caller stores the saves that have changed.
struct MergeReport {
  SaveTexts changed = {};
  host::ItemCounts added = {};

  /// Notes that a save has changed, and what it has gained.
  void add(std::string_view name, std::string text, const host::ItemCounts& before,
           const host::ItemCounts& after);
};
BOOST_DESCRIBE_STRUCT(MergeReport, (), (changed, added))

/// Merges a backup file of any release into `ours`. Its settings are taken only if `ours` has none.
[[nodiscard]] Result<MergeReport> merge_backup(const SaveTexts& ours, std::string_view file);

}  // namespace gridbox::saves
