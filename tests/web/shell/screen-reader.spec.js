// These tests know only roles, names and descriptions, and use only the keys.
import { gridbox, jsonLines } from "../../support.js";
import { expect, test } from "../site.js";

test("Color Spill is won from what a screen reader is told", async ({ page }) => {
  await page.goto("#/spill?size=6x5&colors=4&seed=3&level=perfect&start=top-left");
  await expect(page.getByRole("region", { name: "Score" })).toContainText(/\d+ moves left/);
  const [, flood] = /Your patch is (\w+)/.exec(
    await page.getByRole("img", { name: /^Board/ }).getAttribute("aria-label"),
  );
  const rows = await page
    .getByRole("list", { name: "Rows of the board" })
    .getByRole("listitem")
    .allTextContents();
  const input = rows
    .join("\n")
    .replace(/(\d+) (\w+)/g, (_, count, name) => Array(Number(count)).fill(name).join(", "))
    .replaceAll("yours", flood);

  for (const name of jsonLines(gridbox(["spill", "solve", "--json", "-"], { input }).stdout)[0]
    .moves) {
    const pot = page.getByRole("button", { name, exact: true });
    await expect(pot).toHaveAccessibleDescription(/Takes [1-9]\d* squares?/);
    await pot.press("Enter");
  }
  await expect(page.getByRole("status")).toContainText("Best possible!");
});

test("Dig tells a screen reader each tile, each dig and the result", async ({ page }) => {
  await page.goto("#/dig/normal");
  const status = page.getByRole("main").getByRole("status");
  const standing = page.getByRole("button", { name: /^Row \d+, column \d+: \d+ digs?$/ });
  await standing.first().press("Enter");
  await expect(
    page.getByRole("button", { name: /^Row 1, column 1: hole, (empty|\d+ pebble)/ }),
  ).toBeFocused();
  await expect(status).toContainText(/pebble|Nothing|Empty/i);
  while ((await standing.count()) > 0) await standing.first().press("Enter");
  await expect(page.getByRole("button", { name: "Next round" })).toBeFocused();
  await expect(status).toContainText(/pebble/);
});
