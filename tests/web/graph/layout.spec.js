import { checkLayouts, SIZES } from "../layout-visits.js";
import { button, expect, test } from "../site.js";
import { Builder } from "./builder.js";
import { Farmer } from "./farmer.js";
import { Settler } from "./settler.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const GRAPH = { board: ".puzzle-map", share: 0.8, badges: ".price", sizes: SIZES };

checkLayouts({
  "GraphGame, campaign": [
    GRAPH,
    {
      "the first level": async (page) => {
        await page.goto("#/graph/campaign");
        await new Builder(page).find("purple");
      },
      "its win": async (page) => {
        const builder = new Builder(page);
        const [from, to] = [await builder.find("purple"), await builder.find("orange")];
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y);
        await page.mouse.up();
        await expect(builder.card).toContainText("Best possible");
      },
      "a tall level": (page) => new Builder(page).openLevel("The braid"),
      "three pieces": (page) => new Builder(page).openLevel("The pass"),
      "with a hint": async (page) => {
        await button(page, "Hint").click();
        await button(page, "Hint").click();
        await expect(new Builder(page).card).toContainText("the circle");
      },
      "a new piece": (page) => new Builder(page).openLevel("Line of sight"),
      "five pieces": (page) => new Builder(page).openLevel("The delta"),
    },
  ],
  "GraphGame, Classic": [
    { board: "canvas.map", share: 0.95, isEndless: true, sizes: SIZES },
    {
      "the first step": (page) => Farmer.open(page, { guided: true }),
      "in play": (page) => button(page, "Skip").click(),
      "with a query": async (page) => {
        await button(page, "Query").click();
        const { x, y } = await new Builder(page).find("blue");
        await page.mouse.click(x, y);
        await new Farmer(page).query.waitFor();
      },
    },
  ],
  "GraphGame, editor": [
    { board: ".editor-map", share: 0.8, sizes: SIZES },
    {
      "a new level": async (page) => {
        await page.goto("#/graph/editor");
        await page.getByText("the best possible").waitFor();
      },
    },
  ],
  "GraphGame, Frontier": [
    GRAPH,
    {
      "at the start": (page) => Settler.open(page, "seed=3&calm=1"),
      "at a milestone": async (page) => {
        const settler = await Settler.open(page, "seed=3&calm=1");
        await button(page, "Start").click();
        await settler.waitFor("Choose a bonus");
      },
      "with a third piece": (page) => page.locator(".grant").last().click(),
      "after a loss": async (page) => {
        const settler = await Settler.open(page, "seed=3");
        await button(page, "Start").click();
        await settler.lose();
      },
    },
  ],
});
