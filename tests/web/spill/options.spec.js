import { button, expect, test } from "../site.js";
import { Player } from "./player.js";

const choose = (page, name) => page.getByRole("radio", { name }).check();
const number = (page, name) => page.getByRole("spinbutton", { name });

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Apply deals a game with the options, which Restart and a reload keep", async ({ page }) => {
  const player = await Player.at(page);
  const before = await player.palette();
  await button(page, "Options").click();
  await choose(page, /^Perfect/);
  await choose(page, "Custom");
  await number(page, "Width").fill("12");
  await number(page, "Height").fill("4");
  await button(page, "Decrease colours").click();
  await choose(page, "Bottom right");
  await choose(page, /^Reef/);
  await button(page, "Apply").click();
  const dealt = await (await player.ready()).cells();

  await page.reload();
  await button(page, "Restart").click();
  await player.ready();
  expect(await player.cells()).not.toEqual(dealt);
  await expect(page.getByText("Perfect · 12×4")).toBeVisible();
  await expect(player.par).toHaveText(`${await player.count()} best possible`);
  await expect(player.pots).toHaveCount(5);
  expect(await player.palette()).not.toContain(before[0]);
  const other = ((await player.cells()).at(-1) + 1) % 5;
  await player.press([other]);
  expect((await player.cells()).at(-1)).toBe(other);
});

test("Cancel changes nothing, and a number out of range blocks Apply", async ({ page }) => {
  const player = await Player.at(page);
  const cells = await player.cells();
  await button(page, "Options").click();
  await choose(page, "Custom");
  await number(page, "Width").fill("41");
  await button(page, "Apply").click();
  await expect(number(page, "Width")).toBeFocused();
  await button(page, "Cancel").click();
  expect(await player.cells()).toEqual(cells);
});

test("the options work by keyboard alone", async ({ page }) => {
  await Player.at(page);
  await page.keyboard.press("o");
  await page.getByRole("dialog").waitFor();
  for (const key of ["Tab", "ArrowDown", "Tab", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await expect(page.getByText("Hard · 10×10")).toBeVisible();
});

test("rotation brings new colours after each move, on the same board", async ({ page }) => {
  const player = await Player.at(page, { level: "zen" });
  const cells = await player.cells();
  await button(page, "Options").click();
  await page.getByRole("switch", { name: "Rotate colours" }).check();
  await button(page, "Keep this board").click();

  const palettes = new Set([String(await player.palette())]);
  for (const turn of [1, 2, 3]) {
    await player.press([(cells[0] + turn) % 4]);
    palettes.add(String(await player.palette()));
    expect((await player.cells()).at(-1)).toBe(cells.at(-1));
  }
  expect(palettes.size).toBe(4);
});
