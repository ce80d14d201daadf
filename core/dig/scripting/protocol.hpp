#pragma once

// The messages between the core and a running script. The script's side of them is in
// `web/dig/sandbox/inside/`. As in scripts, a tile is called a cell, and is named by its index.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "dig/rules/json.hpp"
#include "dig/scripting/cell_amounts.hpp"
#include "dig/scripting/mode_definition.hpp"

namespace gridbox::dig {

BOOST_DESCRIBE_ENUM(HookKind, Hide, Clue, Tile, OnStart, OnDig, OnDrop, OnEnd)
BOOST_DESCRIBE_STRUCT(ScriptDeclarations, (), (mode, methods))
BOOST_DESCRIBE_STRUCT(HiddenCellAmount, (), (cell, amount, written, line))

/// New values for the script's copy of one cell.
struct CellStateForScript {
  int i = 0;
  Pebble amount = 0;
  Pebble total = 0;
  int hp = 1;
  int max_hp = 1;
  std::optional<std::string> tile = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(CellStateForScript, (), (i, amount, total, hp, max_hp, tile))

/// The numbers that a script reads from its `game` object.
struct GameCounters {
  Pebble score = 0;
  int multiplier = 1;
  std::optional<int> digs = std::nullopt;  ///< This is empty if the mode has endless digs.
  int layer = 0;
  int turn = 0;
};
BOOST_DESCRIBE_STRUCT(GameCounters, (), (score, multiplier, digs, layer, turn))

/// The changes that bring the script's copy of the round up to date.
struct UpdateForScript {
  GameCounters game = {};
  std::vector<CellStateForScript> cells = {};
};
BOOST_DESCRIBE_STRUCT(UpdateForScript, (), (game, cells))

/// A request that the script run one of its functions.
struct HookCall {
  HookKind hook = HookKind::Hide;
  std::string name = {};  ///< The name of the hide method to run, or of the special tile.
  int cell = 0;
  StackSize size;
  Pebble total = 0;  ///< The pebble for a hide method to hide. For other hooks, the stack's total.
  UpdateForScript delta;
};
BOOST_DESCRIBE_STRUCT(HookCall, (), (hook, name, cell, size, total, delta))

// Each of the following effects is one of the functions of the script's `game` object.

struct AddScore {
  Pebble amount = 0;
};
BOOST_DESCRIBE_STRUCT(AddScore, (), (amount))

struct AddMultiplier {
  int amount = 0;
};
BOOST_DESCRIBE_STRUCT(AddMultiplier, (), (amount))

struct AddDigs {
  int amount = 0;
};
BOOST_DESCRIBE_STRUCT(AddDigs, (), (amount))

struct OpenCell {
  int cell = 0;
};
BOOST_DESCRIBE_STRUCT(OpenCell, (), (cell))

struct SetCellAmount {
  int cell = 0;
  Pebble amount = 0;
};
BOOST_DESCRIBE_STRUCT(SetCellAmount, (), (cell, amount))

struct SetSpecialTile {
  int cell = 0;
  std::optional<std::string> name;  ///< Without a name, the cell becomes an ordinary tile.
};
BOOST_DESCRIBE_STRUCT(SetSpecialTile, (), (cell, name))

struct ShowMessage {
  std::string text;
};
BOOST_DESCRIBE_STRUCT(ShowMessage, (), (text))

struct DeclareResult {
  bool is_won = false;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(DeclareResult, (), (is_won, text))

/// A change to the round that a script asks for.
using ScriptEffect = std::variant<AddScore, AddMultiplier, AddDigs, OpenCell, SetCellAmount,
                                  SetSpecialTile, ShowMessage, DeclareResult>;

/// What one of the script's functions did when it was called.
struct HookResult {
  std::vector<ScriptEffect> effects = {};
  std::vector<HiddenCellAmount> amounts = {};      ///< What a hide method put in the cells.
  std::optional<std::string> clue = std::nullopt;  ///< What the `clue` function returned.
};
BOOST_DESCRIBE_STRUCT(HookResult, (), (effects, amounts, clue))

}  // namespace gridbox::dig
