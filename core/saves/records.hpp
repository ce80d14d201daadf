#pragma once

#include <string>
#include <string_view>

#include "common/error.hpp"

namespace gridbox::saves {

/// One record of a player's saves, which its game has checked in full.
struct Checked {
  std::string name;
  int version = 1;
  std::string title;    ///< "Dig, Normal".
  std::string summary;  ///< "level 3, 12 rounds".
  std::string text;
};

/// Opens a record of any game, as that game would.
[[nodiscard]] Result<Checked> check_record(std::string text);

/// Whether it is a record, or a version of one, that only a later release knows.
[[nodiscard]] bool is_from_later_release(std::string_view text);

}  // namespace gridbox::saves
