import { wordsOnScreen } from "../layout-visits.js";
import { doubleTap } from "../pointer.js";
import { button, expect, expectAccessible, expectControlsFit, phone, test } from "../site.js";
import { Player } from "./player.js";

async function openImport(page) {
  await page.goto("#/spill/editor?import");
  const dialog = page.getByRole("dialog", { name: "Import a board" });
  return { text: dialog.getByRole("textbox"), result: dialog.getByRole("status") };
}

test.describe("on a phone", () => {
  test.use(phone);

  test("the first screen has at most 30 words", async ({ page }) => {
    await page.goto("#/spill/editor");
    await button(page, "Play it").waitFor();
    expect((await wordsOnScreen(page)).length).toBeLessThanOrEqual(30);
  });

  test("a double tap on Play it makes no move, and one on Clear saves one board", async ({
    page,
  }) => {
    await page.goto(
      "#/spill/editor?size=3x3&colors=3&cells=011212200&limit=4&level=normal&start=top-left",
    );
    await doubleTap(button(page, "Play it"));
    expect(await (await new Player(page).ready()).count()).toBe(4);
    await page.goto("#/spill/editor");
    await doubleTap(button(page, "Clear"));
    await button(page, "Go back").click();
    expect((await new Player(page).cells()).join("")).toBe("011212200");
  });

  test("a painted board survives a reload, and its solution can be stepped through", async ({
    page,
  }) => {
    await page.goto("#/spill/editor");
    const painter = new Player(page);
    await expect(button(page, "Play it")).toBeDisabled();
    await button(page, "Size").tap();
    await page.getByLabel(/^Width/).fill("3");
    await page.getByLabel(/^Height/).fill("3");
    await expectAccessible(page);
    await button(page, "Apply").tap();

    await button(page, "yellow").tap();
    for (const cell of [1, 2, 4]) await page.touchscreen.tap(...(await painter.pointAt(cell)));
    await button(page, "Fill in order").tap();
    await page.touchscreen.tap(...(await painter.pointAt(3)));
    for (const color of ["blue", "yellow", "blue", "blue"]) await button(page, color).tap();
    await expectControlsFit(page);
    await expectAccessible(page);

    await page.reload();
    expect((await painter.cells()).join("")).toBe("011212200");
    await button(page, "Show solution").tap();
    await expect(painter.coach).toHaveText("The shortest solution Move 3 of 3: blue");
    await button(page, "Done").tap();
    await painter.play([1, 2, 0], "touch");
    await expect(painter.coach).toContainText("Saw the solution");
  });
});

test("a quick stroke leaves no gap and is one step to undo, and keys paint too", async ({
  page,
}) => {
  await page.goto("#/spill/editor");
  const painter = new Player(page);
  await page.mouse.move(...(await painter.pointAt(14)));
  await page.mouse.down();
  await page.mouse.move(...(await painter.pointAt(27)));
  await page.mouse.up();
  expect((await painter.cells()).slice(13, 29).join("")).toBe(`0${"1".repeat(14)}0`);

  for (const key of ["z", "a", "ArrowDown", "3", "4", "Backspace", "5"])
    await page.keyboard.press(key);
  expect((await painter.cells()).slice(13, 18).join("")).toBe("02400");
});

test("a game ID plays with its own limit, and its link opens for someone else", async ({
  page,
  browser,
}) => {
  const { text, result } = await openImport(page);
  await text.fill("3x3:011212200,4");
  await expect(result).toContainText("3×3 in 3 colours.It must be won in 4 moves.");
  await expectAccessible(page);
  await button(page, "Play").click();
  const player = await new Player(page).ready();
  expect(await player.count()).toBe(4);

  await button(page, "Menu").click();
  await button(page, "Share").click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByRole("textbox").inputValue());
  // Flood's third colour is green, which is the fourth here.
  expect((await (await new Player(friend).ready()).cells()).join("")).toBe("011313300");
});

test("a spreadsheet's file is read, with its colour names and a choice of board", async ({
  page,
}) => {
  const { result } = await openImport(page);
  const csv = "\ufeffMy boards\r\nred;red\r\nblue;red\r\n;\r\nGreen;BLUE\r\nred;green\r\n";
  await page.locator("input[type=file]").setInputFiles({
    name: "<b>x</b>.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(csv, "utf16le"),
  });
  await expect(result).toContainText("<b>x</b>.csv2 boards were found.");
  await button(page, "Increase board").click();
  await button(page, "Edit").click();
  expect(await new Player(page).cells()).toEqual([3, 2, 0, 3]);
});

test("what cannot be imported is explained, and the draft is left alone", async ({ page }) => {
  const { text, result } = await openImport(page);
  for (const [input, cause] of [
    ["123\n12\n321", "Line 2: This row has 2 squares, but it needs 3."],
    ["1", "This board is only 1×1. To be played, it must be at least 2×2."],
    ["12".repeat(1250), "you can play up to 40×40"],
    [`${"12345".repeat(5)}\n`.repeat(25), "Choose the format “One row on each line” or"],
  ]) {
    await text.fill(input);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(cause);
    await expect(button(page, "Play")).toBeDisabled();
  }
  await page.getByLabel("Format").selectOption("lines");
  await expect(result).toContainText("25 boards were found.");
  await button(page, "Close").click();
  await expect(page.getByRole("status")).toContainText("14×14");
});

test("one by one, a double tap colours two squares", async ({ page }) => {
  await page.goto("#/spill/editor");
  await button(page, "Fill in order").click();
  await doubleTap(button(page, "blue"));
  await expect(page.getByRole("status")).toContainText("Row 1, column 3 is red");
});

test("one by one, Undo takes the cursor back", async ({ page }) => {
  await page.goto("#/spill/editor");
  await button(page, "Fill in order").click();
  await new Player(page).press([1, 2]);
  await page.keyboard.press("z");
  await expect(page.getByRole("status")).toContainText("Row 1, column 2 is red");
});
