// Push your luck: each layer is richer than the last, and has more bats.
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
let woken = 0;

land.addGameMode({
  name: "One more dig",
  rules: "Score 15, then leave when you dare. Wake a third bat, and you lose it all.",
  w: 5,
  h: 5,
  d: 3,
  totalPebble: 70,
  digs: Infinity,
  goal: 15,
  tools: ["scanner", "lantern"],

  tiles: {
    bat: {
      icon: "☠",
      onDig(game) {
        woken++;
        if (woken < 3) return game.say(woken === 1 ? "A bat wakes." : "Two bats. One more, and…");
        game.addScore(-game.score);
        game.lose("The bats chase you out, and you drop everything.");
      },
    },
  },

  onStart(game) {
    for (let z = 0; z < land.d; z++) {
      const empty = land.getLayer(z).filter((cell) => cell.amount === 0);
      for (let n = 0; n < 3 + 3 * z; n++) {
        const [cell] = empty.splice(Math.floor(Math.random() * empty.length), 1);
        game.setTile(cell, "bat");
      }
    }
  },

  onDrop(game) {
    game.say(`Finds are worth ${2 ** game.layer} here, and ${3 + 3 * game.layer} tiles have bats.`);
  },
});
