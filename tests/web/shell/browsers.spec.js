// What browsers do beyond the plain case: lost canvases, forced colours, translation, keys, Back.
import { Digger } from "../dig/digger.js";
import { Farmer } from "../graph/farmer.js";
import { button, expect, test } from "../site.js";
import { Player } from "../spill/player.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** As when the graphics driver restarts. */
function loseContext(canvas = globalThis.paintedCanvas) {
  canvas.dispatchEvent(new Event("contextlost"));
  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
}

test("Color Spill's board is painted again after its context is lost", async ({ page }) => {
  const player = await Player.at(page);
  const pixels = await player.pixels();
  await player.canvas.evaluate(loseContext);
  expect(await player.pixels()).toEqual(pixels);
});

test("so are GraphGame's map, in its worker, and its minimap", async ({ page }) => {
  const farmer = await Farmer.open(page);
  const worker = page.workers().find((each) => each.url().includes("painter"));
  await worker.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { setTransform } = prototype;
    prototype.setTransform = function (...matrix) {
      globalThis.paintedCanvas = this.canvas;
      setTransform.apply(this, matrix);
    };
  });
  await button(page, "Pause").click();
  await farmer.click(3, 0);
  await farmer.expectColor([3, 0], "white");
  await worker.evaluate(loseContext);
  const opacity = (canvas = globalThis.paintedCanvas) =>
    canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
  await expect.poll(() => worker.evaluate(opacity)).toBe(255);

  const minimap = page.locator(".minimap canvas");
  await expect.poll(() => minimap.evaluate(opacity)).toBe(255);
  await minimap.evaluate(loseContext);
  await expect.poll(() => minimap.evaluate(opacity)).toBe(255);
});

test("forced colours leave alone the colours that mean something", async ({ page }) => {
  const colorsOf = (selector, property) =>
    page
      .locator(selector)
      .evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), property);
  for (const [route, selector, property] of [
    ["spill", ".pot", "backgroundColor"],
    ["spill", ".logo span", "color"],
    ["dig/normal", ".tile svg", "backgroundImage"],
    ["graph/editor", "label i", "backgroundColor"],
  ]) {
    await page.emulateMedia({ forcedColors: "none" });
    await page.goto(`#/${route}`);
    await page.locator(selector).first().waitFor();
    const usual = await colorsOf(selector, property);
    await page.emulateMedia({ forcedColors: "active" });
    expect(await colorsOf(selector, property), selector).toEqual(usual);
  }
  await page.goto("#/graph/classic");
  await expect(page.getByRole("button", { pressed: true })).toHaveCSS("outline-style", "solid");
});

/** Swaps each text node for a `<font>`, as Chrome's translator does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement.closest("font"))) {
    text.before(Object.assign(document.createElement("font"), { textContent: text.data }));
    text.remove();
  }
}

test("a translated page says all that an untranslated one does", async ({
  page,
  browser,
  site,
}) => {
  const plain = await browser.newPage({ baseURL: site, reducedMotion: "reduce" });
  const players = [await Player.at(page), await Player.at(plain)];
  for (const move of await players[0].solution()) {
    await page.evaluate(translate);
    for (const player of players) await player.press([move]);
    await expect(page.locator("main")).toHaveText(await plain.locator("main").textContent());
  }
  await expect(page.getByTestId("flooded")).toHaveText("100% flooded");
  await plain.close();
});

test("GraphGame takes AZERTY's -, the Czech +, the number pad's arrows, and Space on a button", async ({
  page,
}) => {
  const farmer = await Farmer.open(page);
  const session = await page.context().newCDPSession(page);
  const press = (key, code) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  await farmer.click(4, 0);
  await press("+", "Digit1");
  await farmer.expectColor([5, 0], "white");
  await press("-", "Digit6");
  await farmer.expectColor([4, 0], "white");

  await press("ArrowUp", "Numpad8");
  await expect(page.getByTestId("cursor")).toBeVisible();

  await page.keyboard.press("Tab");
  await button(page, "Pause").press("Space");
  await expect(button(page, "Resume")).toBeVisible();
});

test("a closed dialog costs no extra Forward", async ({ page }) => {
  await page.goto("#/dig/normal");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: /^Motherlode/ }).click();
  await expect(page).toHaveURL(/motherlode/);
  await page.goBack();
  await button(page, "Menu").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.evaluate(() => history.forward());
  await expect(page).toHaveURL(/motherlode/);
});

test("Back closes a dialog, and a closed dialog costs no extra Back", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  const back = () => page.evaluate(() => history.back());
  await Player.at(page);
  await Digger.open(page, "normal");
  await button(page, "Help").click();
  await back();
  await expect(dialog).toBeHidden();
  await expect(page).toHaveURL(/dig\/normal$/);

  await button(page, "Menu").click();
  await page.getByRole("link", { name: /^Motherlode/ }).click();
  await expect(page).toHaveURL(/motherlode$/);
  await button(page, "Help").click();
  await button(page, "Got it").click();
  await back();
  await expect(page).toHaveURL(/dig\/normal$/);
  await back();
  await expect(page).toHaveURL(/spill$/);
});

test("a link to the same page, after a dialog, does not move through the history", async ({
  page,
}) => {
  await Digger.open(page, "normal");
  for (let round = 0; round < 2; round++) {
    await button(page, "Help").click();
    await page.keyboard.press("Escape");
    await page.goto("#/dig/motherlode");
    await page.evaluate(() => history.back());
    await expect(page).toHaveURL(/normal$/);
    await page.evaluate(() => {
      window.steps = 0;
      navigation.onnavigate = ({ navigationType }) => {
        if (navigationType === "traverse") window.steps++;
      };
    });
    await page.goto("#/dig/normal");
    await button(page, "Menu").hover();
    expect(await page.evaluate("window.steps")).toBe(0);
  }
});

for (const [game, mode, text] of [
  ["dig", "motherlode", "Motherlode"],
  ["spill", "ladder", "Puzzle 1 of"],
  ["graph", "classic", "Skip"],
]) {
  test(`Back leads from ${mode} to what a bare #/${game} showed`, async ({ page }) => {
    await page.goto(`#/${game}`);
    await page.locator("main:not(.message-page)").waitFor();
    await page.goto(`#/${game}/${mode}`);
    await expect(page.getByText(text)).toBeVisible();
    await page.goBack();
    await expect(page.getByText(text)).toBeHidden();
  });
}

test("Mute reaches a second tab", async ({ page, context }) => {
  const other = await context.newPage();
  await Digger.open(other, "normal");
  await Player.at(page);
  await page.keyboard.press("m");
  await button(other, "Menu").click();
  await expect(button(other, "Unmute")).toBeVisible();
});

async function countListeners(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Memory.getDOMCounters")).jsEventListeners;
}

test("Restart, while the solver works, leaves no listeners behind", async ({ page }) => {
  const player = await Player.at(page, { size: "14x14", colors: 6 });
  const before = await countListeners(page);
  await page.keyboard.type("n".repeat(20));
  await player.ready();
  await expect.poll(() => countListeners(page)).toBeLessThan(before + 10);
});

test("nor does a map that has left the screen", async ({ page }) => {
  const visit = async () => {
    await page.goto("#/graph/classic");
    await page.locator("canvas.map").waitFor();
    await page.goto("#/graph/editor");
    await page.getByRole("application").waitFor();
  };
  await visit();
  const before = await countListeners(page);
  for (let i = 0; i < 10; i++) await visit();
  await expect.poll(() => countListeners(page)).toBeLessThan(before + 5);
});
