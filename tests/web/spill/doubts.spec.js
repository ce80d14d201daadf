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
  await expect(status(page)).toContainText(/Which colour is this square|Something covers/);
  await expectAccessible(page);
  await waitForSaves(page);
  await page.reload();
  await expect(status(page)).toContainText(/Which colour is this square|Something covers/);
  await expect(stepButton(page)).toBeHidden();
});

test("a board that runs off the picture is asked about, and can be kept as it is", async ({
  page,
}) => {
  await openScreenshot(page, fromRoot("tests/fixtures/pictures/cut-off.png"));
  await expect(status(page)).toContainText("Is there another row at the bottom?");
  await button(page, "No").click();
  await expect(status(page)).toContainText(/10×9 in 6 colours: \d+ moves/);
});

test("each doubt is asked in turn, and the solution comes after the last", async ({ page }) => {
  await openUnsure(page, [
    { kind: "grid" },
    { kind: "missingLine", side: "top" },
    { kind: "similarColors", colors: [2, 5] },
    { kind: "coveredSquares", cells: [90, 91, 92, 93, 94, 95] },
    square(98),
    square(99),
  ]);
  for (const [question, answer] of [
    ["Does the grid fit?", "Yes"],
    ["Is this row part of the board?", "No"],
    ["Are these the same colour? They were read as red and orange.", "Yes"],
    ["Something covers 6 squares", "Fill them in"],
    ["Row 10, column 9. 1 more to check.", "blue"],
    ["Row 10, column 10.", "Another colour"],
    ["Which colour is this square?", "pink"],
  ]) {
    await expect(status(page)).toContainText(question);
    await expect(stepButton(page)).toBeHidden();
    await button(page, answer).click();
  }
  await expect(status(page)).toContainText(/10×10 in 6 colours: \d+ moves, the fewest/);
  await expect(rowsOf(page).last()).toHaveText(/blue, pink$/);

  await button(page, "Undo").click();
  await expect(status(page)).toContainText("Row 10, column 10.");
});

test("the keys remove a row and count the colours, and the other side is still asked", async ({
  page,
}) => {
  await openUnsure(page, [
    { kind: "extraLine", side: "bottom" },
    { kind: "extraLine", side: "right" },
  ]);
  await page.keyboard.press("n");
  await expect(status(page)).toContainText("the grid’s right column");
  await page.keyboard.press("y");
  await expect(status(page)).toContainText(/10×9 in 6 colours: \d+ moves/);

  await plantDoubts(page, [{ kind: "colorCount" }]);
  await expect(status(page)).toContainText("Pictures are not saved, so choose it again.");
  await chooseFile(page, button(page, "Choose the picture"), SCREENSHOT);
  await page.getByRole("spinbutton", { name: "Colours" }).press("Enter");
  await expect(status(page)).toContainText(/10×9 in 6 colours: \d+ moves/);
});

test("a double tap answers only one question", async ({ page }) => {
  await openUnsure(page, [square(0), square(1), square(2)]);
  await doubleTap(button(page, "blue"));
  await expect(status(page)).toContainText("Row 1, column 2.");
});
