import { Builder } from "../graph/builder.js";
import { button, expect, test } from "../site.js";
import { Player } from "../spill/player.js";

/** Counts the frames that the page asks for, and lets a test put `performance.now` forward. */
function watchFrames() {
  const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
  Object.assign(window, { framesAsked: 0, skipped: 0 });
  window.requestAnimationFrame = (draw) => {
    window.framesAsked++;
    return request(draw);
  };
  performance.now = () => now() + window.skipped;
}

async function framesInASecond(page) {
  const asked = () => page.evaluate(() => window.framesAsked);
  const before = await asked();
  await page.waitForTimeout(1200);
  const running = await page.evaluate(
    () => document.getAnimations().filter((each) => each.playState === "running").length,
  );
  return (await asked()) - before + 60 * running;
}

test.beforeEach(({ page }) => page.addInitScript(watchFrames));

for (const route of ["spill", "dig/expedition", "dig/normal", "graph/campaign"]) {
  test(`#/${route}, left alone, asks for no frame`, async ({ page }) => {
    await page.goto(`#/${route}`);
    await page.locator("main:not(.message-page)").waitFor();
    if (route.startsWith("graph")) await new Builder(page).find("orange");
    await expect
      .poll(async () => {
        await page.evaluate("skipped += 20000");
        return framesInASecond(page);
      })
      .toBe(0);
  });
}

test("Classic, left alone, is drawn once a second, and not at all while paused", async ({
  page,
}) => {
  await page.goto("#/graph/classic");
  await button(page, "Skip").click();
  expect(await framesInASecond(page)).toBeGreaterThan(2);
  await page.evaluate("skipped += 20000");
  await expect.poll(async () => [1, 2].includes(await framesInASecond(page))).toBe(true);
  await page.keyboard.press("p");
  await expect.poll(() => framesInASecond(page)).toBe(0);
});

test("with reduced motion, the map is not painted at every frame", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.paints = 0;
    Worker.prototype.postMessage = function (call, ...rest) {
      if (call.path?.[0] === "paint") window.paints++;
      postMessage.call(this, call, ...rest);
    };
  });
  await page.goto("#/graph/classic");
  await button(page, "Skip").click();

  // The page's clock stands still while frames go by, and then moves on.
  const paintsInTenFrames = (skippedMs) =>
    page.evaluate(async (skipped) => {
      const [before, now] = [window.paints, performance.now() + skipped];
      performance.now = () => now;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return window.paints - before;
    }, skippedMs);
  await expect.poll(() => paintsInTenFrames(300)).toBe(1);
  expect(await paintsInTenFrames(0)).toBe(0);
});

test("a held key changes the flood's colour at most three times a second", async ({ page }) => {
  const player = await Player.at(page, { size: "9x9", level: "zen" });
  await player.press(Array.from({ length: 20 }, (_, move) => move % 2));
  const made = await player.count();
  // Forty repeats within one second, by the events' own times.
  await page.evaluate(() => {
    for (let i = 0; i < 40; i++) {
      const event = new KeyboardEvent("keydown", { key: "z", repeat: i > 0 });
      dispatchEvent(Object.defineProperty(event, "timeStamp", { value: 1e6 + 25 * i }));
    }
  });
  await expect.poll(() => player.count()).toBe(made - 3);
});
