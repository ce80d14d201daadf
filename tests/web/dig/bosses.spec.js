import { button, expect, expectAccessible, test } from "../site.js";
import { Explorer } from "./explorer.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Opens a run whose second site has this boss, which its trail shows from the start. */
async function openRunWith(page, boss) {
  const stop = button(page, `${boss}, the boss of site 2`);
  for (let seed = 0; seed < 60; seed++) {
    const explorer = await Explorer.open(page, `expedition?seed=${seed}&rules=bosses`);
    await expect(page).toHaveURL(/expedition$/);
    if ((await stop.count()) > 0) return { explorer, stop };
  }
  throw new Error(`No run has ${boss} at its second site`);
}

test("the Horse is announced, counts a knight's move away, and loses health to the score", async ({
  page,
}) => {
  const { explorer, stop } = await openRunWith(page, "The Horse");
  await stop.click();
  await expect(page.getByRole("dialog")).toContainText("a knight’s move away");
  await page.keyboard.press("Escape");
  await explorer.followHints(".cards.tools");
  await expect(explorer.prompt).toContainText("next you face the Horse");
  await button(page, "Skip").click();
  await expect(explorer.cards).toHaveText([/knight’s move.*Fight the Horse/]);
  await page.keyboard.press("1");

  const health = await explorer.figure("Boss’s health");
  expect(await explorer.burst(0)).toMatch(/\d a knight’s move away with pebbles/);
  await explorer.tile(0).press("Enter");
  const lit = await page
    .locator(".tile:has(.ring.because)")
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel.split(":")[0]));
  expect(lit).toEqual(["Row 2, column 3", "Row 3, column 2"]);
  await expectAccessible(page);

  await explorer.followHints(".hole.loot");
  const multiplier = Number((await explorer.stat("Multiplier").innerText()).slice(1));
  const score = multiplier * (await explorer.figure("Pebbles"));
  expect(await explorer.figure("Boss’s health")).toBe(health - score);
});

test("the Bat's numbers are the words odd and even", async ({ page }) => {
  const { explorer } = await openRunWith(page, "The Bat");
  await explorer.followHints(".boss-panel");
  expect(await explorer.burst(0)).toMatch(/an (odd|even) number nearby/);
  await expect(explorer.tile(0)).toHaveText(/^(odd|even)$/);
});
