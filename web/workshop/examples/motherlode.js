// Dig's own hunt, with a bonus for speed. The method and the clue are built in.
land.addGameMode({
  name: "Motherlode",
  rules: "One tile holds it all. A number is the steps to it: across, along and down.",
  hide: "motherlode",
  clue: "distance",
  w: 7,
  h: 7,
  d: 3,
  digs: 6,
  dropCost: 0,
  totalPebble: 100,
  goal: 100,

  onEnd(game) {
    if (game.score === 0) {
      const lode = land.cells.find((cell) => cell.total > 0);
      game.say(`It lay in layer ${lode.z + 1}.`);
    } else {
      game.addScore(10 * game.digs);
      game.say(`Found, with ${game.digs} digs to spare. Each is worth 10.`);
    }
  },
});
