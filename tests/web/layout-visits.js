// Checks a game's screens at every size. LAYOUT=folder also keeps a picture of each.
import { layoutFaults } from "./layout.js";
import { expect, test } from "./site.js";

/** Phones lose height to the browser's bars. "@200" sets the browser's text size to 200%. */
export const SIZES = [
  ...["280x653", "320x568", "375x553", "390x664", "390x844", "640x360", "844x340"],
  ...["820x1180", "1280x800", "1440x900"],
  ...["280x653@200", "360x640@200", "390x844@130", "390x844@200", "844x390@200", "1280x800@200"],
];

/** With large text the words need more of the screen, so the board may have less. */
const LARGE_TEXT_SHARE = 0.6;

const sessions = new WeakMap();

export async function resize(page, size) {
  const [width, height, textPercent = 100] = size.split(/[x@]/).map(Number);
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const fontSizes = { standard: Math.round(0.16 * textPercent) };
  await sessions.get(page).send("Page.setFontSizes", { fontSizes });
  await page.setViewportSize({ width, height });
  // A canvas follows its room a frame later.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

export async function faultsAt(page, size, game) {
  await resize(page, size);
  const share = size.includes("@") ? Math.min(game.share, LARGE_TEXT_SHARE) : game.share;
  return page.evaluate(layoutFaults, { ...game, share });
}

/**
 * Adds a test for each visit. A visit has the settings for `layoutFaults` with a list of sizes, and
 * its screens in order: a name, and the step from the one before.
 */
export function checkLayouts(visits) {
  for (const [title, [game, screens]] of Object.entries(visits)) {
    test(`${title}: the board is large, and nothing is covered or cut`, async ({ page }) => {
      test.slow();
      const faults = [];
      for (const [screen, reach] of Object.entries(screens)) {
        await resize(page, "1000x700");
        await reach(page);
        await page.evaluate(() => document.fonts.ready);
        for (const size of game.sizes) {
          for (const fault of await faultsAt(page, size, game))
            faults.push(`${screen}, ${size}: ${fault}`);
          const folder = process.env.LAYOUT;
          if (folder) await page.screenshot({ path: `${folder}/${title} ${screen} ${size}.png` });
        }
      }
      expect(faults).toEqual([]);
    });
  }
}

/** Returns the names of the controls on screen, apart from those inside `board`, a selector. */
export function controlsBeside(page, board) {
  return page.locator("a[href], button, input, select, summary").evaluateAll(
    (all, inside) =>
      all
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .filter((each) => !each.closest(inside))
        .map((each) => (each.ariaLabel ?? each.textContent).trim()),
    board,
  );
}

/** Returns the words that can be seen on screen. Numbers and signs are not words. */
export function wordsOnScreen(page) {
  return page.evaluate(() => {
    const isClipped = (element) =>
      element &&
      (getComputedStyle(element).clipPath !== "none" || isClipped(element.parentElement));
    const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    const seen = [];
    while (texts.nextNode()) {
      const { data, parentElement: element } = texts.currentNode;
      if (element.checkVisibility({ visibilityProperty: true }) && !isClipped(element))
        seen.push(data.length > 1 ? ` ${data} ` : data); // A logo has a node for each letter.
    }
    return seen.join("").match(/\p{L}[\p{L}’'-]*/gu);
  });
}
