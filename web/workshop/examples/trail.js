// A hide method spreads a stack's pebble over its tiles.
// Change a number, and watch the layers follow.
land.addHideMethod({
  name: "trail",
  method(hideKit) {
    const tilesPerLayer = 6;
    let left = land.totalPebble;

    hideKit.forDepth((_layer, z) => {
      const options = hideKit.makeOptions(z);
      // Deeper finds are larger.
      const find = Math.min(z + 1, left);
      for (let n = 0; n < tilesPerLayer; n++) {
        if (find > left || options.length === 0) break;
        const cell = hideKit.spliceFromOptions(options);
        hideKit.setAmount(cell, find);
        left -= find;
      }
    });

    // Every pebble must be hidden, so the rest is the prize.
    const bottom = hideKit.makeOptions(land.d - 1);
    const prize = hideKit.spliceFromOptions(bottom);
    hideKit.setAmount(prize, prize.amount + left);
    console.log("The prize is", prize.amount);
  },
});
