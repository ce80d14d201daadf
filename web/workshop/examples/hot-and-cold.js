// A game mode. Change anything, and the game restarts.
land.addHideMethod({
  name: "three-hoards",
  method(hideKit) {
    const options = hideKit.makeOptions(0);
    for (let n = 0; n < 3; n++) {
      const hoard = hideKit.spliceFromOptions(options);
      hideKit.setAmount(hoard, land.totalPebble / 3);
    }
  },
});

land.addGameMode({
  name: "Hot and cold",
  rules: "Find two of the three hoards. Hot is next to one, and warm is two steps off.",
  w: 7,
  h: 7,
  d: 1,
  totalPebble: 30,
  digs: 8,
  goal: 20,

  // What a hole shows.
  clue(_game, hole) {
    if (hole.total > 0) return;
    const hoards = land.cells.filter((cell) => cell.total > 0);
    const steps = hoards.map(({ x, y }) => Math.abs(x - hole.x) + Math.abs(y - hole.y));
    return ["hot", "warm"][Math.min(...steps) - 1] ?? "cold";
  },

  onDig(game, cell) {
    if (cell.total === 0) return;
    game.addDigs(2);
    game.say("A hoard! It earns you two more digs.");
  },
});
