import { checkLayouts, SIZES } from "../layout-visits.js";
import { button, test } from "../site.js";
import { Player } from "./player.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const SPILL = {
  board: "main > .stage",
  share: 0.8,
  badges: ".logo, kbd, .track-par",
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
        await page.locator(".pair").waitFor();
      },
    },
  ],
});
