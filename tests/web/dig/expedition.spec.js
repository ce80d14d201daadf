import { button, expect, expectAccessible, phone, test } from "../site.js";
import { mode, routeTo } from "../workshop/author.js";
import { Explorer } from "./explorer.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const FORK = ".cards.fork";
const sharedText = (page) => page.getByRole("dialog").getByRole("textbox").inputValue();

test.describe("on a phone", () => {
  test.use(phone);

  test("a new player lands in Expedition, digs by touch, and finds it all there after a reload", async ({
    page,
  }) => {
    await page.goto("#/dig");
    const explorer = new Explorer(page, { touch: true });
    await expect(explorer.prompt).toContainText(/^Score \d+ points/);
    await expect(page.locator(".rule-card")).toContainText("Pockets 8 tiles");
    const digs = await explorer.figure("Digs");
    await explorer.press(16);
    await explorer.rest(48, () => expect(explorer.tile(48)).toHaveAccessibleName(/flagged/));
    expect(await explorer.figure("Digs")).toBe(digs - 1);

    const labels = await explorer.labels();
    await page.reload();
    await expect.poll(() => explorer.labels()).toEqual(labels);
  });

  test("a tap on a hole drops only after Drop, and a layer can be looked at from another", async ({
    page,
  }) => {
    const explorer = await Explorer.open(page, "expedition?seed=7&rank=2", { touch: true });
    await explorer.press(24);
    await page.waitForTimeout(350); // Any sooner would be a double tap.
    await explorer.press(24);
    await expect(explorer.prompt).toContainText(/still hidden.* around this hole/);
    await expect(explorer.grid).toHaveAccessibleName("Layer 1 of 2");

    await button(page, /^Drop/).tap();
    await explorer.press(0);
    await expect(explorer.prompt).toContainText("You can only go down through a hole");
    await explorer.press(24);
    await expect(explorer.grid).toHaveAccessibleName("Layer 2 of 2");

    const digs = await explorer.figure("Digs");
    await button(page, "Look at layer 1").tap();
    await expect(explorer.grid).toHaveAccessibleName("Layer 1 of 2");
    await explorer.press(0);
    await expect(explorer.grid).toHaveAccessibleName("Layer 2 of 2");
    expect(await explorer.figure("Digs")).toBe(digs);
  });
});

test("a whole run by the hints is won, opens the next rank and adds to the museum", async ({
  page,
}) => {
  const explorer = await Explorer.open(page);
  await explorer.followHints(".victory");
  const scores = (
    await page.locator(".score-chart li").evaluateAll((bars) => bars.map((bar) => bar.ariaLabel))
  ).map((label) => Number(/scored ([\d,]+),/.exec(label)[1].replaceAll(",", "")));
  expect(scores).toHaveLength(8);
  const total = scores.reduce((sum, score) => sum + score);
  await expect(page.locator(".grand-score")).toHaveText(total.toLocaleString("en-GB"));
  await expect(explorer.prompt).toContainText("Expedition complete");
  await expect(page.getByText("Rank 2 unlocked")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Share").click();
  expect(await sharedText(page)).toMatch(
    /rank 1 .*\d points\. Used \d+ hints\. \p{Emoji}{8} http.*seed=\d+&rank=1&locked=\d+$/u,
  );
  await page.keyboard.press("Escape");
  await button(page, /^Museum/).click();
  await button(page, "Explorer’s cup").click();
  await expect(page.locator(".plaque")).toHaveText(/^Explorer’s cup Win .* Unlocks Boss rush/);
  await page.keyboard.press("Escape");

  await button(page, "Play again").click();
  await page.getByRole("radio", { name: "Rank 3 (locked)" }).check();
  await button(page, "Start").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("To unlock this rank");
  await page.getByRole("radio", { name: "Rank 2" }).check();
  await page.getByRole("radio", { name: "Boss rush" }).check();
  await button(page, "Start").click();
  await expect(explorer.stat("Site")).toHaveText("1/8");
  await expect(page.getByRole("banner")).toContainText("Rank 2");
});

test("a new player's museum has 24 empty places, each with the way to fill it", async ({
  page,
}) => {
  await Explorer.open(page);
  await button(page, "Menu").click();
  await button(page, "Museum").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Museum: 0 of 24");
  await expect(button(page, /not found yet$/)).toHaveCount(24);
  await button(page, /^Spiral shell/).click();
  await expect(page.locator(".plaque")).toContainText("Beat the Crab.");
  await expectAccessible(page);
});

test("the score is pebbles times the multiplier, whose rises are shown and spoken", async ({
  page,
}) => {
  const explorer = await Explorer.open(page);
  await explorer.followHints(".pips .lit + .lit");
  await expect(page.locator(".pips")).toHaveAccessibleName("2 of 3 finds in a row");
  await explorer.followHints(".tally");
  await expect(page.locator(".rise", { hasText: "Layer cleared" })).toBeVisible();
  await expect(page.locator(".score-plate [aria-live]")).toContainText(
    "Layer cleared: the multiplier rises by",
  );
  const multiplier = Number((await explorer.stat("Multiplier").innerText()).slice(1));
  expect(multiplier).toBeGreaterThan(1);
  const score = multiplier * (await explorer.figure("Pebbles"));
  expect(await explorer.figure("Target reached")).toBe(score);
  await expect(page.locator(".grand-score")).toHaveText(score.toLocaleString("en-GB"));
});

test("a scripted mode with a multiplier shows it rise and fall", async ({ page }) => {
  const rules =
    "multiplier: true, onDig: (game) => game.addMultiplier(game.multiplier > 1 ? -2 : 4),";
  await page.goto(routeTo(mode(rules)));
  const explorer = new Explorer(page);
  await explorer.tile(0).click();
  await expect(explorer.stat("Multiplier")).toHaveText("×5");
  await expect(page.locator(".score-plate [aria-live]")).toContainText("rises by 4");
  await explorer.tile(1).click();
  await expect(explorer.stat("Multiplier")).toHaveText("×3");
  await expect(page.locator(".score-plate [aria-live]")).toContainText("falls to 3");
});

test("keys alone use a tool, play a site, and pick a tool and a way", async ({ page }) => {
  const explorer = await Explorer.open(page, "expedition?seed=8&kit=blaster");
  const press = (key) => page.keyboard.press(key);
  await press("ArrowDown");
  await press("f");
  await expect(explorer.tile(0)).toHaveAccessibleName(/flagged/);
  await press("f");
  for (const key of ["1", "ArrowDown", "Enter"]) await press(key);
  await expect(button(page, "Dynamite")).toBeDisabled();
  expect((await explorer.labels()).filter((label) => label.includes("hole"))).toHaveLength(7);
  while (!(await explorer.isOver())) {
    await press("h");
    await expect(explorer.prompt).toContainText(/at row \d, column \d|Leave this site/);
    const [, row, column] = /row (\d), column (\d)/.exec(await explorer.prompt.textContent()) ?? [];
    if (!row) break;
    const isAt = (words) =>
      page.evaluate((wanted) => document.activeElement.ariaLabel.includes(wanted), words);
    while (!(await isAt(`Row ${row},`))) await press("ArrowDown");
    while (!(await isAt(`column ${column}:`))) await press("ArrowRight");
    await press("Enter");
  }
  await press("l");
  await expect(button(page, "On to camp")).toBeFocused();
  await press("Enter");

  await expect(page.getByRole("group", { name: "Tools on offer" })).toBeFocused();
  await expectAccessible(page);
  await press("1");
  await expect(explorer.cards).toHaveText([/^Wide.*Target/, /^Deep.*Target/]);
  await expectAccessible(page);
  await press("2");

  await expect(explorer.grid).toHaveAccessibleName("Layer 1 of 3");
  await expect(button(page, "Dynamite")).toBeEnabled();
});

test("a full belt asks which tool to give up, and Back gives up none", async ({ page }) => {
  const explorer = await Explorer.open(page);
  await explorer.followHints("main:not(:has(.empty-place)) .tool-card:not(.upgrade)");
  const belt = () =>
    page.locator(".belt .tool-badge").evaluateAll((all) => all.map(({ dataset }) => dataset.tool));
  const before = await belt();
  const choose = () => page.locator(".tool-card:not(.upgrade)").first().click({ delay: 350 });
  await choose();
  await button(page, "Back").click();
  expect(await belt()).toEqual(before);
  await choose();
  await expect(explorer.prompt).toContainText("Your belt is full");
  await expect(explorer.cards.nth(1)).toContainText(/Swap for a level \d/);
  await explorer.cards.nth(1).click({ delay: 350 });
  await expect(page.locator(FORK)).toBeVisible();
  const after = await belt();
  expect(before.map((tool) => after.includes(tool))).toEqual([true, false, true]);
});

test("a run's link starts the same run for a friend, and a bad one changes nothing", async ({
  page,
  browser,
}) => {
  const explorer = await Explorer.open(page);
  await button(page, "Menu").click();
  await button(page, "Share").click();
  const link = await sharedText(page);
  await page.keyboard.press("Escape");
  const friend = new Explorer(await (await browser.newContext()).newPage());
  await friend.page.goto(link);
  await friend.grid.waitFor();
  for (const each of [explorer, friend]) await each.fail();
  const labels = await explorer.labels();
  expect(await friend.labels()).toEqual(labels);

  await page.goto("#/dig/expedition?seed=1&rank=9");
  await expect(page.getByText(/That link does not work\. .*from 1 to 6/)).toBeVisible();
  expect(await explorer.labels()).toEqual(labels);
});
