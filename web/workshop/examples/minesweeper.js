// After Microsoft's Minesweeper. There is no pebble: each safe tile scores 1.
const SIDE = 7;
const MINES = 6;
const SAFE = SIDE * SIDE - MINES;

const isMine = (cell) => cell.tile === "mine";
const minesRound = (cell) => land.getAround(cell).filter(isMine).length;

// A hole with no mine round it opens its neighbours, and so on.
function spread(game, hole) {
  game.addScore(1);
  if (minesRound(hole) > 0) return;
  for (const cell of land.getAround(hole)) {
    if (cell.hp === 0) continue;
    game.open(cell);
    spread(game, cell);
  }
}

land.addGameMode({
  name: "Minesweeper",
  rules: `Dig all but the ${MINES} mines. A number counts the mines round it. Hold to flag.`,
  w: SIDE,
  h: SIDE,
  d: 1,
  digs: Infinity,
  totalPebble: 0,
  goal: SAFE,

  tiles: {
    mine: { icon: "✹", count: MINES, onDig: (game) => game.lose("That was a mine.") },
  },

  clue: (_game, hole) => minesRound(hole) || "",

  // The first hole is free, and safe.
  onStart(game) {
    const safe = land.cells.filter((cell) => !isMine(cell));
    const start = safe.find((cell) => minesRound(cell) === 0) ?? safe[0];
    game.open(start);
    spread(game, start);
  },

  onDig(game, cell) {
    spread(game, cell);
    if (game.score === SAFE) game.win("The field is clear.");
  },
});
