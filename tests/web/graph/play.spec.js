import { button, expect, expectAccessible, expectControlsFit, test } from "../site.js";
import { Farmer } from "./farmer.js";

test.use({ viewport: { width: 1200, height: 800 } });

async function chain(farmer, ...tiles) {
  for (const [i, tile] of tiles.slice(1).entries()) {
    await farmer.click(...tile);
    await farmer.drag(tiles[i], tile);
  }
}

test("a farm is an empty circle, fills green, turns blue, and greens its soil", async ({
  page,
}) => {
  const farmer = await Farmer.open(page);
  await expect(page).toHaveURL(/#\/graph\/classic$/);
  await farmer.expectColor([0, 0], "blue");
  await farmer.click(4, 0);
  await farmer.expectColor([4.12, 0.05], "white");
  await farmer.expectColor([4, 2], "paper");

  await farmer.drag([0, 0], [4, 0]);
  await farmer.wait(4);
  await farmer.expectColor([4.12, 0.05], "green");
  await farmer.expectColor([3.9, -0.12], "white");
  await farmer.wait(2);
  await farmer.expectColor([3.9, -0.12], "blue");
  await farmer.expectColor([4, 2], "soil");
  await expect(farmer.income).toHaveText("+36.05");
});

test("a drag turns the tiles in range orange, edge included", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await farmer.hover(0, 0);
  await page.mouse.down();
  await farmer.hover(-2, 0);
  await farmer.expectColor([8, -6], "orange");
  await farmer.expectColor([8, -7], "paper");
  await page.mouse.up();
  await farmer.expectColor([8, -6], "paper");
  await expect(farmer.log).toContainText("There is no building there.");
});

test("a connection is grey, with red marks that move towards its receiver", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await chain(farmer, [0, 0], [3, 0]);
  await farmer.expectConnection([0, 0], [3, 0], "grey");
  const steps = [];
  let last = -1;
  await expect
    .poll(
      async () => {
        const mark = (await farmer.along([0, 0], [3, 0])).indexOf("red");
        if (last >= 0 && mark >= 0 && mark !== last) steps.push(mark - last);
        last = mark;
        return steps.length;
      },
      { intervals: [20], timeout: 40_000 },
    )
    .toBeGreaterThan(6);
  expect(steps.filter((step) => step > 0).length).toBeGreaterThan(steps.length / 2);
});

test("a query shows a live panel, a red square, and each relation's colour", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await chain(farmer, [0, 0], [4, 0], [8, 0], [8, -3], [8, -7]);
  await farmer.drag([8, -3], [4, 0]);
  await chain(farmer, [0, 0], [-4, 0]);
  await page.keyboard.press("q");
  await farmer.click(4, 0);

  await farmer.expectColor([4.56, 0.3], "red");
  await farmer.expectConnection([0, 0], [4, 0], "blue");
  await farmer.expectConnection([4, 0], [8, 0], "green");
  await farmer.expectConnection([8, -3], [8, -7], "yellow");
  await farmer.expectConnection([0, 0], [-4, 0], "grey");
  const box = await farmer.query.boundingBox();
  expect(Math.max(box.x, box.y)).toBeLessThan(100);
  await expect(farmer.query).toContainText(
    /BUILDING.*Position 4,0.*Range 5.*Inbound 2 of 3.*Outbound 1 of 2.*0 of 5.*Ancestors/,
  );
  await farmer.wait(7);
  await expect(farmer.query).toContainText(/ACTIVE.*Currency 27.05.*Output 26.05.*5 of 5/);

  await button(page, "Remove the connection to 8,0").click();
  await expect(farmer.query).toContainText("Outbound 0 of 2");
  await farmer.click(2, 3);
  await expect(farmer.query).toHaveCount(0);
});

test("the three actions are on the right, and on Q, W and E in any layout", async ({ page }) => {
  await Farmer.open(page);
  const session = await page.context().newCDPSession(page);
  for (const [name, key, code] of [
    ["Query", "q", "KeyA"], // AZERTY
    ["Delete", "у", "KeyE"], // Cyrillic
    ["Struct", "W", "Comma"], // Dvorak, with Caps Lock
  ]) {
    const action = button(page, name);
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
    await expect(action).toHaveAttribute("aria-pressed", "true");
    expect((await action.boundingBox()).x).toBeGreaterThan(0.8 * page.viewportSize().width);
  }
  await button(page, "Query").click();
  await expect(button(page, "Struct")).toHaveAttribute("aria-pressed", "false");
});

test("Delete takes a connection, a struct or a box, and undo brings each back", async ({
  page,
}) => {
  const farmer = await Farmer.open(page);
  await chain(farmer, [0, 0], [4, 0], [4, -4], [8, -4]);
  await farmer.wait(60);
  await button(page, "OK").click();
  const [income, wealth] = [
    await farmer.income.textContent(),
    await page.getByTestId("wealth").textContent(),
  ];

  await page.keyboard.press("e");
  await farmer.click(2, 0);
  await expect(farmer.log).toContainText("Removed 1 connection.");
  await farmer.click(8, -4);
  await farmer.drag([-1, 1], [6, -6]);
  await expect(farmer.income).toHaveText("+10.00");
  await farmer.click(0, 0);
  await expect(farmer.log).toContainText("You can only remove buildings that you placed.");

  await button(page, "Undo").click();
  await farmer.expectConnection([4, 0], [4, -4], "grey");
  for (const key of ["Control+z", "z", "y", "z"]) await page.keyboard.press(key);
  await farmer.expectConnection([0, 0], [4, 0], "grey");
  await expect(farmer.income).toHaveText(income);
  await expect(page.getByTestId("wealth")).toHaveText(wealth);
});

test("the Message Log gives reasons, and collapses", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await chain(farmer, [0, 0], [11, 0]);
  await expect(farmer.log).toContainText("That is too far. This building reaches 10 squares.");
  await expect(farmer.log).toContainText("Placed");
  await button(page, "Message Log").click();
  await expect(farmer.log).not.toContainText("Placed");
});

test("hovering previews what a farm would make and take", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await chain(farmer, [0, 0], [4, 0]);
  await farmer.wait(9);
  await farmer.hover(-9, 0);
  await expect(page.getByTestId("preview")).toContainText("earn 26.05 and take 0.00");
  await farmer.hover(5, 0);
  const [makes, takes, gain] = await page
    .getByTestId("preview")
    .filter({ hasText: "5,0" })
    .locator("strong")
    .allTextContents();
  expect(Number(takes)).toBeGreaterThan(1);
  expect(makes - takes).toBeCloseTo(Number(gain), 1);
});

test("a new world needs a yes, and the bare address opens the game last played", async ({
  page,
}) => {
  const farmer = await Farmer.open(page);
  await farmer.click(3, 0);
  await button(page, "New").click();
  await button(page, "Keep this one").click();
  await page.goto("");
  await expect(page).toHaveURL(/#\/graph\/classic$/);
  await farmer.expectColor([3, 0], "white");
  await button(page, "New").click();
  await button(page, "New world").click();
  await farmer.expectColor([3, 0], "paper");
});

test("GraphGame and Color Spill each load alone, and keep their state across a switch", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const farmer = await Farmer.open(page);
  await farmer.click(3, 0);
  expect(fetched.join()).not.toContain("spill");
  await page.goto("#/spill");
  await expect(page.locator("canvas:not(.map)").first()).toBeVisible();
  await farmer.wait(3);
  await page.goBack();
  await farmer.expectColor([3, 0], "white");
  await farmer.expectTick(3);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the panels fit every screen, and axe finds nothing in the ${colorScheme} theme`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    const farmer = await Farmer.open(page, { guided: true });
    await chain(farmer, [0, 0], [3, 0]);
    await page.keyboard.press("q");
    await farmer.click(3, 0);
    await expectAccessible(page);
    await button(page, "Message Log").click();
    for (const [width, height] of [
      [360, 640],
      [390, 844],
      [844, 390],
      [820, 1180],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(() => expectControlsFit(page, "button")).toPass({ timeout: 3000 });
    }
    await button(page, "Help").click();
    await expectAccessible(page);
  });
}
