import { readFileSync } from "node:fs";
import { fromRoot, gridbox } from "../../support.js";
import { Digger } from "../dig/digger.js";
import { Farmer } from "../graph/farmer.js";
import { button, expect, expectAccessible, test, withSaves } from "../site.js";
import { Player } from "../spill/player.js";
import { choose, download, importFile, openSaves } from "../storage.js";

const backup = readFileSync(fromRoot("tests/fixtures/saves/backup-v1.json"), "utf8");

test.use({ contextOptions: { reducedMotion: "reduce" } });

const byName = (text) =>
  Object.fromEntries(JSON.parse(text).records.map((each) => [each.record, each]));
const stored = (page) => withSaves(page, "saves", (saves) => saves.getAll());

test("export, wipe and import gives the same state", async ({ page, browser, site }) => {
  await page.goto("");
  await importFile(page, backup);
  const player = await Player.at(page, { size: "9x9", level: "easy" });
  await player.press((await player.solution()).slice(0, 3));
  const cells = await player.cells();
  await openSaves(page);
  const first = await download(page);
  const { spill, shell, ...untouched } = byName(backup);
  expect(byName(first)).toMatchObject(untouched);
  expect(byName(first).spill.data.progress.ladder).toMatchObject(spill.data.progress.ladder);
  expect(gridbox(["save", "check", "-"], { input: first }).stderr).toContain(
    "11 records, all sound",
  );

  const wiped = await browser.newPage({ serviceWorkers: "block" });
  await wiped.goto(site);
  await importFile(wiped, first);
  expect(await (await new Player(wiped).ready()).cells()).toEqual(cells);
  await expect(button(wiped, shell.data.muted ? "Unmute" : "Mute")).toBeVisible();
  await openSaves(wiped);
  expect(byName(await download(wiped))).toEqual(byName(first));
});

test("an import over a running world wins, and one that is not whole changes nothing", async ({
  page,
}) => {
  await Player.at(page);
  await openSaves(page);
  const before = await stored(page);
  for (const text of [backup.slice(0, -100), backup + backup]) {
    await choose(page, text);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
      "cut short, or pasted twice",
    );
  }
  await choose(page, backup.replace(/"name":"[^"]*"/g, '"name":"<img src=x>"'));
  await expect(page.getByRole("dialog")).toContainText('the draft "<img src=x>"');
  await expectAccessible(page);
  await button(page, "Close").click();
  expect(await stored(page)).toEqual(before);

  await page.goto("#/graph/classic");
  await button(page, "Skip").click();
  await importFile(page, backup);
  await button(page, "New").click();
  const [, structs] = /Classic: (\d+ structs)/.exec(
    gridbox(["save", "check", "-"], { input: backup }).stdout,
  );
  await expect(page.getByRole("dialog")).toContainText(structs);
});

test("an import cannot be raced by the world's own saves", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await farmer.click(3, 0);
  await openSaves(page);
  await choose(page, backup);
  // The world saves whenever the import touches storage.
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    const tool = document.querySelector("[aria-keyshortcuts=Q]");
    IDBObjectStore.prototype.add = function (text, key) {
      if (key[0] !== "graph-classic") tool.click();
      return add.call(this, text, key);
    };
  });
  await button(page, "Replace my saves").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Imported 11 saves.");

  await page.reload();
  await button(page, "New").click();
  await expect(page.getByRole("dialog")).toContainText("its 3 structs");
});

test("there is no record before there is play, and an export holds none that is blank", async ({
  page,
}) => {
  for (const route of [
    "spill",
    "spill/daily",
    "spill/editor",
    "spill/puzzles",
    "workshop",
    "dig/expedition",
    "dig/normal",
    "graph/classic",
    "graph/frontier",
    "graph/editor",
    "graph/campaign",
  ]) {
    await page.goto(`#/${route}`);
    await expect(page.locator("main:not(.message-page)")).toBeVisible();
  }
  await openSaves(page);
  expect(Object.keys(byName(await download(page)))).toEqual(["shell"]);
  expect(await stored(page)).toEqual([]);

  await button(page, "Close").click();
  await page.keyboard.press("e"); // Takes up a tool, which leaves a blank record.
  await (await Digger.open(page, "normal")).burst(0);
  await openSaves(page);
  expect(Object.keys(byName(await download(page))).sort()).toEqual(["dig-normal", "shell"]);
});

test("an import shows what it replaces, leaves out what is blank or declined, and can be undone", async ({
  page,
}) => {
  const digger = await Digger.open(page, "normal");
  await digger.burst(0);
  const labels = await digger.labels();
  const player = await Player.at(page, { size: "9x9", level: "zen" });
  await player.press([0, 1, 2]);
  const cells = await player.cells();

  // The first release wrote a record for each mode as soon as it was opened.
  const records = byName(backup);
  const { career, round } = records["dig-normal"].data;
  Object.assign(career, { level: 1, progress: 0, records: { rounds: 0, pebble: 0, bestRound: 0 } });
  round.moves = [];
  await openSaves(page);
  await choose(page, JSON.stringify({ ...JSON.parse(backup), records: Object.values(records) }));
  const offer = (name) => page.getByRole("switch", { name });
  await expect(offer(/^Dig, Normal In the file: nothing yet. Here: level 1/)).not.toBeChecked();
  await expect(
    offer(/^Color Spill In the file: .*1 rung solved. Here: a game at move/),
  ).toBeChecked();
  await offer(/^Workshop/).uncheck();
  await button(page, "Replace my saves").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Imported 9 saves.");
  const after = byName(await download(page));
  expect(after["dig-workshop"]).toBeUndefined();
  expect(after["graph-classic"]).toEqual(records["graph-classic"]);

  await page.reload();
  await openSaves(page);
  await button(page, "Undo the last import").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("The import is undone.");
  expect(Object.keys(byName(await download(page))).sort()).toEqual([
    "dig-normal",
    "shell",
    "spill",
  ]);
  await button(page, "Close").click();
  expect(await player.cells()).toEqual(cells);
  expect(await (await Digger.open(page, "normal")).labels()).toEqual(labels);

  await openSaves(page);
  await button(page, "Redo the last import").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("The import is back.");
  expect(byName(await download(page))["graph-classic"]).toEqual(records["graph-classic"]);
});

test("an import that fails half way, or meets a later release's save, changes nothing", async ({
  page,
}) => {
  await Player.at(page);
  const later = JSON.stringify({ ...byName(backup)["graph-editor"], version: 999 });
  await withSaves(page, "saves", (store, save) => store.put(save, ["graph-editor", 1]), later);
  const before = await stored(page);
  await openSaves(page);
  await choose(page, backup);
  await button(page, "Replace my saves").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("later release");
  expect(await stored(page)).toEqual(before);
});

for (const [fault, breakIt] of [
  [
    "full",
    () =>
      (IDBObjectStore.prototype.add = () => {
        throw new DOMException("The quota is used up.", "QuotaExceededError");
      }),
  ],
  [
    "blocked",
    () =>
      (IDBFactory.prototype.open = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      }),
  ],
]) {
  test(`${fault} storage is shown with an export of the game, which still runs`, async ({
    page,
  }) => {
    await page.addInitScript(breakIt);
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("The quota is used up.", "QuotaExceededError");
      };
    });
    const player = await Player.at(page);
    await expect(page.getByRole("alert")).toContainText("not saving your game");
    const moves = await player.solution();
    await player.press(moves);
    await expect(player.banner).toHaveText("Perfect!");
    expect(byName(await download(page)).spill.data.game.moves).toBe(moves.join(""));
  });
}

test("the browser is asked for persistent storage, once the player has done something", async ({
  page,
}) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => {
      document.documentElement.dataset.asked = "yes";
      return true;
    };
  });
  const player = await Player.at(page);
  await player.press(await player.solution());
  await expect(page.locator("html")).toHaveAttribute("data-asked", "yes");
});
