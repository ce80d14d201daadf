// A race: the water takes a row every third dig, from the bottom of the screen up.
const DIGS_A_ROW = 3;

land.addGameMode({
  name: "Rising water",
  rules: "Water takes a row every 3 digs. A number counts nearby tiles with pebbles.",
  hide: "pockets",
  clue: "neighbours",
  d: 1,
  digs: Infinity,
  totalPebble: 80,
  goal: 50,
  tools: ["rod"],

  tiles: {
    water: { icon: "≈", visible: true, onDig: (game) => game.say("Too late: that is only mud.") },
  },

  onDig(game) {
    const wait = DIGS_A_ROW - (game.turn % DIGS_A_ROW);
    if (wait < DIGS_A_ROW) return game.say(`The water rises in ${wait}.`);

    const row = land.h - game.turn / DIGS_A_ROW;
    let lost = 0;
    for (const cell of land.cells) {
      if (cell.y !== row) continue;
      lost += cell.amount;
      if (cell.hp > 0) game.setAmount(cell, 0);
      game.setTile(cell, "water");
    }
    game.say(lost > 0 ? `The water rose, and took ${lost} of the pebbles.` : "The water rose.");
  },
});
