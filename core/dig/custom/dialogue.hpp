#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dig/custom/dealer.hpp"
#include "dig/custom/match.hpp"

// What the core says to a running script. `web/dig/sandbox/inside/prelude.ts` is the other side.
namespace gridbox::dig::custom {

/// A cell as a script sees it.
struct CellNews {
  int i = 0;
  Pebble amount = 0;
  Pebble total = 0;
  int hp = 1;
  int max_hp = 1;
  std::optional<std::string> tile = std::nullopt;
};
BOOST_DESCRIBE_STRUCT(CellNews, (), (i, amount, total, hp, max_hp, tile))

/// The script's `game`.
struct Standing {
  Pebble score = 0;
  std::optional<int> digs = std::nullopt;  ///< None if they are endless.
  int layer = 0;
  int turn = 0;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (score, digs, layer, turn))

/// Brings the script's copy of the game up to date.
struct News {
  Standing game = {};
  std::vector<CellNews> cells = {};
};
BOOST_DESCRIBE_STRUCT(News, (), (game, cells))

BOOST_DESCRIBE_ENUM(Hook, Hide, Clue, Tile, OnStart, OnDig, OnDrop, OnEnd)

/// Has the script call one of its functions.
struct Ask {
  Hook hook = Hook::Hide;
  std::string name = {};  ///< Of the hide method, or the special tile.
  int cell = 0;
  Size size;
  Pebble total = 0;  ///< The method's share, or else the stack's pebble.
  News news;
};
BOOST_DESCRIBE_STRUCT(Ask, (), (hook, name, cell, size, total, news))

[[nodiscard]] News take_news(Match& match);

[[nodiscard]] std::optional<Ask> next_ask(const Dealer& dealer);
[[nodiscard]] std::optional<Ask> next_ask(Match& match);

}  // namespace gridbox::dig::custom
