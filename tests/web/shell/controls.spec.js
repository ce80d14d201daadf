// The controls that every game shares lose no input, and act only on what the player has seen.
import { Digger, openReleasedSave } from "../dig/digger.js";
import { Farmer } from "../graph/farmer.js";
import { doubleTap } from "../pointer.js";
import { button, expect, expectControlsFit, test } from "../site.js";
import { Author } from "../workshop/author.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const number = (page, name) => page.getByRole("spinbutton", { name });

async function retype(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

test("a level's fields apply whole values, each as one step to undo", async ({ page }) => {
  await page.goto("#/graph/editor");
  const map = page.locator("[role=application]");
  await button(page, "Settings").click();
  await retype(number(page, "Width"), "30");
  await expect(map).toHaveAttribute("aria-label", /15 by 17/);
  await page.keyboard.press("Enter");
  await expect(map).toHaveAttribute("aria-label", /30 by 17/);

  await retype(number(page, "Width"), "80");
  await page.keyboard.press("Tab");
  await expect(page.getByText(/^Enter a number from/)).toBeInViewport();
  await expect(number(page, "Width")).toHaveValue("30");

  await retype(page.getByLabel("Name"), "Two words");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Two words")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText(/^Two/)).toBeHidden();
  await expect(map).toHaveAttribute("aria-label", /30 by 17/);
});

test("a refused number leaves the old one, and not its own first digit", async ({ page }) => {
  await Author.openMethod(page);
  await retype(number(page, "Width"), "20");
  await page.keyboard.press("Tab");
  await expect(page.getByText("Enter a number from 1 to 16.")).toBeVisible();
  await expect(number(page, "Width")).toHaveValue("8");

  await page.goto("#/spill/editor");
  await button(page, "Size").click();
  await retype(number(page, "Width"), "50");
  await button(page, "Increase width").click();
  await expect(number(page, "Width")).toHaveValue("15");
});

test("a selection dragged out of a dialog leaves it open, and a click outside closes it", async ({
  page,
}) => {
  await page.goto("#/spill/editor?import");
  const text = page.getByRole("textbox");
  await text.fill("12\n21");
  await text.hover();
  await page.mouse.down();
  await page.mouse.move(5, 300, { steps: 3 });
  await page.mouse.up();
  await expect(text).toHaveValue("12\n21");
  await page.mouse.click(5, 5);
  await expect(text).toBeHidden();
});

test("a double tap buys one grade, and drops one layer", async ({ page }) => {
  const digger = await openReleasedSave(page, "prospector", (save) =>
    save.replace(/"purse": ?\d+/, '"purse":9000'),
  );
  await doubleTap(button(page, "Shop"));
  const row = page.locator(".upgrade-row", { hasText: "More digs" });
  const grade = Number.parseInt(await row.locator(".tag").innerText(), 10);
  await doubleTap(row.getByRole("button"));
  await expect(row.locator(".tag")).toContainText(`${grade + 1} of`);
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(row.locator(".tag")).toContainText(`${grade + 2} of`);

  await Digger.open(page, "normal");
  await digger.burst(0);
  await doubleTap(button(page, /^Drop/));
  await doubleTap(digger.tile(0));
  await expect(digger.stat("Layer")).toHaveText("2/3");
});

test("a double tap on a hole spares the layer below, but one on a hard tile digs twice", async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  const digger = await Digger.open(page, "prospector");
  await page.clock.pauseAt(600_000);
  const hard = (await digger.labels()).findIndex((label) => label.includes("3 digs"));
  await doubleTap(digger.tile(hard));
  await expect(digger.stat("Digs")).toHaveText("34");

  await digger.burst(hard);
  await button(page, /^Drop/).click();
  await doubleTap(digger.tile(hard));
  await expect(digger.stat("Layer")).toHaveText("2/5");
  await expect(digger.stat("Digs")).toHaveText("32");
});

test("a double tap that closes a dialog builds nothing on the map behind it", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await button(page, "New").click();
  await doubleTap(button(page, "Keep this one"));
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(farmer.log).not.toContainText("Placed");
});

test("a dialog's problem is in view on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 480 });
  for (const [route, ...openers] of [
    ["graph/campaign", "Menu", "Choose a level"],
    ["spill/editor", "Import"],
    ["workshop", "Open"],
  ]) {
    await page.goto(`#/${route}`);
    for (const hasText of openers) await page.locator("button, summary", { hasText }).click();
    await page.locator(".dialog-body").evaluate((body) => body.scrollTo(0, 100));
    const file = { name: "bad.txt", mimeType: "text/plain", buffer: Buffer.from([0xff, 0, 1]) };
    await page.locator("dialog [type=file]").setInputFiles(file);
    await expect(page.getByRole("dialog").getByRole("alert")).toBeInViewport({ ratio: 1 });
  }
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [1280, 800],
]) {
  test(`a notice neither moves nor covers a game at ${width}×${height}, and hides no other`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const [route, board, badLink] of [
      ["spill", ".stage canvas", "spill?size=none"],
      ["dig/expedition", ".pit", "dig/expedition?seed=none"],
      ["graph/campaign", "canvas.map", "graph/campaign?level=none"],
    ]) {
      await page.goto(`#/${route}`);
      await page.locator(board).waitFor();
      await page.evaluate(() => document.fonts.ready);
      const box = await page.locator(board).boundingBox();
      await page.goto(`#/${badLink}`);
      await expect(page.getByRole("alert")).toContainText("That link does not work");
      expect(await page.locator(board).boundingBox()).toEqual(box);
      const notice = await page.locator(".notice").boundingBox();
      expect(notice.y + notice.height <= box.y || notice.x >= box.x + box.width).toBe(true);
      await expectControlsFit(page, '.notice button, a[href="#/home"], main button');
    }
    await button(page, "2 more").click();
    await expect(page.getByRole("dialog").getByText("That link does not work")).toHaveCount(3);
  });
}
