import { readFileSync } from "node:fs";
import { fromRoot } from "../../support.js";
import {
  button,
  expect,
  expectAccessible,
  expectControlsFit,
  phone,
  test,
  withSaves,
} from "../site.js";
import { Builder } from "./builder.js";
import { Farmer } from "./farmer.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

test("a new player lands in the tutorial, and wins it by doing what the screen says", async ({
  page,
}) => {
  await page.goto("#/graph");
  await expect(page).toHaveURL(/#\/graph\/campaign$/);
  const builder = new Builder(page);
  const building = (name) => [
    `to the orange, to build a ${name}.`,
    "tapping one building, then another",
    `${name}: tap a ring to connect it.`,
  ];
  const levels = [["Drag a line to the lighthouse."], building("Relay"), building("Farm")];
  for (const [index, steps] of levels.entries()) {
    await expect(builder.title).toContainText(`${index + 1} · `);
    for (const instruction of steps) {
      await expect(builder.card).toContainText(instruction);
      await builder.copyHand();
    }
    await expect(builder.card.getByRole("img", { name: "3 stars" })).toBeVisible();
    await button(page, "Next level").tap();
  }

  await page.reload();
  await expect(builder.title).toContainText("The fork");
  await builder.showLevels();
  await expect(page.getByRole("dialog")).toContainText("9 of 144 stars");
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Classic.*Original rules/ }).tap();
  await new Farmer(page).ready();
  await page.goto("#/graph");
  await expect(page).toHaveURL(/#\/graph\/classic$/);
});

test("the first release's Classic world opens, and a refusal stays in its log", async ({
  page,
}) => {
  await page.goto("#/spill");
  await expect(page.locator("canvas")).toBeVisible();
  const text = readFileSync(fromRoot("tests/fixtures/saves/graph-classic-v1.json"), "utf8");
  await withSaves(page, "saves", (store, save) => store.put(save, ["graph-classic", 1]), text);
  await page.goto("#/graph/classic");
  const log = page.getByRole("log");
  await expect(log).toContainText("Brought back 1 struct and 1 connection.");

  await page.keyboard.press("Control+v");
  await expect(log).toContainText("Select and copy some buildings first.");
  await page.reload();
  await expect(log).toContainText("Select and copy some buildings first.");
});

test("a level is made, won, shared, and won by someone else", async ({ page, browser }) => {
  await page.goto("#/graph/editor");
  const builder = new Builder(page);
  const box = await page.getByRole("application", { name: /map, 15 by 17/ }).boundingBox();
  const cell = (x, y) => ({
    x: box.x + ((x + 0.5) * box.width) / 15,
    y: box.y + ((y + 0.5) * box.height) / 17,
  });
  await builder.drag(cell(0, 12), cell(14, 12));
  await page.getByLabel("Lighthouse", { exact: true }).check();
  await builder.tap(cell(7, 2));
  await expect(page.getByText("A level needs a lighthouse")).toBeVisible();
  await builder.tap(cell(7, 0));
  await builder.tap(cell(7, 2));
  await button(page, "Settings").tap();
  await page.getByLabel("Name").fill("<b>Moat</b> #2");
  await page.getByLabel("Power that lighthouse A needs").fill("0.5");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectControlsFit(page, "button, input");
  await expectAccessible(page);

  const win = async (player) => {
    await expect(player.title).toContainText("<b>Moat</b> #2");
    await player.page.keyboard.press("a");
    await player.drag(await player.find("blue"), await player.find("unlit"));
    await expect(player.card).toContainText("Solved");
    await expect(player.goal).toContainText("Cost 2");
  };
  await button(page, "Play").tap();
  await win(builder);
  await button(page, "Edit").tap();
  await expect(page.getByText("three stars for a cost of 2")).toBeVisible();

  const downloading = page.waitForEvent("download");
  await button(page, "Export").tap();
  expect(readFileSync(await (await downloading).path(), "utf8")).toMatch(
    /stars: 2 3\nbeacon A: 0.5\n[\s\S]*\n~{15}\n/,
  );
  await button(page, "Share").tap();
  const friend = await browser.newPage({ ...phone, reducedMotion: "reduce" });
  await friend.goto(await page.getByLabel("Link").inputValue());
  await win(new Builder(friend));
  await expect(friend.locator(".card").getByRole("img", { name: "3 stars" })).toBeVisible();
});

test("after Play in the editor, the campaign opens at its own level", async ({ page }) => {
  await page.goto("#/graph/editor");
  await button(page, "Play").tap();
  await expect(button(page, "Edit")).toBeVisible();
  await page.reload();
  await button(page, "Edit").tap();
  await expect(button(page, "Settings")).toBeVisible();
  await page.goto("#/graph/campaign");
  await expect(new Builder(page).title).toContainText("1 · ");
});

test("a broken or oversized link or file names its cause, and changes nothing", async ({
  page,
}) => {
  await page.goto("#/graph/campaign");
  const builder = new Builder(page);
  await builder.openLevel("Oases");
  await page.goto("#/graph/campaign?level=bmFtZTogSGFs");
  await expect(page.getByText(/link does not work. The link has been cut short/)).toBeVisible();

  await builder.showLevels();
  const choose = async (text) => {
    const choosing = page.waitForEvent("filechooser");
    await button(page, /from a file/).click();
    await (await choosing).setFiles({
      name: "a.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  };
  await choose("beacon A: 1\nmap:\n@?A");
  await expect(page.getByRole("dialog")).toContainText("Line 3: The map cannot contain");
  await choose(".".repeat(3e6));
  await expect(page.getByRole("dialog")).toContainText("The limit is 32 KB");
  await expect(builder.title).toContainText("Oases");

  await choose("\ufeffName: Tiny\r\nbeacon A: 1\r\nmap:\r\n@,.,A\r\n");
  await expect(builder.title).toContainText("Tiny");
});

test("a link to a built-in level carries its name and its text", async ({ page }) => {
  await page.goto("#/graph/campaign");
  const builder = new Builder(page);
  await builder.openLevel("The wall");
  await page.keyboard.press("s");
  const link = await page.getByLabel("Link").inputValue();
  await page.keyboard.press("Escape");
  await page.goto(link);
  await expect(builder.title).toHaveText("GraphGame The wall");
  await expect(builder.card).toContainText("A tower sends power over rocks.");
});

test("a second shared level leaves the first, with its network, under Levels", async ({ page }) => {
  const linkTo = (name, map) =>
    `#/graph/campaign?level=${Buffer.from(`name: ${name}\nbeacon A: 1\nmap:\n${map}\nend\n`).toString("base64url")}`;
  await page.goto(linkTo("Near", "@__A"));
  const builder = new Builder(page);
  await builder.drag(await builder.find("blue"), await builder.find("unlit"));
  await expect(builder.card).toContainText("Solved");

  await page.goto(linkTo("Far", "@___A"));
  await expect(builder.title).toContainText("Far");
  await expect(builder.card).not.toContainText("Solved");
  await builder.openLevel("Near");
  await expect(builder.card).toContainText("Solved");
});

test("a dark beacon says why, and marks the cause on the map", async ({ page }) => {
  const PINK = [217, 90, 193];
  const level = "command: 3\nbeacon A: 2\nmap:\n___A___\n_______\n_______\n___@___\nend\n";
  await page.goto(`#/graph/campaign?level=${Buffer.from(level).toString("base64url")}`);
  const builder = new Builder(page);
  const [command, beacon] = [await builder.find("blue"), await builder.find("unlit")];
  await builder.tap(beacon);
  await expect(builder.card).toContainText("No power reaches");
  expect(await builder.middleOf(12, PINK)).toBeUndefined();

  await builder.drag(command, beacon);
  await expect(builder.card).toContainText("needs 2. The pink line can carry only 1.");
  await expect.poll(async () => (await builder.middleOf(12, PINK))?.x).toBeCloseTo(command.x, -1);
  await builder.drag(beacon, command);
  await expect(page.locator(".card").getByRole("alert")).toContainText("runs the other way");
});

test("Classic has the chain, the clipboard and the minimap, by touch and with undo", async ({
  page,
}) => {
  const farmer = await Farmer.open(page);
  await button(page, "Chain").tap();
  await farmer.touch([[-4, -4]], [[3, -4]]);
  await expect(farmer.log).toContainText("Laid 3 structs and 2 connections");
  await button(page, "Select").tap();
  await farmer.touch([[0, -5]], [[4, -3]]);
  await button(page, "Copy").tap();
  await button(page, "Rotate").tap();
  await farmer.touch([[-3, 0]]);
  await farmer.expectColor([-3, -1], "white");
  await farmer.expectColor([-3, 1], "white");
  await button(page, "Undo").tap();
  await farmer.expectColor([-3, 1], "paper");

  const minimap = page.getByRole("img", { name: "Minimap" });
  await expect(minimap).toBeHidden();
  await button(page, "Done").tap();
  await farmer.touch([[4, 2]], [[-5, 2]]);
  await minimap.tap();
  await expect(minimap).toBeHidden();
});

for (const [width, height, colorScheme] of [
  [320, 568, "light"],
  [844, 390, "dark"],
  [1440, 900, "light"],
]) {
  test(`a level fits ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.goto("#/graph/campaign");
    await new Builder(page).openLevel("The pass");
    await expectControlsFit(page, "button, canvas, .goal > *");
    await expectAccessible(page);
  });
}
