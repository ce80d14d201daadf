// Every screen at every size. LAYOUT=folder also keeps a picture of each.
import { Digger, openReleasedSave } from "../dig/digger.js";
import { Explorer } from "../dig/explorer.js";
import { Builder } from "../graph/builder.js";
import { Farmer } from "../graph/farmer.js";
import { Settler } from "../graph/settler.js";
import { layoutFaults } from "../layout.js";
import { button, expect, test } from "../site.js";
import { chooseFile, Player, SCREENSHOT } from "../spill/player.js";
import { openUnsure } from "../spill/solver-screen.js";
import { Author, mode, routeTo } from "../workshop/author.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

// Phones lose height to the browser's bars.
const SIZES = "320x568 375x553 390x664 390x844 640x360 844x340 820x1180 1280x800 1440x900".split(
  " ",
);

const DIG = {
  board: ".pit, .cards, .victory",
  share: 0.9,
  sizes: [...SIZES, "568x320", "667x375"],
};

const SPILL = {
  board: ".pair, .panes, main > .stage",
  share: 0.8,
  badges: ".logo, kbd, .track-par",
  sizes: [...SIZES, "667x330", "844x385"],
};

const GRAPH = { board: ".puzzle-map", share: 0.8, sizes: SIZES };

/** By script, since a high level has 150 digs. */
const digOut = (page) =>
  page.evaluate(async () => {
    while (!document.querySelector(".reveal")) {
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

/** Each game has its screens in the order of one visit: a name, and the step from the one before. */
const visits = {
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
  "Color Spill, a screenshot and a puzzle": [
    SPILL,
    {
      "as read": async (page) => {
        await page.goto("#/spill/solve");
        await chooseFile(page, button(page, "Choose a screenshot"), SCREENSHOT);
        await button(page, /^Step 1/).waitFor();
      },
      "a correction": (page) => button(page, "Correct").click(),
      "at a step": async (page) => {
        await button(page, "Done").click();
        await button(page, /^Step 1/).click();
      },
      "a puzzle": async (page) => {
        await page.goto("#/spill/puzzles");
        await page.locator(".pot").first().waitFor();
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
  "Dig, Expedition": [
    DIG,
    {
      "the first site": (page) => Explorer.open(page),
      "its tally": follow(),
      "the tools": follow(".cards.tools"),
      "the fork": follow(".cards.fork"),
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
  "Dig, a lost daily expedition": [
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
        await page.clock.setFixedTime("2031-09-24T12:00:00");
        const digger = await Digger.open(page, "prospector?daily");
        for (const tile of [20, 27, 28]) await digger.burst(tile);
        await digger.tile(35).click({ button: "right" });
      },
      "with a hint": (page) => new Explorer(page).hint(),
      "after a round": digOut,
      "in a review": review,
    },
  ],
  "Dig, Prospector a day later": [
    DIG,
    {
      "in play": async (page) => {
        await page.clock.setFixedTime("2031-09-24T12:00:00");
        await Digger.open(page, "prospector?daily");
        await page.clock.setFixedTime("2031-09-25T12:00:00");
        await new Digger(page).burst(0);
      },
      "after a round": digOut,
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
        await expect(builder.card).toContainText("proven");
      },
      "a tall level": (page) => new Builder(page).openLevel("The braid"),
      "three pieces": (page) => new Builder(page).openLevel("The pass"),
      "with a hint": async (page) => {
        await button(page, "Hint").click();
        await expect(new Builder(page).card).toContainText("Look here");
      },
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
  "GraphGame, Frontier": [
    GRAPH,
    {
      "at the start": (page) => Settler.open(page, "seed=3&calm=1"),
      "at a milestone": async (page) => {
        const settler = await Settler.open(page, "seed=3&calm=1");
        await button(page, "Resume").click();
        await settler.waitFor("Milestone!");
      },
      "with a third piece": (page) => button(page, /^Trunk/).click(),
      "after a loss": async (page) => {
        const settler = await Settler.open(page, "seed=3");
        await button(page, "Resume").click();
        await settler.waitFor("You scored");
      },
    },
  ],
};

async function faultsAt(page, size, game) {
  const [width, height] = size.split("x").map(Number);
  await page.setViewportSize({ width, height });
  // A canvas follows its room a frame later.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  return page.evaluate(layoutFaults, game);
}

for (const [title, [game, screens]] of Object.entries(visits)) {
  test(`${title}: the board is large, and nothing is covered or cut`, async ({ page }) => {
    const faults = [];
    for (const [screen, reach] of Object.entries(screens)) {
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

test("Dig's toolbar holds six buttons of 44 px in one row at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await (await Explorer.open(page)).followHints(FULLEST);
  const boxes = await page
    .locator(".frame-toolbar button")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes.map(({ top }) => top)).toEqual(Array(6).fill(boxes[0].top));
  expect(Math.min(...boxes.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
});

test("each kind of fault is noticed", async ({ page }) => {
  await Digger.open(page, "prospector");
  for (const [selector, style, fault] of [
    [".main-button", { marginLeft: "-20px" }, /"Drop.*" lies over "Shop"/],
    [".main-button", { translate: "0 -120px" }, /"Drop.*" lies over the board/],
    [".main-button", { translate: "0 40px" }, /"Drop.*" leaves the screen/],
    [".frame-prompt", { translate: "0 60px", zIndex: "1" }, /"Shop" is covered/],
    [".main-button button", { fontSize: "60px" }, /label "Drop" is cut/],
    [".stat dt", { width: "9px", overflow: "hidden" }, /label "Digs" is cut/],
    [".frame-prompt", { height: "9px" }, /label "Pebble runs in veins" is cut/],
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

test("a game looks the same after the others have been opened", async ({ page }) => {
  const routes = ["graph/campaign", "dig/normal", "spill/ladder"];
  const stylesOf = async (route) => {
    await page.goto(`#/${route}`);
    await page.locator(`.screen.${route.split("/")[0]} main`).waitFor();
    return page.locator("main").evaluate((main) =>
      [...main.querySelectorAll(".card, .stat, .tools")].map((element) => {
        const { display, padding, gap, background, fontSize } = getComputedStyle(element);
        return [element.className, display, padding, gap, background, fontSize];
      }),
    );
  };
  const first = await stylesOf(routes[0]);
  expect(first).not.toEqual([]);
  for (const route of routes.slice(1)) await stylesOf(route);
  expect(await stylesOf(routes[0])).toEqual(first);
});
