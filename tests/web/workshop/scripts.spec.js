import { existsSync, readFileSync } from "node:fs";
import { fromRoot, gridbox } from "../../support.js";
import { Digger } from "../dig/digger.js";
import { button, expect, phone, test } from "../site.js";
import { Author, method } from "./author.js";

const HIDE_ALL = "hideKit.setAmount(land.getCell(0), land.totalPebble);";

function builtIn(name, flags) {
  const words = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  return JSON.parse(gridbox(["dig", "hide", "--json", "--method", name, ...words]).stdout).layers;
}

test("a script is written, broken, mended and played, and Normal is not touched", async ({
  page,
}) => {
  const author = await Author.openMethod(page);
  await author.write(method("hideKit.setAmount(land.getCell(2, 1, 0), 100);"));
  await expect(author.status).toHaveText("mine hid all 100 pebbles, in 1 tile.");
  expect((await author.layers(8, 8))[0][10]).toBe(100);

  for (const key of ["ArrowUp", "End", "Backspace", "Backspace"]) await page.keyboard.press(key);
  await expect(author.status).toContainText("Line 3: SyntaxError");
  await expect(page.locator(".cm-faulty")).toHaveText("}});");
  await expect(button(page, "Play this stack")).toBeDisabled();
  await page.keyboard.type(" - 3);");
  await expect(author.status).toContainText("hid 97 of 100");
  await page.keyboard.type(" hideKit.setAmount(this.cells.at(-1), 3);");
  await expect(author.status).toContainText("in 2 tiles");

  await button(page, "Play this stack").click();
  const digger = new Digger(page);
  expect(await digger.burst(10)).toContain("97 pebble");
  for (const tile of [0, 63]) {
    await digger.drop();
    await digger.burst(tile);
  }
  await expect(digger.prompt).toContainText("Nothing left to find");
  await expect(digger.stat("Found")).toHaveText("100");
  await digger.next.click();
  await expect(digger.stat("Digs")).toHaveText("10");

  await button(page, "Editor").click();
  await expect(author.code).toContainText("100 - 3");
  await expect(page.getByLabel("Seed")).toHaveValue("2");
  await button(page, "Dig").click();
  await expect(page).toHaveURL(/#\/dig\/expedition$/);
  await page.goto("#/dig/normal");
  await expect(page.getByText("0/11")).toBeVisible();
});

test("each kind of fault gets a plain message, with its line", async ({ page }) => {
  const author = await Author.openMethod(page);
  for (const [source, message] of [
    ["// Nothing yet", /never called land.addGameMode.* or land.addHideMethod/],
    [method("\nthrow new Error('<b>boo</b>');"), /^Line 3: Error: <b>boo<\/b>$/],
    [method("throw 7;"), /The script threw 7/],
    [
      method("hideKit.setAmount(land.getCell(1, 2, 0), -3);"),
      /^Line 2: Cell \(1, 2, 0\) holds -3.*negative/,
    ],
    [method("\n\nhideKit.setAmount(land.getCell(0), 100 / 8);"), /^Line 4: .*12.5.*must be whole/],
    [
      method("hideKit.setAmount(land.getCell(0), 2 * params.rich);"),
      /NaN.*params.rich, which has no value/,
    ],
    [method("hideKit.setAmount(land.getCell(8, 0, 0), 1);"), /^Line 2: .*cells, not undefined/],
    [method("hideKit.spliceFromOptions([]);"), /^Line 2: .*no options left/],
    [method("hideKit.setAmont(land.cells[0], 1);"), /^Line 2: .*Did you mean setAmount\?$/],
    [method("const { rich = 1 } = params; undefined.x;"), /^Line 2: TypeError: [^.]*$/],
    [method("hideKit.setAmount(land.cells[0], 97);"), /^Warning: .*97 of 100 pebbles: 3 short/],
    [method("const down = () => 1 + down(); down();"), /nests too deeply/],
    [method("new ArrayBuffer(70e6);"), /^Line 2: .*over 64 MB/],
    [method("const all = []; for (;;) all.push(new Uint8Array(4e6));"), /over 64 MB/],
    [method("Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);"), /over 5 seconds/],
    [method(HIDE_ALL), /hid all 100/],
  ]) {
    await author.write(source);
    await expect(author.status).toHaveText(message);
  }
});

test("a deep fill works, and so does any script after one that grew in an async hook", async ({
  page,
}) => {
  const author = await Author.openMethod(page);
  await author.set({ Width: 16, Height: 16 });
  await author.write(
    method(`const seen = new Set();
      const fill = (cell) => {
        seen.add(cell);
        land.getAround(cell).forEach((near) => seen.has(near) || fill(near));
      };
      fill(land.cells[0]);
      const down = (n) => n > 0 && [n - 1].forEach(down);
      down(256);
      console.log(seen.size); ${HIDE_ALL}`),
  );
  await expect(author.console).toHaveText("256");

  await author.write(`land.addHideMethod({ name: "big", async method(hideKit) {
    await null; new Uint8Array(30e6); ${HIDE_ALL} }});`);
  await expect(author.status).toContainText("big hid all 100");
  await author.write(method(HIDE_ALL));
  await expect(author.status).toContainText("mine hid all 100");
});

test.describe(() => {
  test.use(phone);

  test("the editor searches and replaces by touch", async ({ page }) => {
    const author = await Author.openMethod(page);
    await author.write(method(`const one = 1; console.log(one + one); ${HIDE_ALL}`));
    await button(page, "Search and replace").tap();
    await page.getByRole("textbox", { name: "Find" }).fill("one");
    await expect(page.locator(".cm-searchMatch")).toHaveCount(3);
    await page.getByRole("textbox", { name: "Replace with" }).fill("first");
    for (const control of await page.locator(".cm-search > :visible").all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await button(page, "Replace all").tap();
    await expect(author.code).toContainText("const first = 1; console.log(first + first);");
    await button(page, "Close the search").tap();
    await expect(page.locator(".cm-search")).toHaveCount(0);
  });
});

test("a script that never ends stays editable, even after a reload", async ({ page }) => {
  const author = await Author.openMethod(page);
  await author.write(method("console.log('in'); for (;;) try { for (;;); } catch {}"));
  await expect(author.status).toContainText("took over 50 million steps");
  await expect(author.console).toHaveText("in");
  await page.reload();
  await expect(author.code).toContainText("for (;;)");
  await expect(author.status).toContainText("took over 50 million steps");
  await author.write(method(HIDE_ALL));
  await expect(author.status).toContainText("hid all 100");
});

test("a script gets the whole API and modern JavaScript, and nothing of the page", async ({
  page,
}) => {
  const author = await Author.openMethod(page);
  await author.set({ Width: 3, Height: 2, Layers: 4 });
  await author.write(`class Tally { #n = 0; add = (n) => (this.#n += n); }
    land.addHideMethod({ name: "api", async method(hideKit, { topLTPer }) {
      await null;
      console.log(this === land, land.w, land.h, land.d, land.cells.length, topLTPer);
      console.log(land.getCell(2, 1, 3), land.getLayer(1).map(({ i }) => i), hideKit.makeOptions().length);
      const options = hideKit.makeOptions(2);
      const cell = hideKit.spliceFromOptions(options);
      console.log(cell.z, options.length, options.includes(cell.i));
      const tally = new Tally();
      hideKit.forDepth((layer, z) => tally.add(layer.length * z));
      hideKit.setAmount(cell, land.missing?.pebble ?? 100);
      console.log(tally.add(0), cell.total, cell.amount);
      console.log(["document", "self", "fetch", "indexedDB", "postMessage"].some((name) => name in globalThis));
    }});`);
  expect((await author.console.innerText()).split("\n")).toEqual([
    "true 3 2 4 24 0.5",
    '{"i":23,"x":2,"y":1,"z":3,"total":0,"amount":0,"hp":1,"maxHp":1,"tile":null} [1,5,9,13,17,21] 24',
    "2 5 false",
    "36 100 100",
    "false",
  ]);
});

test("a method gets what the original game gives it, and words as parameters", async ({ page }) => {
  const author = await Author.openMethod(page);
  await author.write(`land.addHideMethod({ name: "all", method(hideKit, params, given) {
    hideKit.setAmount(given.cells[0], 60);
    console.log(params.way, params.bestPebPer, params.maxPer, land.amount, land.cells[7].hp);
  }});`);
  await author.set({ way: "down", "Digs for the hardest tile": 3, "Digs for the softest tile": 3 });
  await expect(author.console).toHaveText("down 0.5 0.5 60 3");
  await button(page, "Play this stack").click();
  await expect(new Digger(page).stat("Hidden")).toHaveText("60");
});

test("a script draws the same numbers from a seed as its built-in twin", async ({ page }) => {
  const author = await Author.openMethod(page);
  await author.write(
    method(`const options = hideKit.makeOptions(0);
      const piles = Math.floor(land.w * land.h * params.topLTPer);
      for (let n = 0; n < piles; n++) {
        hideKit.setAmount(hideKit.spliceFromOptions(options), Math.floor((land.totalPebble + n) / piles));
      }
      const drawn = Array.from({ length: 2000 }, Math.random);
      console.log(new Set(drawn).size, drawn.every((x) => x >= 0 && x < 1));`),
  );
  await author.set({ Width: 5, Height: 7, Seed: 4000000000, topLTPer: 0.3 });
  expect(await author.layers(5, 7)).toEqual(
    builtIn("top-layer", { width: 5, height: 7, seed: 4000000000, param: "topLTPer=0.3" }),
  );
  await expect(author.console).toHaveText("2000 true");
});

test("the original game's scripts run unchanged, and equal the built-in methods", async ({
  page,
}) => {
  const brief = process.env.GRIDBOX_DIG_SCRIPTS ?? fromRoot("../shared/briefs/dig.txt");
  test.skip(!existsSync(brief), "they are not part of the project; set GRIDBOX_DIG_SCRIPTS");
  const scripts = readFileSync(brief, "utf8").match(/^land\.addHideMethod[\s\S]*?^\}\);/gm);
  expect(scripts).toHaveLength(2);
  const author = await Author.openMethod(page);
  for (const [i, name] of ["all-in-left-top-zero", "normal1"].entries()) {
    await author.write(scripts[i]);
    for (const [width, depth, total] of [
      [8, 3, 100],
      [5, 15, 225],
      [8, 20, 17179872582],
    ]) {
      await author.set({ Width: width, Layers: depth, Pebbles: total, Seed: depth });
      expect(await author.layers(width, 8)).toEqual(
        builtIn(name, { width, depth, total, seed: depth }),
      );
    }
  }
});

test("the examples work on the smallest, emptiest and largest stacks", async ({ page }) => {
  const author = await Author.openMethod(page);
  for (const name of ["trail", "crater", "staircase", "crumbs-and-chest"]) {
    await author.openScript(name);
    await expect(author.status).toContainText(`${name} hid all 100 pebble`);
    await author.set({ Width: 16, Height: 16, Layers: 20, Pebbles: 1073744822 });
    await expect(author.status).toContainText("hid all 1,073,744,822");
    await author.set({ Width: 1, Height: 1, Layers: 1, Pebbles: 0 });
    await expect(author.status).toContainText("hid all 0 pebble");
  }
});

const tutorial = readFileSync(fromRoot("docs/hide-methods.md"), "utf8");
const steps = [...tutorial.matchAll(/```js\n([\s\S]*?)```\n\n> (.*)/g)];

test("each script in the tutorial gets the answer that it quotes", async ({ page }) => {
  expect(steps).toHaveLength(tutorial.match(/```js/g).length);
  const author = await Author.openMethod(page);
  await author.tab("Balance");
  for (const [, source, quoted] of steps) {
    await author.write(source);
    const verdict = await author.answer("Is it fair?");
    expect(`${await author.status.innerText()} ${verdict}`).toContain(quoted);
  }
});
