import { button, expect, expectAccessible, phone, test } from "../site.js";
import { Builder } from "./builder.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

/** Lighthouse A is in reach, and has the power station on the square below it. B is far away. */
const TWO_LIGHTHOUSES = `command: 2
pieces: relay
beacon A: 1
beacon B: 1
guide: connect 0 0 0 -1
guide: connect 0 0 10 0
map:
_____________
_A___________
_@_________B_
_____________
_____________
_____________
_____________
_____________
_____________
end
`;

/** Returns how bright the map is at a point on the page, from 0 to 255. */
function brightnessAt({ map }, point) {
  return map.evaluate((canvas, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const [left, top] = [x - box.x, y - box.y].map((pixels) => Math.round(scale * pixels));
    const [red, green, blue] = copy.getImageData(left, top, 1, 1).data;
    return (red + green + blue) / 3;
  }, point);
}

test("a lighthouse lights the land around it, and a win lights all of it", async ({ page }) => {
  await page.goto(`#/graph/campaign?level=${Buffer.from(TWO_LIGHTHOUSES).toString("base64url")}`);
  const builder = new Builder(page);
  // The two are too close for a drag, so the hand taps one and then the other.
  const { from: station } = await builder.hand();
  await builder.copyHand();
  await expect.poll(async () => (await builder.hand()).from).not.toEqual(station);
  const { from: lighthouse } = await builder.hand();
  const tile = station.y - lighthouse.y;
  const near = { x: station.x + 2 * tile, y: station.y - 2 * tile };
  const far = { x: station.x + 5 * tile, y: station.y + 6 * tile };
  // A gauge usually goes below its lighthouse, where it would cover the power station.
  const seen = await builder.find("blue");
  expect(Math.hypot(seen.x - station.x, seen.y - station.y)).toBeLessThan(tile / 3);

  await builder.copyHand();
  const contrast = async () =>
    (await brightnessAt(builder, near)) - (await brightnessAt(builder, far));
  await expect.poll(contrast).toBeGreaterThan(25);
  const dusk = await brightnessAt(builder, far);

  await builder.copyHand();
  await expect.poll(() => brightnessAt(builder, far)).toBeGreaterThan(dusk + 40);
  await expectAccessible(page);
});

test("the map of the campaign lights the lighthouse of each level that is won", async ({
  page,
}) => {
  await page.goto("#/graph");
  const builder = new Builder(page);
  await builder.copyHand();
  await button(page, "Next level").tap();
  await builder.showLevels();
  await expect(button(page, /^1 · /).locator(".beams")).toHaveCount(1);
  await expect(page.locator(".level-map .beams")).toHaveCount(1);
  await expect(button(page, /^2 · /)).toBeInViewport();
});
