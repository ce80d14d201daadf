import { button, expect, expectAccessible, phone, test } from "../site.js";
import { Digger, openReleasedSave, openStackWithScanner } from "./digger.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);

test.describe(() => {
  test.use(phone);

  test("Normal, by touch: a round ends, shows where everything was, and leads to level 2", async ({
    page,
  }) => {
    const digger = await Digger.open(page, "normal", { touch: true });
    await expect(digger.prompt).toContainText("Tap a tile to dig");
    await digger.digOut();
    await expect(digger.prompt).toContainText("Out of digs");
    const won = await digger.figure("Found");
    expect(await digger.figure("Hidden")).toBe(100 - won);

    let shown = 0;
    for (const map of await digger.reveal.getByRole("button").all()) {
      await map.tap();
      for (const label of await digger.labels()) shown += numberIn(label, /(\d+) pebble/);
    }
    expect(shown).toBe(100);
    await expectAccessible(page);

    while (!(await digger.prompt.innerText()).includes("Level 2!")) {
      await digger.next.tap();
      await digger.digOut();
    }
    await digger.next.tap();
    await expect(digger.stat("Digs")).toHaveText("15");
    await expect(digger.stat("Layer")).toHaveText("1/4");
  });
});

test("Normal: the level bar counts down, and says when its goal is passed", async ({ page }) => {
  const digger = await Digger.open(page, "normal");
  await expect(digger.stat("Level 1")).toHaveText("0/11");
  await openReleasedSave(page, "normal", (save) =>
    save.replace(/"progress":\d+/, '"progress":9000'),
  );
  await expect(digger.stat("Level")).toHaveText("Level up!");
});

/** Digs three corners, and works out where the motherlode is. */
async function locate(digger) {
  const steps = [];
  for (const corner of [0, 7, 56]) steps.push(numberIn(await digger.burst(corner), /(\d+) step/));
  const [x, y] = [(steps[0] - steps[1] + 7) / 2, (steps[0] - steps[2] + 7) / 2];
  return { tile: 8 * y + x, layer: steps[0] - x - y };
}

test("Motherlode: reasoning finds it, dropping past it loses, and both are recorded", async ({
  page,
}) => {
  const digger = await Digger.open(page, "motherlode");
  const { tile, layer } = await locate(digger);
  for (let z = 0; z < layer && !(await digger.isOver()); z++) {
    await digger.drop();
    await digger.burst(tile);
  }
  await digger.burst(tile);
  await expect(digger.prompt).toContainText("Treasure found!");
  await expect(digger.stat("Win streak")).toHaveText("1");
  await expect(digger.stat("Best")).toHaveText("1");

  // A treasure in the bottom layer cannot be passed, so such a hunt runs out of digs.
  while (!(await digger.prompt.innerText()).includes("too deep")) {
    await digger.next.click();
    for (
      let z = 1;
      z < 3 && !(await digger.burst(0)).includes("pebble") && !(await digger.isOver());
      z++
    ) {
      await digger.drop();
    }
    await digger.digOut();
  }
  await expect(digger.prompt).toContainText(/was in layer [12]/);
  await expect(digger.stat("Win streak")).toHaveText("0");
  await expect(digger.stat("Best")).toHaveText(/^[1-9]/);

  await button(page, "Menu").click();
  await button(page, "Progress").click();
  await page.getByRole("region", { name: "Dig" }).getByText("All records").click();
  await expect(page.getByRole("region", { name: /^Motherlode$/ })).toContainText(/Won \d+ of \d+/);
  await expect(page.getByRole("region", { name: "Normal" })).not.toContainText("round");
  await expectAccessible(page);
});

test("Motherlode: a lost hunt puts the treasure's layer on the board", async ({ page }) => {
  const digger = await Digger.open(page, "motherlode");
  let { tile, layer } = await locate(digger);
  while (layer === 0) {
    await digger.digOut();
    await digger.next.click();
    ({ tile, layer } = await locate(digger));
  }
  await digger.digOut();
  await expect(digger.grid).toHaveAccessibleName(`Layer ${layer + 1} of 3`);
  await expect(digger.tile(tile)).toHaveAccessibleName(/100 pebbles, the treasure/);
  await expect(digger.reveal.getByRole("button").nth(layer)).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await digger.reveal.getByRole("button").first().click();
  await expect(digger.grid).toHaveAccessibleName("Layer 1 of 3");
});

test("Prospector: the clues are true", async ({ page }) => {
  const digger = await openStackWithScanner(page);
  await digger.digOut();
  const surface = await digger.labels();
  await digger.reveal.getByRole("button").nth(1).click();
  const below = await digger.labels();

  const holds = (label) => /\d pebble/.test(label);
  const holes = [...surface.entries()].filter(([, label]) => label.includes("hole"));
  expect(holes.length).toBeGreaterThan(10);
  for (const [i, label] of holes) {
    const isNear = (j) => Math.abs((i % 8) - (j % 8)) <= 1 && Math.abs((i >> 3) - (j >> 3)) <= 1;
    const near = surface.filter((other, j) => isNear(j) && holds(other) && !other.includes("hole"));
    expect(label).toContain(`${near.length} nearby`);
    expect(label.includes("pebbles below")).toBe(holds(below[i]));
  }
});

test("Prospector: a released save opens, and its pebble buys an upgrade that works", async ({
  page,
}) => {
  const digger = await openReleasedSave(page, "prospector");
  await expect(digger.stat("Bag")).toHaveText("286");
  await digger.digOut();
  await digger.next.click();
  await expect(digger.stat("Digs")).toHaveText("39");

  await button(page, "Scanner").click();
  await digger.press(27);
  expect((await digger.labels()).filter((label) => label.includes("holds"))).toHaveLength(9);
  await expect(digger.stat("Digs")).toHaveText("39");
  await expect(button(page, "Scanner")).toBeDisabled();

  await button(page, "Shop").click();
  await expect(button(page, /Buy Stronger pickaxe/)).toBeDisabled();
  await expectAccessible(page);
});

test("#/dig opens the mode last played, and each mode keeps its own round", async ({ page }) => {
  const digger = await Digger.open(page, "normal");
  await digger.burst(0);
  await button(page, "Menu").click();
  await page.getByRole("link", { name: /^Motherlode/ }).click();
  await expect(digger.stat("Digs")).toHaveText("13");
  await page.goto("about:blank");
  await Digger.open(page, "");
  await expect(digger.stat("Win streak")).toHaveText("0");
  await Digger.open(page, "normal");
  await expect(digger.stat("Digs")).toHaveText("9");
});
