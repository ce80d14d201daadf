// From a picture or text to its solution, and back to it later.
import { readFileSync } from "node:fs";
import { fromRoot, gridbox, jsonLines } from "../../support.js";
import { wordsOnScreen } from "../layout-visits.js";
import { doubleTap } from "../pointer.js";
import { button, expect, expectAccessible, phone, test } from "../site.js";
import { waitForSaves } from "../storage.js";
import { chooseFile, Player, SCREENSHOT } from "./player.js";
import { deliver, openScreenshot, rowsOf, stepButton } from "./solver-screen.js";

test.use(phone);

const solved = (...flags) =>
  jsonLines(gridbox(["spill", "solve", "--json", ...flags, SCREENSHOT]).stdout)[0];
const picture = { bytes: readFileSync(SCREENSHOT), type: "image/png" };
const status = (page) => page.getByRole("status");

async function openStartPage(page) {
  await page.goto("#/spill/solve");
  await button(page, "Choose a screenshot").waitFor();
}

test("three taps lead to the solution, in the picture's colours, and a reload keeps the step", async ({
  page,
}) => {
  await page.goto("#/spill");
  await button(page, "Menu").tap();
  await chooseFile(page, page.getByRole("link", { name: "Solve a screenshot" }), SCREENSHOT);
  const { moves } = solved();
  await expect(status(page)).toContainText(`Shortest solution: ${moves.length} moves`);
  await expectAccessible(page);

  const colors = {
    red: [232, 50, 47],
    blue: [47, 125, 232],
    green: [55, 178, 77],
    yellow: [245, 208, 32],
    orange: [245, 138, 31],
    purple: [147, 64, 192],
  };
  for (const [i, name] of moves.entries()) {
    await expect(stepButton(page)).toContainText(`Step ${i + 1} of ${moves.length} ${name}`);
    const shown = await stepButton(page).evaluate(({ style }) => style.backgroundColor);
    const errors = shown.match(/\d+/g).map((value, channel) => value - colors[name][channel]);
    expect(Math.hypot(...errors), name).toBeLessThan(6);
    await stepButton(page).click();
    if (i === 1) await waitForSaves(page).then(() => page.reload());
  }
  await expect(page.getByText(`Flooded in ${moves.length} moves`)).toBeVisible();
});

test("the first screen has at most 30 words", async ({ page }) => {
  await openStartPage(page);
  expect((await wordsOnScreen(page)).length).toBeLessThanOrEqual(30);
});

test("the board fills the picture's pane, and a tap enlarges both", async ({ page }) => {
  await openScreenshot(page);
  const widthOf = async (locator) => (await locator.boundingBox()).width;
  const pane = await widthOf(button(page, "Enlarge your picture"));
  expect(await widthOf(page.locator(".board-edge"))).toBeGreaterThan(0.7 * pane);
  await button(page, "Enlarge your picture").tap();
  const dialog = page.getByRole("dialog");
  for (const name of ["Your picture", /^The board to solve/]) {
    await expect.poll(() => widthOf(dialog.getByRole("img", { name }))).toBeGreaterThan(1.2 * pane);
  }
  await expectAccessible(page);
});

test("a double tap on the step button takes one step", async ({ page }) => {
  await openScreenshot(page);
  await stepButton(page).click();
  await expect(stepButton(page)).toContainText("Step 2 of");
  await page.getByRole("status").click();
  await doubleTap(stepButton(page));
  await expect(stepButton(page)).toContainText("Step 3 of");
  await expect(status(page)).toContainText("to flood the ringed squares");
});

test("the site reopens in the middle of a solution, and Modes leads straight back to it", async ({
  page,
}) => {
  await openScreenshot(page);
  await stepButton(page).click();
  await waitForSaves(page);
  await page.goto("");
  await expect(stepButton(page)).toContainText("Step 2 of");

  await page.goto("#/spill");
  await new Player(page).ready();
  await page.reload();
  await new Player(page).ready();
  let pickers = 0;
  page.on("filechooser", () => pickers++);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Solve a screenshot" }).click();
  await expect(stepButton(page)).toContainText("Step 2 of");
  expect(pickers).toBe(0);
});

test("the site reopens on the puzzles too, but a link to a board still opens that", async ({
  page,
}) => {
  await page.goto("#/spill/puzzles");
  await button(page, "Skip").waitFor();
  await page.goto("");
  await button(page, "Skip").waitFor();
  await page.goto("about:blank");
  expect(await (await Player.at(page)).size()).toEqual({ width: 6, height: 5 });
});

test("a square, the start and the colours can be corrected, and each is undone", async ({
  page,
}) => {
  const player = await Player.at(page);
  await deliver(page, "paste", picture);
  await stepButton(page).waitFor();
  await page.touchscreen.tap(...(await player.pointAt(45)));
  await button(page, "Start here").click();
  await button(page, "Done").click();
  await expect(player.coach).toContainText(`${solved("--start", "4,5").length} moves`);
  await button(page, "Edit board").click();

  const lastRow = rowsOf(page).last();
  const before = await lastRow.textContent();
  await page.touchscreen.tap(...(await player.pointAt(99)));
  await button(page, "yellow").click();
  await expect(lastRow).toHaveText(/yellow$/);
  await button(page, "New colour").click();
  await button(page, "pink").click();
  await expect(lastRow).toHaveText(/pink$/);
  await expect(player.coach).toContainText("in 7 colours");
  await expectAccessible(page);
  await button(page, "Change all").click();
  await expect(player.coach).toContainText("all the ringed squares");
  await button(page, "green").click();
  await expect(player.coach).toContainText("in 6 colours");

  for (const text of [/pink$/, /yellow$/, before]) {
    await button(page, "Undo").click();
    await expect(lastRow).toHaveText(text);
  }
});

test("a new board sets a corrected one aside", async ({ page }) => {
  await openScreenshot(page);
  await button(page, "Edit board").click();
  await button(page, "red").click();
  await deliver(page, "paste", { text: "red blue green" });
  await expect(status(page)).toContainText("3×1 in 3 colours");
  await expect(page.getByRole("alert")).toContainText("10×10 board, with your fixes");
  await button(page, "Go back").click();
  await expect(rowsOf(page).first()).toHaveText(/^yours, green/);
  await expect(button(page, "Undo")).toBeEnabled();
});

test("a file that gives no board says why, and a picture needs no type", async ({ page }) => {
  await openStartPage(page);
  await deliver(page, "drop", { bytes: picture.bytes.subarray(0, 30) });
  await expect(status(page)).toContainText("It may be damaged");
  await expect(button(page, "Show where the board is")).toBeHidden();
  await deliver(page, "drop", { bytes: readFileSync(fromRoot("web/public/icon-192.png")) });
  await expect(status(page)).toContainText(/No board/);
  await expect(button(page, "Show where the board is")).toBeVisible();
  await deliver(page, "drop", { bytes: picture.bytes, type: "application/octet-stream" });
  await expect(status(page)).toContainText("10×10 in 6 colours");
});

test("a photo of 30 million pixels is scaled down and read, and a phone offers its camera", async ({
  page,
}) => {
  await openStartPage(page);
  const photo = await page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(4480, 6720);
      const context = canvas.getContext("2d");
      context.imageSmoothingEnabled = false;
      context.drawImage(
        await createImageBitmap(new Blob([new Uint8Array(bytes)])),
        0,
        0,
        4480,
        6720,
      );
      const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.7 });
      return new Uint8Array(await blob.arrayBuffer());
    },
    [...picture.bytes],
  );
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Take a photo").tap(),
  ]);
  expect(await chooser.element().getAttribute("capture")).toBe("environment");
  await chooser.setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.from(photo) });
  await expect(status(page)).toContainText(`Shortest solution: ${solved().length} moves`);
});

test("a browser that hides a canvas's pixels is named as the cause", async ({ page }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(new Uint8ClampedArray(4 * width * height).fill(255), width);
  });
  await openStartPage(page);
  await deliver(page, "drop", picture);
  await expect(status(page)).toContainText("This browser’s privacy settings");
});

test("a share without a file does not show the last board as its solution", async ({ page }) => {
  await openScreenshot(page);
  await page.goto("#/spill/solve?shared");
  await expect(status(page)).toContainText("No picture arrived.");
  await expect(stepButton(page)).toBeHidden();
  await button(page, "Back to the last board").click();
  await expect(stepButton(page)).toBeVisible();
});

test("a spreadsheet's cells are read from their text, and not from their picture", async ({
  page,
}) => {
  const cells = { ...picture, text: "r\tg\tb\r\ng\tb\tr\r\n" };
  await Player.at(page);
  await deliver(page, "paste", cells);
  await expect(status(page)).toContainText("3×2 in 3 colours");
  await deliver(page, "paste", { ...picture, text: "board.png" });
  await expect(status(page)).toContainText("10×10 in 6 colours");

  await page.keyboard.press("i");
  await page.getByRole("textbox").focus();
  expect(await deliver(page, "paste", cells), "the browser pastes the text").toBe(true);
  await expect(page.getByRole("textbox")).toBeVisible();
});

test("a board as text keeps its colours, and may be larger than the game's", async ({ page }) => {
  await page.goto("#/spill/solve");
  await button(page, "Paste as text").tap();
  await page.getByRole("textbox").fill("My board\n🟥🟦🟩");
  await doubleTap(button(page, "Solve it"));
  await expect(page.getByRole("alert")).toContainText("looks like a title");
  await expect(stepButton(page)).toContainText("Step 1 of 2 blue");
  const bytes = readFileSync(fromRoot("tests/fixtures/boards/fifty-colours.txt"));
  await deliver(page, "drop", { bytes, type: "text/plain" });
  await expect(status(page)).toContainText(/\d+ moves.*8×8 in \d\d colours/);
});
