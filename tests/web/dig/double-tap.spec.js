import { doubleTap } from "../pointer.js";
import { button, expect, test } from "../site.js";
import { mode, routeTo } from "../workshop/author.js";
import { Digger, openReleasedSave, openStackWithScanner } from "./digger.js";
import { Explorer } from "./explorer.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const holesIn = async (digger) =>
  (await digger.labels()).filter((label) => label.includes(": hole"));

test("a double tap scans without digging, and drops without digging", async ({ page }) => {
  const digger = await openStackWithScanner(page);
  const digs = await digger.figure("Digs");
  const hard = (await digger.labels()).findIndex((label) => label.includes("3 digs"));
  await digger.press(hard);
  await doubleTap(button(page, "Scanner"));
  await doubleTap(digger.tile(hard));
  await expect(digger.tile(hard)).toHaveAccessibleName(/2 digs, holds/);
  await expect(digger.stat("Digs")).toHaveText(`${digs - 1}`);

  await digger.burst(hard);
  await doubleTap(button(page, /^Drop/));
  await doubleTap(digger.tile(hard));
  await expect(digger.stat("Layer")).toHaveText("2/5");
  await expect(digger.stat("Digs")).toHaveText(`${digs - 4}`);
});

test("a double tap digs a soft tile once, and a hard tile twice", async ({ page }) => {
  const digger = await openStackWithScanner(page);
  const digs = await digger.figure("Digs");
  const labels = await digger.labels();
  const [soft, hard] = ["1 dig", "3 digs"].map((words) =>
    labels.findIndex((label) => label.endsWith(words)),
  );
  await doubleTap(digger.tile(soft));
  await expect(digger.prompt).toContainText(/^(Nothing there|\+\d)/);
  await doubleTap(digger.tile(hard));
  await expect(digger.tile(hard)).toHaveAccessibleName(/1 dig$/);
  await expect(digger.stat("Digs")).toHaveText(`${digs - 3}`);
});

test("each step from one site to the next acts once", async ({ page }) => {
  const explorer = await Explorer.open(page, "expedition?seed=8");
  await explorer.followHints(".main-button");
  await doubleTap(button(page, /^Leave/));
  await expect(button(page, "On to camp")).toBeEnabled();
  await doubleTap(button(page, "On to camp"));
  await expect(page.locator(".cards.tools")).toBeVisible();
  await doubleTap(explorer.cards.first());
  await expect(page.locator(".cards.fork")).toBeVisible();
  await doubleTap(explorer.cards.first());
  await expect(explorer.stat("Site")).toHaveText("2/8");
  expect(await holesIn(explorer)).toEqual([]);

  await explorer.followHints(".cards.tools");
  await doubleTap(button(page, "Skip"));
  await expect(page.locator(".cards.fork")).toBeVisible();
  await expect(explorer.prompt).toContainText("Pick your next site");
});

test("New run starts one run, and digs nothing in it", async ({ page }) => {
  const explorer = await Explorer.open(page);
  await explorer.press(24);
  await button(page, "Menu").click();
  await doubleTap(button(page, "New run"));
  await doubleTap(button(page, "Start"));
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await holesIn(explorer)).toEqual([]);
});

test("the shop sells one upgrade, and Next round starts one round", async ({ page }) => {
  const digger = await openReleasedSave(page, "prospector", (save) =>
    save.replace(/"purse":\d+/, '"purse":9000'),
  );
  await button(page, "Shop").click();
  await doubleTap(button(page, /^Buy More digs/));
  await expect(page.getByRole("dialog")).toContainText("You have 8,500 pebbles");
  await page.keyboard.press("Escape");

  await digger.digOut();
  await expect(digger.next).toBeEnabled();
  await doubleTap(digger.next);
  await expect(digger.stat("Digs")).toHaveText("42");
  await expect(button(page, /^Drop/)).toBeDisabled();
});

test("in a received mode, the Ladder climbs one layer and New round deals once", async ({
  page,
}) => {
  await page.goto(routeTo(mode('digs: 30, goal: 100, tools: ["ladder", "ladder"],')));
  const digger = new Digger(page);
  for (const layer of [2, 3]) {
    await digger.tile(0).click();
    await digger.drop();
    await expect(digger.stat("Layer")).toHaveText(`${layer}/3`);
  }
  await doubleTap(button(page, /^Ladder/));
  await expect(button(page, "Ladder, 1 use left")).toBeEnabled();
  await expect(digger.stat("Layer")).toHaveText("2/3");

  await doubleTap(button(page, "New round"));
  await expect(digger.stat("Digs")).toHaveText("30");
  await button(page, "Menu").click();
  await expect(page.getByRole("link", { name: /^mine/ })).toContainText("Won 0 of 1");
});
