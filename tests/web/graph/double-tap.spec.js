import { doubleTap } from "../pointer.js";
import { button, expect, phone, test } from "../site.js";
import { Builder } from "./builder.js";
import { Farmer } from "./farmer.js";
import { Settler } from "./settler.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

test("a double tap buys one of Classic's milestones, and starts one new world", async ({
  page,
}) => {
  const farmer = await Farmer.open(page);
  await farmer.wait(2000);
  await button(page, "OK").click();
  await doubleTap(button(page, /^Unlock the Relay/));
  await expect(button(page, /^Unlock the Hub/)).toBeVisible();
  await expect(page.getByTestId("wealth")).toHaveText("18,000");

  await button(page, "New").click();
  await doubleTap(button(page, "New world"));
  await expect(page.getByTestId("wealth")).toHaveText("0.00");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(button(page, "Speed 1×")).toBeVisible();
  await expect(button(page, "Flow")).toHaveAttribute("aria-pressed", "false");
});

test("a double tap opens the next level once, even if that is already won", async ({ page }) => {
  await page.goto("#/graph/campaign");
  const builder = new Builder(page);
  await builder.copyHand();
  await doubleTap(button(page, "Next level"));
  await expect(builder.title).toContainText("Over the water");
  await builder.followHand();
  await builder.openLevel("First light");
  await doubleTap(button(page, "Next level"));
  await expect(builder.title).toContainText("Over the water");

  await doubleTap(button(page, "Restart"));
  await expect(builder.goal).toContainText("Cost 0");
  await expect(page.locator(".card-warning")).toBeEmpty();
});

test("a double tap on Hint gives one hint", async ({ page }) => {
  await page.goto("#/graph/campaign");
  const builder = new Builder(page);
  await builder.openLevel("The wall");
  for (const words of ["Towers are expensive.", "the circle"]) {
    await doubleTap(button(page, "Hint"));
    await expect(builder.card).toContainText(words);
  }
});

async function expectNoToolPressed(page) {
  for (const name of ["Remove", "More"])
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "false");
}

test("a double tap takes one of Frontier's bonuses, and presses nothing under it", async ({
  page,
}) => {
  const settler = await Settler.open(page, "seed=3&calm=1");
  await settler.lightFirstBeacon();
  await settler.waitFor("Choose a bonus");
  await doubleTap(page.locator(".grant").last());
  await expect(page.locator(".grant")).toHaveCount(0);
  await expect(page.locator(".card-warning")).not.toContainText("not available");
  await expect(button(page, "Pause")).toBeVisible();
  await expectNoToolPressed(page);
});

for (const name of ["Try again", "New map"]) {
  test(`a double tap on ${name} starts one game of Frontier, and does not resume it`, async ({
    page,
  }) => {
    const settler = await Settler.open(page, "seed=3");
    await button(page, "Start").click();
    await settler.lose();
    await doubleTap(button(page, name));
    await expect(button(page, "Start")).toBeVisible();
    await expectNoToolPressed(page);
  });
}
