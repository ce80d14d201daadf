// Crumbs make staying up safe, and the chest makes diving a gamble.
// Open Balance, and try other values of crumbShare.
land.addHideMethod({
  name: "crumbs-and-chest",
  method(hideKit, { crumbShare = 0.2 }) {
    // Splits an amount as evenly as whole numbers allow.
    function scatter(z, amount, tiles) {
      const options = hideKit.makeOptions(z);
      const piles = Math.min(tiles, options.length);
      for (let n = 0; n < piles; n++) {
        const cell = hideKit.spliceFromOptions(options);
        hideKit.setAmount(cell, cell.amount + Math.floor((amount + n) / piles));
      }
    }

    const crumbs = Math.floor(land.totalPebble * crumbShare);
    scatter(0, crumbs, 20);
    scatter(land.d - 1, land.totalPebble - crumbs, 1);
  },
});
