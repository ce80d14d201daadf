#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/error.hpp"
#include "dig/rules/hazard.hpp"
#include "dig/rules/rules.hpp"

// Game modes that players write in JavaScript. `docs/game-modes.md` describes their API.
namespace gridbox::dig {

/// The most characters in a mode's line of rules, or in a message from its script.
inline constexpr std::size_t kLongestLine = 100;
/// The most characters in a clue from a script, or in a special tile's icon.
inline constexpr std::size_t kLongestMark = 5;

/// The functions of a script that the game can call. `Tile` is a special tile's own `onDig`.
enum class HookKind : std::uint8_t { Hide, Clue, Tile, OnStart, OnDig, OnDrop, OnEnd };

/// A kind of tile that a script defines, such as a mine.
struct SpecialTile {
  std::string name;
  std::string icon;
  int count = 0;            ///< How many of them each layer is dealt.
  bool is_visible = false;  ///< Whether the player sees it before digging it.
  bool has_hook = false;
};

/// Names a hide method that is either built in or defined by the script.
struct HideMethodReference {
  std::string name;
  bool is_scripted = false;
};

/// A scripted mode's settings. Its hooks are only listed here; their code stays in the script.
struct ModeDefinition {
  std::string name = {};
  std::string description = {};  ///< The author's one line about how to play.
  Rules rules = {};
  std::vector<HideMethodReference> hide_methods = {};  ///< Each hides an equal share of the pebble.
  std::optional<HazardKind> hazard = std::nullopt;
  std::vector<SpecialTile> specials = {};
  std::vector<HookKind> hooks = {};  ///< The hooks that it has, other than `Hide` and `Tile`.

  [[nodiscard]] bool has(HookKind hook) const { return std::ranges::count(hooks, hook) > 0; }
};

/// What a script registered when it ran.
struct ScriptDeclarations {
  /// The argument of `land.addGameMode` as JSON, with the text "[function]" for each function.
  std::optional<std::string> mode = std::nullopt;
  std::vector<std::string> methods = {};  ///< The names of its hide methods, in the order added.
};

/// Checks a script's mode, and fills in the defaults. A script that has only hide methods is played
/// with the defaults and `terms_without_mode`.
[[nodiscard]] Result<ModeDefinition> define_mode(const ScriptDeclarations& script,
                                                 const RoundTerms& terms_without_mode = {});

}  // namespace gridbox::dig
