import { readFileSync } from "node:fs";
import { fromRoot, gridbox } from "../../support.js";
import { Digger } from "../dig/digger.js";
import { Farmer } from "../graph/farmer.js";
import { doubleTap } from "../pointer.js";
import { button, expect, expectAccessible, test, withSaves } from "../site.js";
import { Player } from "../spill/player.js";
import { choose, confirmMerge, download, exportFile, importFile, openSaves } from "../storage.js";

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
  const first = await exportFile(page);
  const { spill, shell } = byName(backup);
  expect(byName(first).spill.data.progress.ladder).toMatchObject(spill.data.progress.ladder);
  expect(gridbox(["save", "check", "-"], { input: first }).stderr).toContain(
    "11 records, all sound",
  );

  const wiped = await browser.newPage({ serviceWorkers: "block" });
  await wiped.goto(site);
  await importFile(wiped, first);
  expect(await (await new Player(wiped).ready()).cells()).toEqual(cells);
  await openSaves(wiped);
  await expect(button(wiped, shell.data.muted ? "Unmute" : "Mute")).toBeVisible();
  expect(byName(await download(wiped))).toEqual(byName(first));
});

test("an import reaches a running world, and one that is not whole changes nothing", async ({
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
  await choose(page, backup);
  await expect(page.getByRole("dialog", { name: "Is this yours?" })).toContainText(
    /This adds 2 daily results, .*, 3 stars, 1 workshop script, \d+ unfinished games/,
  );
  await expectAccessible(page);
  await button(page, "Cancel").click();
  expect(await stored(page)).toEqual(before);

  const farmer = await Farmer.open(page);
  await importFile(page, backup);
  await expect(farmer.log).toContainText(/Farm/);
  expect(byName(await exportFile(page))["graph-classic"].aside).toBeUndefined();
});

test("an import cannot be raced by the world's own saves", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await farmer.click(-2, 1);
  // The button keeps working after its screen has gone.
  const tool = await page.locator("[aria-keyshortcuts=Q]").elementHandle();
  const goBack = await openSaves(page);
  await choose(page, backup);
  // The world saves whenever the import touches storage.
  await tool.evaluate((query) => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (text, key) {
      if (key[0] !== "graph-classic") query.click();
      return add.call(this, text, key);
    };
  });
  expect(await confirmMerge(page)).toContain("Saved for later");
  await goBack();

  await page.reload();
  await expect(farmer.log).toContainText("Placed the Farm at -2,1");
  await button(page, "Menu").click();
  await button(page, "Saved for later").click();
  await expect(button(page, /^World with 3 buildings/)).toBeVisible();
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
  expect(Object.keys(byName(await exportFile(page)))).toEqual(["shell"]);
  expect(await stored(page)).toEqual([]);

  await expect(page.locator("canvas").first()).toBeVisible();
  await page.keyboard.press("e"); // Takes up a tool, which leaves a blank record.
  await (await Digger.open(page, "normal")).burst(0);
  await openSaves(page);
  expect(Object.keys(byName(await download(page))).sort()).toEqual(["dig-normal", "shell"]);
});

test("an import keeps both devices' days and games, and a second one changes nothing", async ({
  page,
}) => {
  const fileOf = (name) => readFileSync(fromRoot(`tests/fixtures/backups/${name}.json`), "utf8");
  await page.clock.setFixedTime("2027-01-05T12:00:00");
  const digger = await Digger.open(page, "normal");
  await digger.burst(0);
  const labels = await digger.labels();
  await importFile(page, fileOf("laptop"));
  expect(await importFile(page, fileOf("phone"))).toBe(
    "Added 7 daily results, 5 finished games and 3 unfinished games.",
  );
  const before = await stored(page);
  expect(await importFile(page, fileOf("phone"))).toContain("nothing new");
  expect(await stored(page)).toEqual(before);
  expect(await digger.labels()).toEqual(labels);

  await page.keyboard.press("t");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("2-day streak");
  await expect(button(page, /^30 Dec 2026: On time/)).toBeVisible();
});

test("a double tap adds a backup once", async ({ page }) => {
  await page.goto("#/home");
  await openSaves(page);
  await choose(page, backup);
  await doubleTap(button(page, "Add to my progress"));
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Added 2 daily results");
  const revisions = await withSaves(page, "saves", (saves) => saves.getAllKeys());
  expect(revisions.filter(([record]) => record === "spill")).toHaveLength(1);
});

test("the saves that an import by release dfd3420 replaced can be brought back", async ({
  page,
}) => {
  await Player.at(page);
  const texts = {
    "dig-normal": JSON.stringify(byName(backup)["dig-normal"]),
    "graph-classic": null,
  };
  await withSaves(
    page,
    "saves",
    (store, text) => store.put(text, ["(replaced)", 0]),
    JSON.stringify({ isUndone: false, texts }),
  );
  await openSaves(page);
  await button(page, "Bring them back").click();
  expect(await confirmMerge(page)).toMatch(/^Added \d+ finished games/);
});

test("cancelling the file picker leaves its dialog open", async ({ page }) => {
  await page.goto("");
  await openSaves(page);
  await page.locator("dialog input[type=file]").dispatchEvent("cancel", { bubbles: true });
  await expect(button(page, "Export")).toBeEnabled();
  await button(page, "Close").click();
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
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("newer version");
  expect(await stored(page)).toEqual(before);

  await withSaves(page, "saves", (store) => store.delete(["graph-editor", 1]));
  const readable = await stored(page);
  await choose(page, backup);
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (text, key) {
      if (key[0] === "graph-classic")
        throw new DOMException("Storage is full.", "QuotaExceededError");
      return add.call(this, text, key);
    };
  });
  await button(page, "Add to my progress").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Nothing has changed");
  expect(await stored(page)).toEqual(readable);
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
    await expect(player.banner).toBeVisible();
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
