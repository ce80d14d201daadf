/** The script API by signature, for the reference panel and the editor's completions. */
export const api: Record<string, string> = {
  "land.addHideMethod({ name, method })":
    "Registers your method. It is called as method(hideKit, params), with the land as this. If you add several, the last one runs.",
  "land.w": "Tiles across.",
  "land.h": "Tiles from front to back.",
  "land.d": "Layers. Layer 0 is the surface.",
  "land.totalPebble": "What you must hide: exactly this much, in whole amounts.",
  "land.cells": "Every cell, in order of i.",
  "land.getCell(x, y, z)":
    "The cell there, or undefined outside the stack. getCell(i) takes an index.",
  "land.getLayer(z)": "The cells of one layer.",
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
  "cell.amount": "The pebble in it.",
  "cell.total": "What setAmount last put in it.",
  "Math.random()": "Follows the seed, so that a seed always gives the same stack.",
  "console.log(…values)": "Prints under the editor.",
};
