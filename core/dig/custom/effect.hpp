#pragma once

#include <optional>
#include <string>
#include <variant>

#include "dig/land.hpp"

/// What a hook can ask for. Each is a function of the script's `game`, and numbers cells as it
/// does.
namespace gridbox::dig::custom {

struct AddScore {
  Pebble amount = 0;
};

struct AddDigs {
  int amount = 0;
};

/// Bursts a tile for nothing. That wins its pebble, and sets off no hook or hazard.
struct OpenCell {
  int cell = 0;
};

struct SetAmount {
  int cell = 0;
  Pebble amount = 0;
};

struct SetTile {
  int cell = 0;
  std::optional<std::string> name;  ///< None makes it an ordinary tile.
};

struct Say {
  std::string text;
};

struct Decide {
  bool is_won = false;
  std::string text;
};

using Effect = std::variant<AddScore, AddDigs, OpenCell, SetAmount, SetTile, Say, Decide>;

}  // namespace gridbox::dig::custom
