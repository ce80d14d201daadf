import { checkLayouts, SIZES } from "../layout-visits.js";
import { button, test } from "../site.js";
import { chooseFile, SCREENSHOT } from "./player.js";
import { openUnsure } from "./solver-screen.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const SPILL = {
  board: ".panes, main > .stage",
  share: 0.8,
  badges: ".logo, kbd",
  sizes: [...SIZES, "667x330", "844x385"],
};

checkLayouts({
  "Color Spill, the editor": [
    SPILL,
    {
      blank: async (page) => {
        await page.goto("#/spill/editor");
        await button(page, "Play it").waitFor();
      },
    },
  ],
  "Color Spill, before a screenshot": [
    { ...SPILL, board: ".solver-start > p", share: 0, isEndless: true },
    {
      "at first": async (page) => {
        await page.goto("#/spill/solve");
        await button(page, "Choose a screenshot").waitFor();
      },
    },
  ],
  "Color Spill, a screenshot": [
    SPILL,
    {
      "as read": async (page) => {
        await page.goto("#/spill/solve");
        await chooseFile(page, button(page, "Choose a screenshot"), SCREENSHOT);
        await button(page, /^Step 1/).waitFor();
      },
      "a correction": (page) => button(page, "Edit board").click(),
      "at a step": async (page) => {
        await button(page, "Done").click();
        await button(page, /^Step 1/).click();
      },
    },
  ],
  "Color Spill, an unsure screenshot": [
    SPILL,
    {
      "a row": (page) =>
        openUnsure(page, [
          { kind: "missingLine", side: "bottom" },
          { kind: "coveredSquares", cells: [0, 1, 2, 3, 4, 5] },
          { kind: "unclearSquare", cells: [0] },
          { kind: "colorCount" },
        ]),
      "covered squares": (page) => page.keyboard.press("n"),
      "a square": (page) => page.keyboard.press("f"),
      "the colours": (page) => page.keyboard.press("1"),
    },
  ],
});
