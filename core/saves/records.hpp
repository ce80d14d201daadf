#pragma once

#include <map>
#include <string>

#include "common/message_json.hpp"
#include "saves/today.hpp"

namespace gridbox::saves {

/// The record for the site's settings.
inline constexpr std::string_view kSettingsRecord = "shell";

/// The text of each save, by record name.
using SaveTexts = std::map<std::string, std::string, std::less<>>;

/// A description of one save that its game has fully validated.
struct CheckedRecord {
  std::string name;
  int version = 1;
  Phrase summary = {};  ///< The state in a few words, such as "level 3, 12 rounds".
  bool has_progress = true;
  /// Whether it holds enough that the player should be told how to keep it safe.
  bool is_worth_keeping = false;
  std::string text = {};
  /// Set if the game has a puzzle on the Today screen.
  std::optional<GameDailyResults> daily = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(CheckedRecord, (), (name, has_progress, is_worth_keeping))

/// Returns the name by which the player knows a record, or else the record's own name.
[[nodiscard]] Phrase title_of(std::string_view record);

/// Says that a record's data cannot be read, and why.
[[nodiscard]] Phrase damaged_save(std::string_view record, const Error& cause);

/// Validates a save of any game by loading it. The result's `text` is left empty.
[[nodiscard]] Result<CheckedRecord> check_record(Json envelope);

/// Whether a save's record name or version is unknown to this release.
[[nodiscard]] bool is_from_later_release(const Json& envelope);

}  // namespace gridbox::saves
