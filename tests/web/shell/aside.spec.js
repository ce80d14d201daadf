import { Digger } from "../dig/digger.js";
import { Farmer } from "../graph/farmer.js";
import { button, expect, expectAccessible, test } from "../site.js";
import { Player } from "../spill/player.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function openAside(page) {
  await button(page, "Menu").click();
  await button(page, "Saved for later").click();
}

test("games that Restart, Apply and a link replace wait in a list, through a reload", async ({
  page,
}) => {
  const player = await Player.at(page, { size: "9x9", level: "zen" });
  await player.press([0, 1, 2]);
  const cells = await player.cells();
  await button(page, "Restart").click();
  await (await player.ready()).press([0, 1]);
  await button(page, "Options").click();
  await button(page, "Apply").click();
  await (await player.ready()).press([0, 1]);
  await Player.at(page, { seed: 8 });

  await page.reload();
  await openAside(page);
  await expectAccessible(page);
  await button(page, /^Delete A 15×15 board/)
    .first()
    .click();
  await button(page, "Delete for good").click();
  await button(page, /^A 9×9 board, \d+% flooded/).click();
  expect(await player.cells()).toEqual(cells);
});

test("a world that New replaces can be taken back at once, or found later", async ({ page }) => {
  const farmer = await Farmer.open(page);
  await farmer.click(3, 0);
  const startAgain = async () => {
    await button(page, "New").click();
    await button(page, "New world").click();
    await expect(button(page, "Undo")).toBeDisabled();
  };
  await startAgain();
  await button(page, "Go back").click();
  await expect(farmer.log).toContainText("Placed the Farm at 3,0");

  await startAgain();
  await page.reload();
  await openAside(page);
  await button(page, /^World with 2 buildings/).click();
  await expect(farmer.log).toContainText("Placed the Farm at 3,0");
});

test("a level that New replaces outlasts strokes and a reload", async ({ page }) => {
  await page.goto("#/graph/editor");
  const map = page.getByRole("application");
  const paint = (x) => map.click({ position: { x, y: 5 } });
  await paint(5);
  const drawn = await map.locator("svg").innerHTML();
  await button(page, "New").click();
  await paint(100);

  await page.reload();
  await openAside(page);
  await button(page, "Your level “My level”").click();
  expect(await map.locator("svg").innerHTML()).toBe(drawn);
});

test("a game with nothing set aside offers no list", async ({ page }) => {
  await (await Digger.open(page, "normal")).burst(0);
  await button(page, "Menu").click();
  await expect(button(page, "Progress")).toBeVisible();
  await expect(button(page, "Saved for later")).toHaveCount(0);
});
