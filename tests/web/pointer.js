export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The events carry their own times, so the taps are 100 ms apart however busy the machine is. */
export async function doubleTap(locator) {
  const [x, y] = await centreOf(locator);
  const session = await locator.page().context().newCDPSession(locator.page());
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const timestamp = start + clickCount / 10;
      const event = { type, x, y, button: "left", clickCount, timestamp };
      await session.send("Input.dispatchMouseEvent", event);
    }
  }
}

/**
 * Moves fingers on a touch screen. Each has a start and an end, as [x, y]. `whileDown` runs before
 * they lift.
 */
export async function swipe(page, fingers, whileDown) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) =>
    fingers.map(([[x0, y0], [x1, y1]], id) => ({
      id,
      x: x0 + (x1 - x0) * share,
      y: y0 + (y1 - y0) * share,
    }));
  await send("touchStart", at(0));
  for (const share of [0.5, 1]) await send("touchMove", at(share));
  await whileDown?.();
  await send("touchEnd", []);
}
