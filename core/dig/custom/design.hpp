#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.hpp"
#include "dig/round/terms.hpp"
#include "dig/site/hazard.hpp"
#include "dig/site/tools.hpp"

/// Game modes that scripts add. `docs/game-modes.md` has their API.
namespace gridbox::dig::custom {

inline constexpr std::size_t kLongestLine = 100;  ///< In characters: of rules, or a message.
inline constexpr std::size_t kLongestMark = 5;    ///< Of a clue, or an icon.

/// The functions of a script that the rules can call.
enum class Hook : std::uint8_t { Hide, Clue, Tile, OnStart, OnDig, OnDrop, OnEnd };

/// A kind of special tile.
struct Special {
  std::string name;
  std::string icon;
  int count = 0;  ///< In each layer.
  bool is_visible = false;
  bool has_hook = false;
};

/// A hide method of a mode.
struct Hider {
  std::string name;
  bool is_scripted = false;
};

/// All that a mode declares. What its hooks do stays in the script.
struct Design {
  std::string name = {};
  std::string rules = {};
  Terms terms = {};
  bool has_endless_digs = false;
  Pebble goal = 1;
  std::vector<Hider> hiders = {};  ///< They share the pebble equally.
  Clue clue = Clue::None;
  std::optional<Danger> hazard = std::nullopt;
  Belt belt = {};
  std::vector<Special> specials = {};
  std::vector<Hook> hooks = {};  ///< Those that it has, but for `Hide` and `Tile`.

  [[nodiscard]] bool has(Hook hook) const { return std::ranges::count(hooks, hook) > 0; }
  [[nodiscard]] bool has(Tool tool) const { return holds(belt, tool); }
};

/// Reads the JSON of what was passed to `land.addGameMode`, in which each function is the text
/// "[function]". `methods` are the names of the script's own hide methods.
[[nodiscard]] Result<Design> read_design(std::string_view json,
                                         std::span<const std::string> methods);

}  // namespace gridbox::dig::custom
