// Marking a board's corners in its picture.
import { resize, SIZES } from "../layout-visits.js";
import { centreOf, swipe } from "../pointer.js";
import { button, expect, expectAccessible, expectControlsFit, phone, test } from "../site.js";
import { openScreenshot, rowsOf } from "./solver-screen.js";

test.use({
  ...phone,
  viewport: { width: 390, height: 664 },
  contextOptions: { reducedMotion: "reduce" },
});

const handle = (page, name) => button(page, `${name} corner`);
const field = (page, name) => page.getByRole("spinbutton", { name });

/** Returns a function from a corner of the board's squares to its place on the screen. */
async function boardOnScreen(page) {
  const [left, top] = await centreOf(handle(page, "Top left"));
  const [right, bottom] = await centreOf(handle(page, "Bottom right"));
  return (column, row) => [
    left + ((right - left) * column) / 10,
    top + ((bottom - top) * row) / 10,
  ];
}

const boardWidth = async (page) => {
  const at = await boardOnScreen(page);
  return at(10, 0)[0] - at(0, 0)[0];
};

test("a sloppy finger moves the corners, the picture stays still, and corrections are kept", async ({
  page,
}) => {
  await openScreenshot(page);
  await button(page, "Edit board").click();
  await page.keyboard.press("ArrowRight");
  await button(page, "purple").click();
  await button(page, "Done").click();
  await button(page, "Move grid").click();
  await expectAccessible(page);
  expect(await boardWidth(page)).toBeGreaterThan(280);

  const at = await boardOnScreen(page);
  const layout = () =>
    Promise.all([handle(page, "Top left"), field(page, "Rows")].map((each) => each.boundingBox()));
  const before = await layout();
  const offCentre = ([x, y]) => [x - 9, y + 9];
  for (const [from, to] of [
    [at(10, 0), at(6, 0)],
    [at(10, 10), at(6, 5)],
    [at(0, 10), at(0, 5)],
  ]) {
    await swipe(page, [[offCentre(from), offCentre(to)]], async () => {
      await expect(page.locator(".magnifier")).toBeVisible();
      expect(await layout()).toEqual(before);
    });
  }
  await expect(field(page, "Columns")).toHaveValue("6");
  await expect(field(page, "Rows")).toHaveValue("5");
  await button(page, "Done").click();
  await expect(page.getByRole("status")).toContainText("6×5 in");
  await expect(rowsOf(page).first()).toHaveText("yours, purple, red, purple, 2 yellow");
});

test("the picture zooms by a pinch, the buttons and the keys, and the arrows move a corner", async ({
  page,
}) => {
  await openScreenshot(page);
  await button(page, "Move grid").click();
  const first = await boardWidth(page);
  const at = await boardOnScreen(page);
  await swipe(page, [
    [at(4, 5), at(3, 5)],
    [at(6, 5), at(7, 5)],
  ]);
  await expect.poll(async () => (await boardWidth(page)) / first).toBeCloseTo(2, 1);
  await button(page, "Zoom out").click();
  await expect.poll(async () => (await boardWidth(page)) / first).toBeCloseTo(1.25, 1);

  await page.keyboard.press("Shift+Tab");
  await expect(handle(page, "Bottom left")).toBeFocused();
  await expect(handle(page, "Bottom left")).toBeInViewport();
  await page.keyboard.press("+");
  await expect.poll(async () => (await boardWidth(page)) / first).toBeCloseTo(2, 1);
  const [x] = await centreOf(handle(page, "Bottom left"));
  await page.keyboard.press("Shift+ArrowRight");
  await expect
    .poll(async () => (await centreOf(handle(page, "Bottom left")))[0] - x)
    .toBeCloseTo(16, 0);
});

test("twisted corners are refused, and a correction that is cut off is reported", async ({
  page,
}) => {
  await openScreenshot(page);
  await button(page, "Edit board").click();
  await button(page, "red").click();
  await button(page, "Done").click();
  await button(page, "Move grid").click();
  const at = await boardOnScreen(page);
  await swipe(page, [[at(0, 0), at(8, 8)]]);
  await button(page, "Done").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("twisted");

  await swipe(page, [[at(8, 8), at(0, 2)]]);
  await swipe(page, [[at(10, 0), at(10, 2)]]);
  await expect(field(page, "Rows")).toHaveValue("8");
  await button(page, "Done").click();
  await expect(page.getByRole("alert")).toContainText("outside the new grid");
  await button(page, "Undo").click();
  await expect(rowsOf(page)).toHaveCount(10);
});

test("the controls fit on small screens, and with large text", async ({ page }) => {
  await openScreenshot(page);
  await button(page, "Move grid").click();
  for (const size of SIZES) {
    await resize(page, size);
    await expect(
      () => expectControlsFit(page, "dialog :is(button, input):not(.corner)"),
      size,
    ).toPass({ timeout: 3000 });
    const { width, height } = await page.locator(".zoom-room").boundingBox();
    expect(Math.min(width, height), size).toBeGreaterThan(250);
  }
});
