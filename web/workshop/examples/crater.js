// A ring on the surface closes in, layer by layer,
// on the point where the meteor came to rest.
land.addHideMethod({
  name: "crater",
  method(hideKit, { radius = 3 }) {
    const pick = (size) => Math.floor(Math.random() * size);
    const meteor = land.getCell(pick(land.w), pick(land.h), land.d - 1);

    const ring = land.cells.filter(({ x, y, z }) => {
      const distance = Math.hypot(x - meteor.x, y - meteor.y);
      const here = radius * (1 - z / meteor.z);
      return z < meteor.z && Math.abs(distance - here) < 0.5;
    });

    // Half is shared by the rings, and the meteor has the rest.
    const each = Math.floor(land.totalPebble / 2 / Math.max(1, ring.length));
    for (const cell of ring) hideKit.setAmount(cell, each);
    hideKit.setAmount(meteor, land.totalPebble - each * ring.length);
  },
});
