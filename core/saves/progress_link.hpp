#pragma once

// A progress link carries a player's results, records and unlocks to another device. Its text is
// JSON, which the page compresses (see `docs/formats.md`).

#include "saves/merge.hpp"

namespace gridbox::saves {

/// Returns the progress in all the saves, with every day and every game.
[[nodiscard]] Result<std::string> collect_progress(const SaveTexts& saves);

/// Keeps the scores of the last `days` daily puzzles, and the single games of a quarter of that
/// time. The calendar, the streak, the totals, the records and the unlocks always stay.
[[nodiscard]] Result<std::string> shorten_progress(std::string_view text, Day today, int days);

[[nodiscard]] std::string write_progress_query(std::string_view compressed);
[[nodiscard]] Result<std::string> read_progress_query(std::string_view query);

/// Merges a link's progress into `ours`. A game that has no save yet starts from `seed`.
[[nodiscard]] Result<MergeReport> merge_progress(const SaveTexts& ours, std::string_view text,
                                                 std::uint32_t seed);

}  // namespace gridbox::saves
