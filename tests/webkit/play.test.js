// Plays each game in WebKit with the mouse and keyboard, reloads, and finds the same position.
// It knows only what the screen shows, and nothing of how the page saves.
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { By, Key } from "selenium-webdriver";
import { serve } from "../../scripts/serve.js";
import { flood } from "../support.js";
import { startWebKit } from "./browser.js";

const cleanups = [];
let site;
let driver;
let look;

before(async () => {
  site = await serve({ base: "/some/path/" });
  cleanups.push(site.close);
  ({ driver, look } = await startWebKit((step) => cleanups.push(step)));
});

after(async () => {
  for (const step of cleanups.reverse()) await Promise.resolve().then(step).catch(console.error);
});

afterEach(expectNoErrors);

/** Runs in the page. WebDriver cannot run it before the page's own scripts. */
function seedAndWatch() {
  crypto.getRandomValues = (numbers) => numbers.fill(1);
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
}

async function expectNoErrors() {
  assert.deepEqual(await driver.executeScript("return window.errors"), []);
}

/** Enters through a board's link, which deals nothing, so that the seed is set before any deal. */
async function open(route) {
  await driver.get("about:blank");
  await driver.get(`${site.url}#/spill?size=3x3&colors=3&cells=012112220&level=zen&start=top-left`);
  await driver.executeScript(seedAndWatch);
  await see(/flooded/);
  await driver.executeScript("location.hash = arguments[0]", `#/${route}`);
}

async function reload() {
  await expectNoErrors();
  await driver.navigate().refresh();
  assert.equal(await driver.executeScript("return window.errors"), null, "the page was replaced");
  await driver.executeScript(seedAndWatch);
}

/** Repeats a check until it passes, and returns what it returns. */
async function eventually(check) {
  const deadline = Date.now() + 30_000;
  while (true) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

async function words() {
  return (await driver.executeScript("return document.body.innerText")).replace(/\s+/g, " ");
}

const see = (pattern) => eventually(async () => assert.match(await words(), pattern));

const find = (css) => eventually(() => driver.findElement(By.css(css)));

const button = (name) =>
  eventually(() =>
    driver.findElement(By.xpath(`//button[starts-with(normalize-space(), "${name}")]`)),
  );

const moveTo = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });

const click = (point) => driver.actions().move(moveTo(point)).press().release().perform();

const drag = (from, to) =>
  driver.actions().move(moveTo(from)).press().move(moveTo(to)).release().perform();

const press = (...keys) =>
  driver
    .actions()
    .sendKeys(...keys)
    .perform();

test("Color Spill keeps a game in progress, which can then be won", async () => {
  const cells = [..."0123123023013012"].map(Number);
  await open(`spill?size=4x4&colors=4&cells=${cells.join("")}&level=hard&start=top-left`);
  await see(/6 best possible/);

  async function squares() {
    const { x, y, width, height } = await (await find("canvas[aria-label*='4 by 4']")).getRect();
    // Off the middle, where the start has its symbol.
    return cells.map((_, i) => ({
      x: x + (((i % 4) + 0.75) * width) / 4,
      y: y + ((Math.floor(i / 4) + 0.5) * height) / 4,
    }));
  }
  /** Compares which squares share a colour, so that the palette does not matter. */
  const seeBoardAfter = (...moves) =>
    eventually(async () => {
      const pattern = (colors) => colors.map((color) => colors.indexOf(color));
      const pixel = await look();
      const shown = (await squares()).map(({ x, y }) => String(pixel(x, y)));
      assert.deepEqual(pattern(shown), pattern(flood(cells, 4, 0, moves)));
    });

  await seeBoardAfter();
  await find("canvas[aria-busy=false]"); // A click during the opening splash only skips it.
  await click((await squares())[1]);
  await press("3");
  await seeBoardAfter(1, 2);

  await reload();
  await seeBoardAfter(1, 2);
  await press("4", "1", "2", "3");
  await see(/Perfect/);
});

test("Dig keeps a round in progress", async () => {
  const tiles = () =>
    driver.executeScript(() =>
      [...document.querySelectorAll("button[aria-label^=Row]")]
        .filter((tile) => !tile.closest("[inert]"))
        .map((tile) => tile.getAttribute("aria-label")),
    );
  await open("dig/normal");
  await see(/Digs 10 Layer 1\/3/);
  for (const place of ["Row 2, column 2", "Row 5, column 7"]) {
    await (await find(`button[aria-label^='${place}']`)).click();
  }
  await see(/Digs 8 Layer 1\/3/);
  await (await button("Drop")).click();
  await (await find("button[aria-label^='Row 5, column 7']")).click();
  await see(/Digs 7 Layer 2\/3/);
  await press(Key.ARROW_LEFT, Key.ENTER);
  await see(/Digs 6 Layer 2\/3/);
  const position = async () => [/Digs .* Hidden \d+/.exec(await words())[0], await tiles()];
  const played = await position();
  assert.equal(played[1].filter((label) => label.includes("hole")).length, 1);

  await reload();
  await eventually(async () => assert.deepEqual(await position(), played));
});

/** The middle of what has a colour on the map. */
function locate(color) {
  return eventually(async () => {
    const box = await (await find("canvas")).getRect();
    const pixel = await look();
    const [xs, ys] = [[], []];
    for (let y = box.y; y < box.y + box.height; y += 2) {
      for (let x = box.x; x < box.x + box.width; x += 2) {
        if (!pixel(x, y).every((value, i) => Math.abs(value - color[i]) <= 2)) continue;
        xs.push(x);
        ys.push(y);
      }
    }
    assert.ok(xs.length >= 20, `the map shows ${color}`);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    return { x: mean(xs), y: mean(ys) };
  });
}

test("GraphGame keeps a level that was won, and its map", async () => {
  await open("graph/campaign");
  await see(/0 of 1 lit .*Drag a line to the lighthouse/);
  const [from, to] = [await locate([139, 63, 224]), await locate([255, 154, 31])];

  /** The share of the way between the rings that differs from the ground beside it. */
  async function connected() {
    const pixel = await look();
    const ys = Array.from({ length: 50 }, (_, i) => from.y + (to.y - from.y) * (0.25 + i / 100));
    const differs = (y) =>
      pixel(from.x, y).some((value, i) => Math.abs(value - pixel(from.x + 20, y)[i]) > 40);
    return ys.filter(differs).length / ys.length;
  }
  const seeConnection = () => eventually(async () => assert.ok((await connected()) > 0.9));

  await eventually(async () => assert.ok((await connected()) < 0.6, "the guide is only dotted"));
  await drag(from, to);
  await see(/1 of 1 lit .*Next level/);
  await seeConnection();
  const [goal] = /First light .*1 of 1 lit/.exec(await words());

  await reload();
  await see(new RegExp(`${goal} .*Next level`));
  await seeConnection();
});

test("the workshop runs what is typed, and keeps the draft", async () => {
  await open("workshop");
  await see(/is ready to play/);
  // The editor is in a shadow tree, which selectors do not enter.
  const editor = () => [...document.querySelectorAll("*")].find((element) => element.shadowRoot);
  await (await driver.executeScript(editor)).click();
  await driver.actions().keyDown(Key.CONTROL).sendKeys(Key.HOME).keyUp(Key.CONTROL).perform();
  await press("console.log(6 * 7 + 1000);", Key.ENTER);
  await see(/1042/);

  await reload();
  await see(/1042/);
});
