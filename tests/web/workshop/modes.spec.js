import { readdirSync, readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { button, expect, expectAccessible, expectControlsFit, phone, test } from "../site.js";
import { download, importFile, openSaves } from "../storage.js";
import { Author, mode, routeTo } from "./author.js";

const tile = (page, index) => page.locator(`[data-tile="${index}"]`);
const prompt = (page) => page.locator(".dig-prompt");
const stat = (page, name) => page.locator(".stat", { hasText: name }).locator("dd");

/** The pebble is in the first tile, and a trap in the second. */
const TRAP = `land.addGameMode({
  name: "<b>Trap</b>", rules: "Mind the <i>trap</i>.",
  w: 3, h: 3, d: 2, hide: "all-in-left-top-zero", goal: 100, clue: (game, cell) => cell.x + cell.y,
  tiles: { trap: { icon: "<x>", onDig: (game) => game.lose("Snap, on dig " + game.turn) } },
  onStart: (game) => game.setTile(land.getCell(1, 0, 0), "trap"),
});`;

async function linkTo(page, source) {
  await (await Author.open(page)).write(source);
  await button(page, "Share").click();
  return page.getByLabel("Link").inputValue();
}

test("a mode is played beside its code, and restarts as that changes", async ({ page }) => {
  const author = await Author.open(page);
  await author.write(mode(""));
  await expect(stat(page, "Digs")).toHaveText("10");
  await author.write(
    mode(`digs: 3, hp: 2, onDig(game, cell) { console.log(cell.x, cell.hp, game.digs); game.addScore(4); },
      onDrop(game, cell) { game.say("Down to " + cell.z); game.addScroe(1); },`),
  );
  await tile(page, 5).click();
  await expect(author.console).toHaveText("5 1 2");
  await expect(stat(page, "Score")).toHaveText("4");
  await expectAccessible(page);

  await author.write(mode("\nonDig(game) { game.addScroe(1); },"));
  await expect(stat(page, "Score")).toHaveText("0");
  await tile(page, 5).click();
  await expect(author.status).toHaveText(/^Line 3: .*no game.addScroe. Did you mean addScore\?$/);
  await expect(tile(page, 5)).toHaveAccessibleName(/1 dig$/);
});

test("a fault in a mode points at its line, and suggests the name that was meant", async ({
  page,
}) => {
  const author = await Author.open(page);
  for (const [parts, message] of [
    ["\ndgis: 4,", /^Line 3: "dgis" is not a part of a mode. Did you mean "digs"\?$/],
    ['digs: 4,\n\ntools: ["scaner"],', /^Line 4: .*Did you mean "scanner"/],
    ["\nw: 40,", /^Line 3: "w" must be from 1 to 16/],
    ["onStart() { lnad.cells; },", /^Line 2: .*Did you mean land\?/],
    ["onStart(game) { game.addScore(0.5); },", /^Line 2: .*whole number, not 0.5/],
    ["onStart(game) { game.score = 5; },", /^Line 2: .*can only be read/],
    [
      'onStart(game) { game.setTile(land.cells[0], "x"); },',
      /^Line 2: .*"x" is not one of the mode/,
    ],
    [
      "onStart(game) { game.open(land.cells[0]); },\nclue(game) { game.win(); },",
      /^Line 3: .*not change it/,
    ],
    ["onStart() { for (;;); },", /over 50 million steps/],
  ]) {
    await author.write(mode(parts));
    await expect(author.status).toHaveText(message);
  }
});

test("a mode that fails in play, or cannot be won, is not called ready", async ({ page }) => {
  const author = await Author.open(page);
  for (const [parts, message] of [
    ["clue() { throw new Error('clue'); },", /^Line 2: Error: clue$/],
    ["\nonEnd() { throw new Error('end'); },", /^Line 3: Error: end$/],
    ["goal: 101, onDig: (game) => game.addScore(20),", /is ready to play/],
    ["goal: 101,", /Can the goal be reached/],
  ]) {
    await author.write(mode(parts));
    await expect(author.status).toHaveText(message);
  }
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("Can the goal be reached?");
  await expect(page.getByLabel("Link")).toHaveCount(0);
  await button(page, "Share it anyway").click();
  await expect(page.getByLabel("Link")).toHaveValue(/dig\/custom/);
});

test("a mode's first words are shown, and its versions share one row", async ({ page }) => {
  for (const words of ["Hello", "Welcome"]) {
    await page.goto(routeTo(mode(`onStart: (game) => game.say("${words}"),`)));
    await expect(prompt(page)).toHaveText(`mine ${words}`);
  }
  await button(page, "Menu").click();
  await expect(page.getByRole("link", { name: /^mine/ })).toHaveCount(1);
  await page.getByText("1 other version").click();
  await page.getByRole("link", { name: "mine (other version 1)" }).click();
  await expect(prompt(page)).toHaveText("mine Hello");
});

test("the editor completes a mode's parts, their values and the game", async ({ page }) => {
  const author = await Author.open(page);
  for (const [typed, option, about] of [
    ["dropC", "dropCost", "The digs that a drop takes"],
    ['hide: "vei', "veins", "Connected seams"],
    ["tiles: { mine: { vis", "visible", "before it is dug"],
    ["onDig(game) { game.addS", "addScore", "Adds to the score"],
  ]) {
    await author.write(mode(""));
    await page.keyboard.press("ArrowUp");
    await page.keyboard.type(typed);
    await expect(page.getByRole("option", { name: option })).toBeVisible();
    await expect(page.locator(".cm-completionInfo")).toContainText(about);
    await page.keyboard.press("Escape");
  }
});

test("the five example modes are short, and each is played to its end", async ({ page }) => {
  const folder = fromRoot("web/workshop/examples");
  const sources = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));
  const modes = sources.filter((source) => source.includes("land.addGameMode({\n"));
  expect(modes.filter((source) => source.split("\n").length < 60)).toHaveLength(5);
  const author = await Author.open(page);
  for (const source of modes) {
    const name = /^ {2}name: "(.*)",\n {2}rules/m.exec(source)[1];
    await author.openScript(name);
    await expect(prompt(page)).toContainText(name);
    await expect(async () => {
      const standing = page.locator(".tile.standing");
      if ((await standing.count()) > 0) await standing.first().dispatchEvent("click");
      else for (const key of ["d", "Enter"]) await tile(page, 0).press(key);
      await expect(prompt(page)).toContainText(/You (win|lose)/, { timeout: 40 });
    }).toPass({ intervals: [0] });
    await expect(author.status).toHaveText(`${name} is ready to play.`);
  }
});

test("a link opens straight into play on a phone, and the mode is kept with its records", async ({
  page,
  browser,
  site,
}) => {
  const link = await linkTo(page, TRAP);
  const friend = await browser.newPage({ baseURL: site, ...phone });
  await friend.goto(link);
  await expect(prompt(friend)).toHaveText("<b>Trap</b> Mind the <i>trap</i>.");
  await expectControlsFit(friend, "header button, .frame-toolbar button, .tile");
  await expectAccessible(friend);

  await tile(friend, 8).tap();
  await expect(tile(friend, 8)).toHaveAccessibleName(/hole, empty, clue 4$/);
  await friend.reload();
  await tile(friend, 1).tap();
  await expect(prompt(friend)).toHaveText("You lose. Score: 0 Snap, on dig 2");
  await button(friend, "Play again").tap();
  await expect(stat(friend, "Digs")).toHaveText("10");
  await tile(friend, 0).tap();
  await expect(prompt(friend)).toContainText("You win! Score: 100");

  await friend.goto("#/dig/normal");
  await button(friend, "Menu").tap();
  const row = friend.getByRole("link", { name: /Trap/ });
  await expect(row).toContainText("Won 1 of 2Best: 100");
  await expectAccessible(friend);
  await row.tap();
  await button(friend, "Play again").tap();
  await button(friend, "Code").tap();
  await expect(new Author(friend).code).toContainText("Snap, on dig");
  await friend.close();
});

test("a script that reads the clock plays alike after a reload, and in any time zone", async ({
  browser,
  site,
}) => {
  const route = routeTo(
    mode(`onDig(game) {
      const clocks = [Date.now(), +new Date(), Date(), new Date().getHours(), typeof performance];
      game.addScore(Date.now() % 997);
      game.say(clocks.join(" "));
    },`),
  );
  const seen = [];
  for (const timezoneId of ["Asia/Tokyo", "America/Lima"]) {
    const page = await browser.newPage({ baseURL: site, timezoneId });
    await page.goto(route);
    await tile(page, 0).click();
    for (const visit of ["first", "reload"]) {
      if (visit === "reload") await page.reload();
      await expect(prompt(page)).toContainText(/2000.* undefined/);
      seen.push([
        await prompt(page).locator("span").innerText(),
        await stat(page, "Score").innerText(),
      ]);
    }
    await page.close();
  }
  expect(seen).toEqual(Array(4).fill(seen[0]));
});

test("a received mode is in a backup, with its round", async ({ page, browser, site }) => {
  await page.goto(routeTo(TRAP));
  await tile(page, 8).click();
  await expect(stat(page, "Digs")).toHaveText("9");
  await openSaves(page);
  const other = await browser.newPage({ baseURL: site });
  await other.goto("#/dig/custom");
  await importFile(other, await download(page));
  await expect(tile(other, 8)).toHaveAccessibleName(/clue 4$/);
  await other.close();
});

test("a tap right behind the last move does not hide the result", async ({ page }) => {
  await page.goto(routeTo(mode("digs: 1, hp: 1,")));
  await tile(page, 0).waitFor();
  await page.evaluate(() => {
    for (const index of [0, 1]) document.querySelector(`[data-tile="${index}"]`).click();
  });
  await expect(prompt(page)).toContainText(/You (win|lose)/);
  // Opening a dialog gives the worker time to answer the second tap, if that was sent.
  await button(page, "Menu").click();
  await expectAccessible(page);
  await expect(prompt(page)).toContainText(/You (win|lose)/);
});

test("a received mode that never ends its move leaves the page and the round whole", async ({
  page,
}) => {
  await page.goto(routeTo(mode("onDig(game, cell) { while (cell.x === 1); },")));
  await tile(page, 0).click();
  await tile(page, 1).click();
  await expect(prompt(page)).toContainText("over 50 million steps");
  await tile(page, 2).click();
  await expect(stat(page, "Digs")).toHaveText("8");

  await button(page, "Menu").click();
  await button(page, "Delete mine").click();
  await button(page, "Delete for good").click();
  await page.keyboard.press("Escape");
  await expect(page.getByText("No modes from friends yet")).toBeVisible();
});

test("links are compressed, a long one is warned of, and the first release's still open", async ({
  page,
}) => {
  expect((await linkTo(page, mode("// The same line again.\n".repeat(400)))).length).toBeLessThan(
    700,
  );
  await expect(page.getByText("some chat apps")).toBeHidden();
  await page.keyboard.press("Escape");
  const noise = Array.from({ length: 600 }, (_, i) => (i ** 3 % 99_991).toString(36)).join("");
  await linkTo(page, mode(`// ${noise}`));
  await expect(page.getByText("some chat apps")).toBeVisible();

  const file = readFileSync(fromRoot("tests/fixtures/saves/hide-method-v1.js"));
  await page.goto(`#/workshop?script=${file.toString("base64url")}`);
  await expect(new Author(page).status).toContainText("corner hid all 321 pebble");
});

test("each script in the tutorial gets the answer that it quotes", async ({ page }) => {
  test.slow();
  const tutorial = readFileSync(fromRoot("docs/game-modes.md"), "utf8");
  const steps = [...tutorial.matchAll(/```js\n([\s\S]*?)```\n\n> (.*)/g)];
  expect(steps).toHaveLength(tutorial.match(/```js/g).length);
  const author = await Author.open(page);
  await author.tab("Balance");
  const report = page.getByRole("region", { name: "Is it any good?" });
  for (const [, source, quoted] of steps) {
    await author.write(source);
    if (!quoted.startsWith("A ")) await expect(author.status).toHaveText(quoted);
    else
      await expect(report).toContainText(new RegExp(`${quoted}.*([4-9]\\d\\d|,\\d+) simulated`), {
        timeout: 40_000,
      });
  }
});
