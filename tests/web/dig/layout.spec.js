import {
  checkLayouts,
  controlsBeside,
  faultsAt,
  resize,
  SIZES,
  wordsOnScreen,
} from "../layout-visits.js";
import { button, expect, test } from "../site.js";
import { Author, mode, routeTo } from "../workshop/author.js";
import { Digger, openReleasedSave, openStackWithScanner } from "./digger.js";
import { Explorer } from "./explorer.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const DIG = {
  board: ".pit, .cards, .victory",
  share: 0.9,
  badges: ".rises",
  sizes: [...SIZES, "568x320", "667x375"],
};

/** By script, since a high level has 150 digs. */
const digOut = (page) =>
  page.evaluate(async () => {
    while (!document.querySelector(".pit.over")) {
      document.querySelector(".tile.standing").click();
      await new Promise((drawn) => setTimeout(drawn));
    }
  });

const follow = (until) => (page) => new Explorer(page).followHints(until);

async function review(page) {
  await button(page, "Review").click();
  await button(page, "Retry").waitFor();
}

/** Three tools, and four layers. */
const FULLEST = "main:has(.tool + .tool + .tool) .cutaway li:nth-child(4)";

const FULLEST_MODE = `name: "${"A long name, ".repeat(4)}", rules: "${"Dig and dig. ".repeat(7)}Or leave.",
  tools: ["scanner", "ladder", "rod", "charm"], onDig: (game) => game.addScore(5),`;

const trial = (fields) => ({
  "in play": async (page) => {
    await (await Author.openMethod(page)).set(fields);
    await button(page, "Play this stack").click();
    await new Digger(page).burst(0);
  },
  "after a round": digOut,
});

checkLayouts({
  "Dig, Expedition": [
    DIG,
    {
      "the first site": (page) => Explorer.open(page),
      "its tally": follow(),
      "the tools": follow(".cards.tools"),
      "the fork": follow(".cards.fork"),
      "a boss's card": follow(".boss-card"),
      "a boss": follow(".boss-panel"),
      "a full deck": follow(FULLEST),
      "with a hint": (page) => new Explorer(page).hint(),
      "a deep site's tally": follow(),
      "in a review": review,
      "a late fork": async (page) => {
        await button(page, "Done").click();
        await follow(".cards.fork, .victory")(page);
      },
      "a win": follow(".victory"),
    },
  ],
  "Dig, a lost daily puzzle": [
    DIG,
    {
      "in play": async (page) => {
        await page.clock.setFixedTime("2031-09-24T12:00:00");
        await Explorer.open(page, "expedition?daily");
      },
      "after the loss": (page) => new Explorer(page).fail(),
    },
  ],
  "Dig, Normal": [
    DIG,
    {
      "in play": (page) => Digger.open(page, "normal"),
      "after a round": digOut,
    },
  ],
  "Dig, Normal at a high level": [
    DIG,
    {
      "in play": async (page) => {
        const digger = await openReleasedSave(page, "normal", (save) =>
          save.replace(/"level":\d+/, '"level":29'),
        );
        await digger.grid.waitFor();
        await digOut(page);
        await digger.next.click();
        await digger.burst(0);
      },
      "after a round": digOut,
    },
  ],
  "Dig, Motherlode": [
    DIG,
    {
      "in play": async (page) => (await Digger.open(page, "motherlode")).burst(0),
      "after a round": digOut,
    },
  ],
  "Dig, Prospector": [
    DIG,
    {
      "in play": async (page) => {
        const digger = await openStackWithScanner(page);
        for (const tile of [20, 27, 28]) await digger.burst(tile);
        await digger.tile(35).click({ button: "right" });
      },
      "with a hint": (page) => new Explorer(page).hint(),
      "after a round": digOut,
      "in a review": review,
    },
  ],
  "Dig, a received mode": [
    DIG,
    {
      "at the start": async (page) => {
        await page.goto(routeTo(mode(FULLEST_MODE)));
        await page.locator(".tile").first().waitFor();
      },
      "at the goal": async (page) => {
        await page.locator(".tile").first().click();
        await button(page, "Leave").waitFor();
      },
      "after a round": async (page) => {
        await button(page, "Leave").click();
        await button(page, "Play again").waitFor();
      },
    },
  ],
  "Dig, a workshop trial": [DIG, trial({})],
  "Dig, a wide and deep trial": [DIG, trial({ Width: 16, Height: 6, Layers: 20 })],
  "Dig, a narrow trial": [DIG, trial({ Width: 4, Height: 12, Layers: 1 })],
});

test("Dig's toolbar holds six buttons of 44 px in one row at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(routeTo(mode(FULLEST_MODE)));
  await page.locator(".tile").first().click();
  await button(page, "Leave").waitFor();
  const boxes = await page
    .locator(".frame-toolbar button")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes.map(({ top }) => top)).toEqual(Array(6).fill(boxes[0].top));
  expect(Math.min(...boxes.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
});

test("on a phone, Expedition has at most seven controls besides the board and its tools", async ({
  page,
}) => {
  await resize(page, "390x844");
  const explorer = await Explorer.open(page);
  // The side view is the board too, seen from the side. So is the trail, which is its map.
  const controls = () => controlsBeside(page, ".pit, .cutaway, .trail, .cards, .tool");
  expect(await controls()).toHaveLength(5);
  await explorer.followHints(FULLEST);
  expect(await controls()).toHaveLength(6);
  await explorer.followHints(".frame-toolbar:has([aria-keyshortcuts=D]) .main-button");
  expect(await controls()).toHaveLength(7);
});

for (const name of ["expedition", "normal", "motherlode", "prospector"]) {
  test(`the first screen of ${name} has at most 30 words`, async ({ page }) => {
    await Digger.open(page, name);
    for (const size of ["320x568", "390x844", "1280x800"]) {
      await resize(page, size);
      const words = await wordsOnScreen(page);
      expect(words.length, words.join(" ")).toBeLessThanOrEqual(30);
    }
  });
}

test("a stack of one layer gives the side view's space to the board", async ({ page }) => {
  const heights = [];
  for (const depth of [2, 1]) {
    await page.goto(routeTo(mode(`w: 4, h: 12, d: ${depth},`)));
    await expect(page.getByRole("group", { name: `Layer 1 of ${depth}` })).toBeVisible();
    await expect(page.locator(".cutaway")).toHaveCount(depth - 1);
    await resize(page, "320x568");
    heights.push((await page.locator(".pit").boundingBox()).height);
  }
  expect(heights[1]).toBeGreaterThan(heights[0] + 25);
});

test("a notice neither covers nor moves the board", async ({ page }) => {
  const explorer = await Explorer.open(page);
  const board = page.locator(".pit");
  for (const size of ["390x664", "640x360", "844x340", "1280x800"]) {
    await resize(page, size);
    const before = await board.boundingBox();
    await page.goto("#/dig/expedition?seed=1&rank=9");
    const notice = await page.locator(".notice").boundingBox();
    expect(await board.boundingBox()).toEqual(before);
    expect(notice.y + notice.height <= before.y || notice.x >= before.x + before.width).toBe(true);
    await button(page, "Dismiss").click();
    await expect(explorer.grid).toBeVisible();
  }
});

test("each kind of fault is noticed", async ({ page }) => {
  await Digger.open(page, "prospector");
  for (const [selector, style, fault] of [
    [".main-button", { marginLeft: "-20px" }, /"Drop.*" lies over "Shop"/],
    [".main-button", { translate: "0 -120px" }, /"Drop.*" lies over the board/],
    [".main-button", { translate: "0 40px" }, /"Drop.*" leaves the screen/],
    [".frame-prompt", { translate: "0 60px", zIndex: "1" }, /"Shop" is covered/],
    [".main-button button", { fontSize: "200px" }, /label "Drop" is cut/],
    [".stat dt", { width: "9px", overflow: "hidden" }, /label "Digs" is cut/],
    [".dig-prompt", { height: "9px" }, /label "Find the pebbles" is cut/],
    [".pit", { width: "300px" }, /board has only 76%/],
    [".pit", { translate: "30px" }, /board leaves the screen/],
  ]) {
    const element = page.locator(selector).first();
    const restyle = (changes) =>
      element.evaluate(({ style }, to) => void Object.assign(style, to), changes);
    await restyle(style);
    expect((await faultsAt(page, "390x844", DIG)).join("\n")).toMatch(fault);
    await restyle(Object.fromEntries(Object.keys(style).map((key) => [key, ""])));
  }
  expect(await faultsAt(page, "390x844", DIG)).toEqual([]);
});
