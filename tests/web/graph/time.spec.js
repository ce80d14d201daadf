import { button, expect, test } from "../site.js";
import { Farmer } from "./farmer.js";

const HOUR = 3600;

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

async function stayAway(farmer, seconds) {
  await farmer.setClockForNextLoad(farmer.now + 1000 * seconds);
  await farmer.page.reload();
  await farmer.ready();
}

test("pause and speed set the pace", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await button(page, "Speed 1×").click();
  await farmer.wait(2);
  await farmer.expectTick(8);
  await button(page, "Pause").click();
  await farmer.wait(3);
  await button(page, "Resume").click();
  await farmer.wait(1);
  await farmer.expectTick(12);
});

test("visible, hidden and closed time pay the same, once", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await farmer.wait(2);
  for (let i = 0; i < 5; i++) {
    await setHidden(page, true);
    await farmer.wait(0.3);
    await setHidden(page, false);
    await farmer.wait(0.3);
  }
  await stayAway(farmer, 10);
  await page.reload();
  await farmer.expectTick(15);
  await expect(page.getByTestId("wealth")).toHaveText("150.00");
});

test("time away counts at normal speed for up to a day, with a summary", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await farmer.click(3, 0);
  await farmer.drag([0, 0], [3, 0]);
  await button(page, "Speed 1×").click();
  await stayAway(farmer, 50 * HOUR);
  await farmer.expectTick(24 * HOUR);
  await expect(page.getByRole("status")).toHaveText(
    /^You were away for 2 days 2 hours You earned 3.115m currency and finished 1 struct. Only 24 hours/i,
  );
});

test("a paused world stays paused while away", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await button(page, "Pause").click();
  await stayAway(farmer, HOUR);
  await button(page, "Resume").click();
  await farmer.wait(1);
  await farmer.expectTick(1);
});

test("a clock set back by hours takes nothing away, and play goes on", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await farmer.wait(3);
  await farmer.click(3, 0);
  await stayAway(farmer, -5 * HOUR);
  await farmer.wait(2);
  await farmer.expectTick(5);
});

test("the summary shows whatever tool is in hand", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await button(page, "Select").click();
  await stayAway(farmer, HOUR);
  await expect(page.getByRole("status")).toContainText("You were away for 1 hour");
});

test("Classic begins when it is first seen", async ({ page }) => {
  const farmer = new Farmer(page);
  await farmer.setClock(Date.UTC(2030, 0, 1));
  await page.goto("#/graph/campaign");
  await expect(button(page, "Menu")).toBeVisible();
  await farmer.wait(HOUR);
  await page.goto("#/graph/classic");
  await farmer.ready();
  await farmer.expectTick(0);
  await expect(page.getByRole("status")).toContainText("Place a farm");
});
