// The documentation of the script API, for the reference panel and for the editor's completions.
// `docs/game-modes.md` and `docs/hide-methods.md` describe the same API in more detail.

/** The fields of the object that is passed to `land.addGameMode`. */
export const modeParts: Record<string, string> = {
  name: "The mode’s title.",
  rules: "One line for the player, of up to 100 characters.",
  w: "Tiles across: 1 to 16, and 8 if left out.",
  h: "Tiles from front to back: 1 to 16, and 8 if left out.",
  d: "Layers: 1 to 20, and 3 if left out.",
  totalPebble: "The pebble in a stack. 100 if left out.",
  digs: "Up to 999, or Infinity. 10 if left out.",
  dropCost: "The digs that a drop takes. 1 if left out.",
  hp: "The digs that burst a tile: 1 to 4, or a range like [1, 3].",
  goal: "The score that wins, and lets the player leave. 1 if left out.",
  hide: "A hide method’s name, a list that shares the pebble, or a function that picks them. If left out, your last method, or normal1.",
  clue: 'What a hole shows: "none", "neighbours", "distance", or a function (game, cell) that returns up to 5 characters.',
  hazard: 'One in each layer: "gas", "water" or "caveIn".',
  tools: 'Up to 4 of Expedition’s, such as ["scanner", "ladder"]. Name one twice for level 2.',
  multiplier: "If true, good digging multiplies the score, as it does in Expedition.",
  tiles:
    "Special tiles by name, such as { mine: { icon, count, visible, onDig(game, cell) } }. The count is for each layer.",
  "onStart(game)": "Runs once the stack is dealt.",
  "onDig(game, cell)": "Runs after each dig. If the tile burst, cell.hp is 0.",
  "onDrop(game, cell)": "Runs after a drop, with the cell that the player lands on.",
  "onEnd(game)": "Runs when the round is over. It can still change the score, win or lose.",
};

/** The fields of a special tile in a mode's `tiles`. */
export const tileParts: Record<string, string> = {
  icon: "Up to 5 characters, or an emoji.",
  count: "How many each layer gets, on tiles with no pebble.",
  visible: "Whether it shows before it is dug.",
  "onDig(game, cell)": "Runs when a dig bursts it.",
};

export const members: Record<string, string> = {
  "land.addGameMode({ name })": "Registers your mode. Every part has a default.",
  "game.score": "The pebble won and what addScore has added, times the multiplier.",
  "game.multiplier": "It starts at 1, and stays there unless the mode has multiplier: true.",
  "game.digs": "The digs that are left.",
  "game.layer": "The player’s layer, from 0.",
  "game.turn": "How many digs have been made.",
  "game.addScore(n)": "Adds to the score. A negative number takes away.",
  "game.addMultiplier(n)": "Adds to the multiplier, which stays between 1 and 999.",
  "game.addDigs(n)": "Adds digs. A negative number takes away.",
  "game.open(cell)": "Bursts a tile for free, and wins its pebble. It sets off no hook or hazard.",
  "game.setAmount(cell, n)": "Changes the pebble in a tile that still stands.",
  "game.setTile(cell, name)":
    "Makes it one of the mode’s special tiles, or with no name a plain one.",
  "game.say(text)": "Shows a line until the next move.",
  "game.win(text)": "Ends the round as won, whatever the score.",
  "game.lose(text)": "Ends the round as lost, whatever the score.",
  "land.addHideMethod({ name, method })":
    "Registers a way to hide the pebble. It is called as method(hideKit, params, land).",
  "land.w": "Tiles across.",
  "land.h": "Tiles from front to back.",
  "land.d": "Layers. Layer 0 is the surface.",
  "land.totalPebble": "What a method should hide, in whole amounts.",
  "land.amount": "What hideKit.setAmount has hidden so far.",
  "land.cells": "Every cell, in order of i.",
  "land.getCell(x, y, z)":
    "The cell there, or undefined outside the stack. getCell(i) takes an index.",
  "land.getLayer(z)": "The cells of one layer.",
  "land.getAround(cell)": "The up to eight cells round one, in its layer.",
  "hideKit.setAmount(cell, n)": "Puts n pebble in a cell, in place of what it held.",
  "hideKit.makeOptions(z)": "A list of the indexes of a layer’s cells. Without z, of all cells.",
  "hideKit.spliceFromOptions(options)":
    "Removes one index from the list at random, and returns its cell.",
  "hideKit.forDepth((layer, z) => {})":
    "Calls your function with each layer’s cells, from the surface down.",
  "cell.x": "Its column, from 0 on the left.",
  "cell.y": "Its row, from 0 at the top.",
  "cell.z": "Its layer.",
  "cell.i": "Its index: (x * land.h + y) * land.d + z.",
  "cell.amount": "The pebble that is still in it.",
  "cell.total": "The pebble that was put in it.",
  "cell.hp": "The digs that would burst it. 0 once it is a hole.",
  "cell.maxHp": "Its hp at the start.",
  "cell.tile": "The name of its special tile, or null.",
  "Math.random()": "Follows the seed, so that a seed always gives the same game.",
  "console.log(…values)": "Prints under the editor.",
};
