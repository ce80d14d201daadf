import { button, expect, phone, test } from "../site.js";
import { Farmer } from "./farmer.js";

test("the middle and right buttons pan, and Space centres", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await farmer.drag([0, 0], [3, 1], "middle");
  await farmer.expectColor([3, 1], "blue");
  await farmer.drag([1, 1], [-4, 2], "right");
  await farmer.expectColor([-2, 2], "blue");
  await expect(button(page, "Undo")).toBeDisabled();

  await button(page, "Pause").click(); // Space must not press a button that was clicked.
  await page.keyboard.press("Space");
  await farmer.expectColor([0, 0], "blue");
  await expect(button(page, "Resume")).toBeVisible();
});

for (const [device, steps] of [
  ["wheel", 3],
  ["trackpad", 40],
]) {
  test(`a ${device} zooms at the pointer, by the distance scrolled`, async ({ page }) => {
    const farmer = await Farmer.open(page);
    await farmer.hover(3, 2);
    for (let i = 0; i < steps; i++) await page.mouse.wheel(0, -360 / steps);
    await farmer.expectColor([-3, -2], "blue");
    await farmer.click(3, 2);
    await expect(farmer.log).toContainText("Placed the Farm at 3,2.");
    expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
  });
}

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 390, height: 844 } });
    test("the map is sharp and clicks land, also after a rotation", async ({ page }) => {
      const farmer = await Farmer.open(page);
      for (const [width, height, x] of [
        [390, 844, -3],
        [844, 390, 3],
      ]) {
        await page.setViewportSize({ width, height });
        await expect
          .poll(() => farmer.map.evaluate((map) => map.width))
          .toBe(width * deviceScaleFactor);
        await farmer.click(x + 0.44, -0.44);
        await expect(farmer.log).toContainText(`Placed the Farm at ${x},0.`);
        await farmer.expectColor([x, 0], "white");
      }
    });
  });
}

test.describe("by touch", () => {
  test.use(phone);

  test("a newcomer finishes the guide by doing what it says", async ({ page }) => {
    const farmer = await Farmer.open(page, { guided: true });
    const guide = page.getByRole("status");
    await expect(guide).toContainText("Tap the orange ring");
    await farmer.touch([[0, -3]]);
    await expect(guide).toContainText("Drag a line from the blue dot");
    await farmer.touch([[0, 0]], [[0, -1]], [[0, -3]]);
    await farmer.wait(7);
    await expect(guide).toContainText("Press the Query button");
    await button(page, "Query").tap();
    await farmer.touch([[0, -3]]);
    await expect(guide).toContainText("Press the Struct button");
    await button(page, "Struct").tap();
    await farmer.touch([[-4, 0]]);
    await expect(guide).toContainText("Drag along the dotted line");
    await farmer.touch([[0, -3]], [[-2, -1]], [[-4, 0]]);
    await farmer.wait(7);
    await button(page, "Got it").tap();
    await expect(guide).toHaveCount(0);
  });

  test("one finger pans and two pinch, and neither builds or moves the page", async ({ page }) => {
    const farmer = await Farmer.open(page);
    await farmer.touch([[2, 2]], [[2, 1]], [[3, 0]]);
    await farmer.expectColor([1, -2], "blue");
    await farmer.touch(
      [
        [-1, 0],
        [1, 0],
      ],
      [
        [-1.5, 0],
        [1.5, 0],
      ],
      [
        [-2, 0],
        [2, 0],
      ],
    );
    await farmer.expectColor([2, -4], "blue");
    await expect(button(page, "Undo")).toBeDisabled();
    expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
  });

  test("holding previews a farm, and letting go places it", async ({ page }) => {
    const farmer = await Farmer.open(page);
    const previewAt = (tile) => () => expect(page.getByTestId("preview")).toContainText(tile);
    await farmer.touch([[2, 2]], previewAt("2,2"), [[-2, 2]], previewAt("-2,2"));
    await expect(farmer.log).toContainText("Placed the Farm at -2,2.");
  });
});
