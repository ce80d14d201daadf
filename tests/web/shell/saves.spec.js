import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import { doubleTap } from "../pointer.js";
import { button, expect, test, withSaves } from "../site.js";
import { Player } from "../spill/player.js";
import { closeConnections, homeLink, openSaves, setFull, unreliableStorage } from "../storage.js";
import { Author } from "../workshop/author.js";

const fixture = (name) => readFileSync(fromRoot(`tests/fixtures/saves/${name}.json`), "utf8");
const plant = (page, text) =>
  withSaves(page, "saves", (store, save) => store.put(save, ["spill", 1000]), text);
const all = (page, store) => withSaves(page, store, (saves) => saves.getAll());

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a reload straight after a move resumes exactly", async ({ page }) => {
  const player = await Player.at(page, { size: "9x9", level: "easy" });
  const moves = await player.solution();
  await player.press(moves.slice(0, 4));
  const [cells, left] = [await player.cells(), await player.count()];

  await player.press([moves[4]]);
  await page.keyboard.press("z");
  await page.reload();
  await player.ready();
  expect([await player.cells(), await player.count()]).toEqual([cells, left]);
  await button(page, "Redo").click();
  await player.press(moves.slice(5));
  await page.reload();
  await expect(player.coach).toContainText(`${moves.length} moves`);
  await expect(player.coach).toContainText("1 undo");
});

test("saves of version 1 open", async ({ page }) => {
  await Player.at(page);
  await plant(page, fixture("spill-v1"));
  await page.evaluate((text) => localStorage.setItem("gridbox.shell", text), fixture("shell-v1"));
  await page.goto("");
  const player = await new Player(page).ready();
  expect([await player.size(), await player.count()]).toEqual([{ width: 5, height: 4 }, 7]);
  await homeLink(page).click();
  await expect(button(page, "Unmute")).toBeVisible();
});

test("a damaged save is kept for download, and the one before it opens", async ({ page }) => {
  const player = await Player.at(page);
  await player.press([1, 2]);
  const cells = await player.cells();
  const cutOff = fixture("spill-v1").slice(0, 200);
  await plant(page, cutOff);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("the one before it has opened");
  await player.ready();
  expect(await player.cells()).toEqual(cells);

  await openSaves(page);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "spill-1000.json").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toBe(cutOff);
  await doubleTap(button(page, "Delete spill-1000.json"));
  await expect(button(page, "Delete for good")).toBeVisible();
  expect(await all(page, "damaged")).toHaveLength(1);
  await button(page, "Delete for good").click();
  await expect(page.getByText("Damaged saves")).toBeHidden();
  expect(await all(page, "damaged")).toEqual([]);
});

test("a write that is cut off after any of its steps leaves the save before it", async ({
  page,
}) => {
  const player = await Player.at(page, { size: "9x9", level: "zen" });
  await player.press([0, 1, 2, 3]);
  const cells = await player.cells();
  for (const step of ["add", "count", "delete"]) {
    await page.evaluate((name) => {
      const real = IDBObjectStore.prototype[name];
      IDBTransaction.prototype.commit = () => undefined;
      IDBObjectStore.prototype[name] = function (...fields) {
        const request = real.apply(this, fields);
        request.addEventListener("success", () => this.transaction.abort());
        return request;
      };
    }, step);
    await player.press([0]);
    await expect(page.getByRole("alert")).toContainText("not saving your game");
    await page.reload();
    expect(await (await player.ready()).cells()).toEqual(cells);
  }
});

test("a save from a later release is left alone", async ({ page }) => {
  const player = await Player.at(page);
  const later = fixture("spill-v1").replace('"version":1', '"version":999');
  await plant(page, later);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("newer version");
  await player.ready();
  await player.press([1, 2, 3, 1, 2]);
  expect((await all(page, "saves")).at(-1)).toBe(later);
});

for (const [lead, moves] of [
  ["one move", [1]],
  ["many moves", [1, 2, 3, 1, 2, 3]],
]) {
  test(`a tab that is ${lead} behind cannot overwrite newer progress`, async ({
    page,
    context,
  }) => {
    const stale = await Player.at(page, { size: "9x9", level: "zen" });
    await stale.press([0, 3]);
    const fresh = new Player(await context.newPage());
    await fresh.page.goto("");
    await (await fresh.ready()).press(moves);
    const cells = await fresh.cells();
    await all(fresh.page, "saves");

    // So quickly that none of its writes has been answered.
    await page.evaluate(() => {
      for (let move = 0; move < 40; move++) {
        const key = "12"[move % 2];
        dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}` }));
      }
    });
    await expect(page.getByRole("alert")).toContainText("another tab");
    await expect.poll(() => stale.cells()).toEqual(cells);
    await fresh.page.reload();
    await fresh.ready();
    expect(await fresh.cells()).toEqual(cells);
  });
}

test("a closed connection is opened again", async ({ page }) => {
  await page.addInitScript(unreliableStorage);
  const player = await Player.at(page, { size: "9x9", level: "zen" });
  await closeConnections(page);
  await player.press([0, 1, 2]);
  const cells = await player.cells();
  await expect.poll(async () => (await all(page, "saves")).at(-1)).toMatch(/"moves":"0?12"/);
  await expect(page.getByRole("alert")).toBeEmpty();
  await page.reload();
  expect(await (await player.ready()).cells()).toEqual(cells);
});

test("a script is called saved only when storage has it, and the warning goes with its cause", async ({
  page,
}) => {
  await page.addInitScript(unreliableStorage);
  const author = await Author.open(page);
  await setFull(page, true);
  await author.write("// Precious");
  await button(page, "Save").click();
  await page.keyboard.press("Enter");
  await expect(page.locator(".script-name")).toContainText("Not saved");
  await expect(page.getByRole("alert")).toContainText("(Its storage is full.)");

  await setFull(page, false);
  await expect(page.locator(".script-name")).toHaveText(/ Saved$/);
  await expect(page.getByRole("alert")).toBeEmpty();
  await page.reload();
  await expect(author.code).toHaveText("// Precious");
});
