import { flood } from "../../support.js";
import { button, expect, expectAccessible, expectControlsFit, phone, test } from "../site.js";
import { Player } from "./player.js";

test.use(phone);

/** Its only shortest solution is yellow, blue, red. */
const BOARD = { size: "3x3", colors: 3, cells: "012112220", level: "normal", limit: 5 };

async function openSmallBoard(page) {
  await page.goto(`#/spill?${new URLSearchParams({ ...BOARD, start: "top-left" })}`);
  return new Player(page).ready();
}

async function chooseMode(page, name) {
  await button(page, "Menu").tap();
  await page.getByRole("link", { name }).tap();
}

test("the review flags the move that lost a step, and play can go on from before it", async ({
  page,
}) => {
  const player = await openSmallBoard(page);
  await player.play([1, 0, 2, 0], "touch");
  await button(page, "Review").tap();

  await expect(player.coach).toHaveText(
    "Move 2: red lost a step It took no square. Better was blue.",
  );
  await expect(page.getByRole("img", { name: "Better: blue, red" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Yours: red, blue, red" })).toBeVisible();
  await expect(page.locator(".bar.lost")).toHaveCount(1);
  await expectControlsFit(page, "button, input, .pair canvas");
  await expectAccessible(page);
  await page.locator(".bar").first().tap({ force: true });
  await expect(player.coach).toContainText("Move 1: yellow was best");

  await page.reload();
  await button(page, "Next slip").tap();
  await button(page, "Retry from here").tap();
  await player.play([2, 0], "touch");
  await expect(player.coach).toContainText("Won in 3 moves, the fewest possible");
  await expect(player.coach).toContainText("Try 2 Coached");
  await button(page, "Review").tap();
  await expect(player.coach).toContainText("Every move was best");
});

test("the live coach tracks par and the win, and a hint says why", async ({ page }) => {
  const player = await openSmallBoard(page);
  await button(page, "Options").tap();
  await page.getByRole("switch", { name: /Live coach/ }).tap();
  await button(page, "Keep this board").tap();

  await player.press([1]);
  await expect(player.coach).toContainText("Par in reach Win in reach");
  await player.press([0]);
  await expect(player.coach).toContainText("Par out of reach Win in reach");
  await player.press([1, 0]);
  await expect(player.coach).toContainText("Par out of reach Win out of reach");
  await button(page, "Undo").tap();
  await button(page, "Hint").tap();
  await expect(player.coach).toHaveText("Best move: blue It finishes blue. 2 moves to go.");
});

test("the ladder opens rung by rung, and leaves free play as it was", async ({ page }) => {
  const player = await Player.at(page);
  await player.press((await player.solution()).slice(0, 1));
  const free = await player.cells();

  await chooseMode(page, /Ladder/);
  await expect(page.getByText("Rung 1 of 30")).toBeVisible();
  await player.ready();
  await player.play(await player.solution(), "touch");
  await button(page, "Next rung").tap();
  await expect(player.coach).toContainText("20 ways do it");

  await page.reload();
  await button(page, "Rungs").tap();
  await expect(button(page, "Rung 1, solved unaided")).toBeEnabled();
  await expect(button(page, "Rung 5, locked")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Rung 4").tap();
  await expect(page.getByText("Rung 4 of 30")).toBeVisible();

  await chooseMode(page, /Free play/);
  await expect(page.getByText("Normal · 6×5")).toBeVisible();
  expect(await player.cells()).toEqual(free);
});

test("a solution names each step, and keeps its colours while they rotate", async ({ page }) => {
  const player = await openSmallBoard(page);
  await button(page, "Options").tap();
  await page.getByRole("switch", { name: /Rotate colours/ }).tap();
  await button(page, "Keep this board").tap();
  await player.press([1, 0, 1, 0, 1]);
  await button(page, "Show solution").tap();
  await expect(player.coach).toContainText("Move 1 of 3: yellow");
  await expect(player.coach).toContainText("Move 2 of 3: blue");
});

test("a finished daily gives way to the next one overnight", async ({ page }) => {
  await page.clock.install({ time: "2031-09-24T23:58:00" });
  await page.goto("#/spill/daily");
  await expect(page.getByRole("region", { name: "Score" })).toContainText("24 Sep");
  await page.clock.fastForward("05:00");
  await expect(page.getByRole("region", { name: "Score" })).toContainText("25 Sep");
});

test("a puzzle is solved for points, and a slip is explained and costs some", async ({ page }) => {
  await page.goto("#/spill");
  await chooseMode(page, /^Puzzles/);
  const player = new Player(page);
  const rating = async () => Number.parseInt(await page.getByTestId("rating").textContent(), 10);
  await expect(player.coach).toContainText("Find the best 3 moves");
  await player.play((await player.solution()).slice(0, 3), "touch");
  await expect(player.coach).toContainText("Solved!");
  const afterWin = await rating();
  expect(afterWin).toBeGreaterThan(1000);

  await page.reload();
  await button(page, "Next puzzle").tap();
  await expect(player.coach).toContainText("Find the best 3 moves");
  await button(page, "Hint").tap();
  await expect(button(page, "Show it")).toBeVisible();
  expect(await rating()).toBe(afterWin);
  const [cells, { width }] = [await player.cells(), await player.size()];
  const owned = (move) => flood(cells, width, 0, [move, "*"]).filter((cell) => cell === "*").length;
  const [greedy] = [...new Set(cells)].sort((a, b) => owned(b) - owned(a));
  await player.press([greedy]);
  await expect(player.coach).toContainText("That loses a step Better was");
  expect(await rating()).toBeLessThan(afterWin);
  await expectAccessible(page);
});
