#pragma once

#include <string>

#include "common/message_json.hpp"
#include "saves/today.hpp"

namespace gridbox::saves {

/// One record of a player's saves, which its game has checked in full.
struct Checked {
  std::string name;
  int version = 1;
  std::string title;    ///< "Dig, Normal".
  std::string summary;  ///< "level 3, 12 rounds".
  bool has_progress = true;
  std::string text = {};
  std::optional<DailyGame> daily = std::nullopt;  ///< If its game has a part in Today.
};
BOOST_DESCRIBE_STRUCT(Checked, (), (name, title, summary, has_progress, text))

/// Opens an envelope of any game, as that game would. It leaves `text` empty.
[[nodiscard]] Result<Checked> check_record(Json envelope);

/// Whether it is a record, or a version of one, that only a later release knows.
[[nodiscard]] bool is_from_later_release(const Json& envelope);

}  // namespace gridbox::saves
