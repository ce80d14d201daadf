// Steps wind down around the edge of the stack.
// A player who spots the pattern can follow it.
land.addHideMethod({
  name: "staircase",
  method(hideKit) {
    const { w, h, d, totalPebble } = land;
    const angle = ({ x, y }) => Math.atan2(y - (h - 1) / 2, x - (w - 1) / 2);
    const rim = land
      .getLayer(0)
      .filter(({ x, y }) => x === 0 || y === 0 || x === w - 1 || y === h - 1)
      .sort((a, b) => angle(a) - angle(b));

    const stepsPerLayer = 7;
    const steps = stepsPerLayer * d;
    const start = Math.floor(Math.random() * rim.length);

    // Rounding the running total, and not each step, keeps the sum exact.
    const hiddenBy = (step) => Math.round(totalPebble * (step / steps) ** 2);
    for (let step = 0; step < steps; step++) {
      const { x, y } = rim[(start + step) % rim.length];
      const cell = land.getCell(x, y, Math.floor(step / stepsPerLayer));
      hideKit.setAmount(cell, cell.amount + hiddenBy(step + 1) - hiddenBy(step));
    }
  },
});
