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

test("the review opens on the losing move, and plays the better moves on the board", async ({
  page,
}) => {
  const player = await openSmallBoard(page);
  const { width } = await player.canvas.boundingBox();
  await player.play([1, 0, 1, 0, 1], "touch");
  await button(page, "Review").tap();

  await expect(player.coach).toHaveText(
    "Move 4, red, lost the game. It took no squares. Better was blue.",
  );
  await expect(button(page, /was better than/)).toHaveCount(3);
  await expect(player.coach).toContainText("The better moves finish in 5 in all.");
  await expect(page.getByTestId("flooded")).toContainText("100%");
  expect((await player.canvas.boundingBox()).width).toBe(width);
  await expect(player.counter).toHaveText("3 moves made");
  await expectAccessible(page);

  await button(page, "Move 2: blue was better than red").tap();
  await expect(player.coach).toContainText("Move 2, red, was a mistake.");
  await button(page, "All moves").tap();
  await expect(page.locator(".bar.lost")).toHaveCount(4);
  await expectControlsFit(page, "button, input, canvas");
  await page.locator(".bar").first().tap({ force: true });
  await expect(player.coach).toContainText("Move 1, yellow, was a best move.");

  await page.reload();
  await button(page, /^Move 2/).tap();
  await button(page, "Retry here").tap();
  await player.play([2, 0], "touch");
  await expect(player.coach).toHaveText(
    "Won in 3 moves. Best possible! Attempt 2 Had earlier help",
  );
  await expect(player.banner).toHaveText("Flooded!");
  await button(page, "Review").tap();
  await expect(player.coach).toContainText("Every move was the best possible.");
});

test("the live coach tracks par and the win, and a hint says why", async ({ page }) => {
  const player = await openSmallBoard(page);
  await button(page, "Options").tap();
  await page.getByRole("switch", { name: /Live coach/ }).tap();
  await button(page, "Keep this board").tap();

  await player.press([1]);
  await expect(player.coach).toContainText("Best score still possible You can still win");
  await player.press([0]);
  await expect(player.coach).toContainText("Best score missed You can still win");
  await player.press([1, 0]);
  await expect(player.coach).toContainText("Best score missed Undo to win");
  await button(page, "Undo").tap();
  await button(page, "Hint").tap();
  await expect(player.coach).toHaveText("Best move: blue It clears the last blue squares.");
});

test("the path opens puzzle by puzzle, and leaves free play as it was", async ({ page }) => {
  const player = await Player.at(page);
  await player.press((await player.solution()).slice(0, 1));
  const free = await player.cells();

  await chooseMode(page, /^Puzzles/);
  await expect(page.getByText("Puzzle 1 of 30")).toBeVisible();
  await player.ready();
  await player.play(await player.solution(), "touch");
  await button(page, "Next puzzle").tap();
  await expect(player.coach).toContainText("You have no moves to spare.");

  await page.reload();
  await button(page, "Puzzles").tap();
  await expect(button(page, "Puzzle 1, solved with a star")).toBeEnabled();
  await expect(button(page, "Puzzle 5, locked")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Puzzle 4").tap();
  await expect(page.getByText("Puzzle 4 of 30")).toBeVisible();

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
  await button(page, "Review").tap();
  await button(page, "Solution").tap();
  await expect(player.coach).toContainText("Move 1 of 3: yellow");
  await expect(player.coach).toContainText("Move 2 of 3: blue");
});

test("a finished daily gives way to the next one overnight", async ({ page }) => {
  await page.clock.install({ time: "2031-09-24T23:58:00" });
  await page.goto("#/spill/daily");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("24 Sep");
  await page.clock.fastForward("05:00");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("25 Sep");
});

test("the path leads to rated puzzles, where a win earns points and a mistake is explained and costs some", async ({
  page,
}) => {
  await page.goto("#/spill");
  await chooseMode(page, /^Puzzles/);
  await button(page, "Puzzles").tap();
  await page.getByRole("link", { name: /^Endless puzzles/ }).tap();
  const player = new Player(page);
  const rating = async () => Number.parseInt(await page.getByTestId("rating").textContent(), 10);
  await expect(player.coach).toContainText("Flood the board in");
  await player.play(await player.solution(), "touch");
  await expect(player.coach).toContainText("Solved!");
  const afterWin = await rating();
  expect(afterWin).toBeGreaterThan(1000);

  await page.reload();
  await button(page, "Next puzzle").tap();
  await expect(player.coach).toContainText("Flood the board in");
  await button(page, "Hint").tap();
  await button(page, "Keep trying").tap();
  expect(await rating()).toBe(afterWin);
  const [cells, { width }] = [await player.cells(), await player.size()];
  const owned = (move) => flood(cells, width, 0, [move, "*"]).filter((cell) => cell === "*").length;
  const [greedy] = [...new Set(cells)].sort((a, b) => owned(b) - owned(a));
  await player.press([greedy]);
  await expect(player.coach).toContainText("That is one move too slow. Better was");
  expect(await rating()).toBeLessThan(afterWin);
  await expectAccessible(page);
});

test("a lost daily can be shared at once, and again with a score once it is finished", async ({
  page,
}) => {
  await page.clock.setFixedTime("2031-09-24T12:00:00");
  await page.goto("#/spill/daily");
  const player = await new Player(page).ready();
  const moves = await player.losingMoves();
  await player.press(moves);
  const sharedText = async () => {
    await page.getByRole("dialog", { name: "Today" }).getByRole("button", { name: "Share" }).tap();
    const text = await page.getByLabel("Result and link").inputValue();
    await button(page, "Close").tap();
    return text;
  };
  await button(page, "Share").tap();
  expect(await sharedText()).toMatch(/Color Spill: Ran out of moves.*day=[\d-]+&tag/);

  await button(page, "Keep going").tap();
  const rest = await player.solution();
  await player.press(rest);
  await button(page, "See today’s results").tap();
  expect(await sharedText()).toContain(`Color Spill: ${moves.length + rest.length} moves`);
});
