// Push your luck: each layer is richer than the last, and has more traps.
land.addHideMethod({
  name: "richer-below",
  method(hideKit) {
    hideKit.forDepth((_layer, z) => {
      const options = hideKit.makeOptions(z);
      for (let n = 0; n < 10; n++) {
        hideKit.setAmount(hideKit.spliceFromOptions(options), 2 ** z);
      }
    });
  },
});

// The script starts afresh for each round, and so does this.
let sprung = 0;

land.addGameMode({
  name: "One more dig",
  rules: "Score 15, then leave when you dare. Numbers count traps, and the third takes it all.",
  w: 5,
  h: 5,
  d: 3,
  totalPebble: 70,
  digs: Infinity,
  goal: 15,
  tools: ["scanner"],

  tiles: {
    trap: {
      icon: "☠",
      onDig(game) {
        sprung++;
        if (sprung < 3) return game.say(sprung === 1 ? "A trap!" : "Two traps. One more, and…");
        game.addScore(-game.score);
        game.lose("The third trap takes everything.");
      },
    },
  },

  clue: (_game, hole) => land.getAround(hole).filter((cell) => cell.tile === "trap").length,

  onStart(game) {
    for (let z = 0; z < land.d; z++) {
      const empty = land.getLayer(z).filter((cell) => cell.amount === 0);
      for (let n = 0; n < 3 + 3 * z; n++) {
        const [cell] = empty.splice(Math.floor(Math.random() * empty.length), 1);
        game.setTile(cell, "trap");
      }
    }
  },

  onDrop(game) {
    game.say(
      `Finds are worth ${2 ** game.layer} here, and ${3 + 3 * game.layer} tiles have traps.`,
    );
  },
});
