import { checkLayouts, SIZES } from "../layout-visits.js";
import { button, test } from "../site.js";
import { Player } from "./player.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const SPILL = {
  board: ".pair, main > .stage",
  share: 0.8,
  badges: ".logo, kbd",
  sizes: [...SIZES, "667x330", "844x385"],
};

checkLayouts({
  "Color Spill, in ten colours": [
    SPILL,
    {
      "in play": (page) => Player.at(page, { size: "8x8", colors: 10 }),
      "after a loss": async (page) => new Player(page).press(await new Player(page).losingMoves()),
      "in a review": async (page) => {
        await button(page, "Review").click();
        await button(page, /was better than/)
          .first()
          .waitFor();
      },
      "with all moves": (page) => button(page, "All moves").click(),
    },
  ],
  "Color Spill, a first visit": [
    SPILL,
    {
      "the first board": (page) => Player.arrive(page),
      "its win": async (page) => {
        await new Player(page).press(await new Player(page).solution());
        await button(page, "Next board").click({ trial: true });
      },
      "the normal game": (page) => button(page, "Restart").click(),
    },
  ],
  "Color Spill, a rated puzzle": [
    SPILL,
    {
      "in play": async (page) => {
        await page.goto("#/spill/puzzles");
        await page.locator(".pot").first().waitFor();
      },
      "after a mistake": async (page) => {
        const best = (await new Player(page).solution())[0];
        await new Player(page).press([0, 1, 2, 3, 4].filter((color) => color !== best));
        await button(page, "Try again").click({ trial: true });
      },
    },
  ],
});
