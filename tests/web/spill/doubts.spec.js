// The questions about an unsure reading.
import { fromRoot } from "../../support.js";
import { doubleTap } from "../pointer.js";
import { button, expect, expectAccessible, phone, test } from "../site.js";
import { waitForSaves } from "../storage.js";
import { chooseFile, SCREENSHOT } from "./player.js";
import { openScreenshot, openUnsure, plantDoubts, rowsOf, stepButton } from "./solver-screen.js";

test.use(phone);

const status = (page) => page.getByRole("status");
const square = (cell) => ({ kind: "unclearSquare", cells: [cell] });

test("a picture with a finger over it is not solved, even after a reload", async ({ page }) => {
  await openScreenshot(page, fromRoot("tests/fixtures/pictures/finger.png"));
  await expect(page.getByRole("img", { name: /close-up/ })).toBeVisible();
  await expect(status(page)).toContainText(/What colour is the outlined square|Something hides/);
  await expectAccessible(page);
  await waitForSaves(page);
  await page.reload();
  await expect(status(page)).toContainText(/What colour is the outlined square|ringed squares/);
  await expect(stepButton(page)).toBeHidden();
});

test("a board that runs off the picture is asked about, and can be kept as it is", async ({
  page,
}) => {
  await openScreenshot(page, fromRoot("tests/fixtures/pictures/cut-off.png"));
  await expect(status(page)).toContainText("another row at the bottom?");
  await button(page, "No").click();
  await expect(status(page)).toContainText(/Shortest solution.*10×9 in 6 colours/);
});

test("each doubt is asked in turn, and the solution comes after the last", async ({ page }) => {
  await openUnsure(page, [
    { kind: "missingLine", side: "top" },
    { kind: "grid" },
    { kind: "similarColors", colors: [2, 5] },
    { kind: "coveredSquares", cells: [90, 91, 92, 93, 94, 95] },
    square(98),
    square(99),
  ]);
  for (const [question, answer] of [
    ["Is the outlined row part of the board?", "No"],
    ["Does the grid fit the board?", "Yes"],
    ["the same colour? They look like red and orange.", "Yes"],
    ["Something hides 6 squares", "Fill them in"],
    ["row 10, column 9. There is 1 more to check.", "blue"],
    ["row 10, column 10.", "Another colour"],
    ["What colour is the outlined square?", "pink"],
  ]) {
    await expect(status(page)).toContainText(question);
    await expect(stepButton(page)).toBeHidden();
    await button(page, answer).click();
  }
  await expect(status(page)).toContainText(/Shortest solution.*10×10 in 6 colours/);
  await expect(rowsOf(page).last()).toHaveText(/blue, pink$/);

  await button(page, "Undo").click();
  await expect(status(page)).toContainText("row 10, column 10.");
});

test("the keys remove a row and count the colours, and the other side is still asked", async ({
  page,
}) => {
  await openUnsure(page, [
    { kind: "extraLine", side: "bottom" },
    { kind: "extraLine", side: "right" },
  ]);
  await page.keyboard.press("n");
  await expect(status(page)).toContainText("the right edge");
  await page.keyboard.press("y");
  await expect(status(page)).toContainText(/Shortest solution.*10×9 in 6 colours/);

  await plantDoubts(page, [{ kind: "colorCount" }]);
  await expect(status(page)).toContainText("Choose your picture again.");
  await chooseFile(page, button(page, "Choose the picture"), SCREENSHOT);
  await page.getByRole("spinbutton", { name: "Colours" }).press("Enter");
  await expect(status(page)).toContainText(/Shortest solution.*10×9 in 6 colours/);
});

test("a grid that does not fit has one way to move it", async ({ page }) => {
  await openUnsure(page, [{ kind: "grid" }]);
  await expect(button(page, "Move grid")).toBeHidden();
  await button(page, "No").click();
  await expect(button(page, "Top left corner")).toBeVisible();
});

test("a double tap answers only one question", async ({ page }) => {
  const lines = ["top", "left"].map((side) => ({ kind: "extraLine", side }));
  await openUnsure(page, [...lines, { kind: "grid" }, square(0), square(1), square(2)]);
  for (const next of ["the left edge", "Does the grid fit", "row 1, column 1."]) {
    await doubleTap(button(page, "Yes"));
    await expect(status(page)).toContainText(next);
    await status(page).click();
  }
  await doubleTap(button(page, "blue"));
  await expect(status(page)).toContainText("row 1, column 2.");
});
