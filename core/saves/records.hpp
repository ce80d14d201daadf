#pragma once

#include <string>

#include "common/message_json.hpp"
#include "saves/today.hpp"

namespace gridbox::saves {

/// A description of one save that its game has fully validated.
struct CheckedRecord {
  std::string name;
  int version = 1;
  std::string title;    ///< The record's title, such as "Dig, Normal".
  std::string summary;  ///< The state in a few words, such as "level 3, 12 rounds".
  bool has_progress = true;
  std::string text = {};
  /// Set if the game has a puzzle on the Today screen.
  std::optional<GameDailyResults> daily = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(CheckedRecord, (), (name, title, summary, has_progress, text))

/// Validates a save of any game by loading it. The result's `text` is left empty.
[[nodiscard]] Result<CheckedRecord> check_record(Json envelope);

/// Whether a save's record name or version is unknown to this release.
[[nodiscard]] bool is_from_later_release(const Json& envelope);

}  // namespace gridbox::saves
