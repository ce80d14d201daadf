import { readFileSync } from "node:fs";
import { fromRoot, gridbox } from "../../support.js";
import { button, expect, expectAccessible, test, withSaves } from "../site.js";
import { Player } from "../spill/player.js";

const backup = readFileSync(fromRoot("tests/fixtures/saves/backup-v1.json"), "utf8");

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function openSaves(page) {
  await button(page, /switch game/).click();
  await button(page, "Your saves").click();
  await expect(page.getByRole("dialog", { name: "Your saves" })).toBeVisible();
}

const choose = (page, text) =>
  page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "saves.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function importFile(page, text) {
  await openSaves(page);
  await choose(page, text);
  await Promise.all([page.waitForEvent("load"), button(page, "Replace my saves").click()]);
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return readFileSync(await file.path(), "utf8");
}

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
  expect(byName(first).spill.data.progress.ladder).toEqual(spill.data.progress.ladder);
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
  await wiped.close();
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
