// What a stranger meets first, and how little there is to read and press.
import { controlsBeside, wordsOnScreen } from "../layout-visits.js";
import { centreOf, doubleTap } from "../pointer.js";
import { forgetVisits } from "../seed.js";
import { button, expect, expectAccessible, phone, test } from "../site.js";
import { Player } from "./player.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

const sideOf = async (player) => (await player.size()).width;

test("following the hand wins a tiny board, and two more lead to the normal game", async ({
  page,
}) => {
  const player = await Player.arrive(page);
  expect(await sideOf(player)).toBe(3);
  await expectAccessible(page);
  for (let move = 0; move < 3; move++) {
    const [x, y] = await centreOf(player.pots.filter({ has: page.locator(".hand") }));
    await page.touchscreen.tap(x + 9, y - 9);
  }
  await expect(player.coach).toHaveText("You did it!");
  await expect(page.getByRole("link", { name: "See all three games" })).toHaveAttribute(
    "href",
    "#/home",
  );

  await doubleTap(button(page, "Next board"));
  await page.reload();
  await expect.poll(() => sideOf(player)).toBe(4);
  await player.play(await player.solution(), "touch");
  await button(page, "Next board").tap();
  await expect(player.counter).toContainText("moves left");
  await player.play(await player.solution(), "touch");
  await button(page, "Play a full board").tap();
  await expect(page.getByText("Normal · 15×15")).toBeVisible();
});

test("the first boards survive a reload before any move, and a skip lasts", async ({ page }) => {
  const player = await Player.arrive(page);
  await page.reload();
  await button(page, "Skip practice").tap();
  expect(await sideOf(player)).toBe(15);
  await page.reload();
  expect(await sideOf(player)).toBe(15);
});

for (const link of ["spill?size=7x7&colors=4&seed=3&level=normal&start=top-left", "spill/daily"]) {
  test(`a stranger who follows the link ${link} never sees them`, async ({ page }) => {
    await page.addInitScript(forgetVisits);
    await page.goto(`#/${link}`);
    const player = await new Player(page).ready();
    await page.goto("#/spill");
    await page.reload();
    await player.ready();
    expect(await sideOf(player)).toBeGreaterThan(6);
  });
}

test("each first screen has at most 30 words, and a phone at most seven controls", async ({
  page,
}) => {
  const expectFew = async () => {
    expect((await wordsOnScreen(page)).length).toBeLessThanOrEqual(30);
    expect((await controlsBeside(page, ".palette")).length).toBeLessThanOrEqual(7);
  };
  const player = await Player.arrive(page);
  await expectFew();
  await button(page, "Skip practice").tap();
  await player.ready();
  await expectFew();
  await player.press(await player.losingMoves());
  await button(page, "Keep going").waitFor();
  await expectFew();
  await button(page, "Restart").tap();
  await player.ready();
  await expectFew();
  for (const route of ["daily", "ladder", "puzzles"]) {
    await page.goto(`#/spill/${route}`);
    await page.getByRole("heading", { name: /Daily|uzzle/ }).waitFor();
    await player.pots.first().waitFor();
    await expectFew();
  }
});

test("a double tap starts one board, takes one hint and skips one puzzle", async ({ page }) => {
  const seedsUsed = () => page.evaluate(() => Number(sessionStorage.nextSeed));
  const player = await Player.at(page);
  const before = await seedsUsed();
  await doubleTap(button(page, "Restart"));
  expect(await seedsUsed()).toBe(before + 1);

  await page.goto("#/spill/ladder");
  await page.getByText("Puzzle 1 of 30").waitFor();
  await player.ready();
  await player.press(await player.losingMoves());
  await doubleTap(button(page, "Keep going"));
  await expect(player.coach).toContainText("Finish the board");
  await expect(button(page, /hint\)/)).toHaveCount(0);
  await page.keyboard.press("r");
  await player.press(await player.solution());
  await doubleTap(button(page, "Next puzzle"));
  await expect(page.getByText("Puzzle 2 of 30")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();

  await page.goto("#/spill/puzzles");
  await expect(player.coach).toContainText("Flood the board in");
  await doubleTap(button(page, "Hint"));
  await button(page, "Keep trying").click();
  await doubleTap(button(page, "Skip"));
  await expect(page.getByTestId("rating")).toHaveText("1000 your rating");
});
