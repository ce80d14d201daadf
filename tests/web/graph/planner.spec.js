import { controlsBeside } from "../layout-visits.js";
import { button, expect, expectAccessible, expectControlsFit, phone, test } from "../site.js";
import { Builder } from "./builder.js";

test.use({ ...phone, contextOptions: { reducedMotion: "reduce" } });

const linkTo = (level) =>
  `#/graph/campaign?level=${Buffer.from(`${level}\nend\n`).toString("base64url")}`;

/** Two Relays will do, and so will one. */
const LANE = `name: Lane\ntip: One is enough.\npieces: relay\nstars: 2 4\nbeacon A: 1\nmap:\n${"_".repeat(14)}\n@____________A`;

async function openLane(page) {
  await page.goto(linkTo(LANE));
  return laneOn(page);
}

async function laneOn(page) {
  const builder = new Builder(page);
  const [command, beacon] = [await builder.find("blue"), await builder.find("unlit")];
  const tile = (x) => ({ x: command.x + (x * (beacon.x - command.x)) / 13, y: command.y });
  return { builder, tile };
}

/** Follows the hints, by copying the hand on the map. */
async function winByHints(page) {
  const builder = new Builder(page);
  for (const words of ["the circle", "ring", /The dashes show|You will remove/]) {
    await button(page, "Hint").click();
    await expect(builder.card).toContainText(words);
  }
  await builder.followHand();
  return builder;
}

test("hints lead a finger to three stars, which are proven", async ({ page }) => {
  await page.goto("#/graph/campaign");
  await new Builder(page).openLevel("The wall");
  await button(page, "Hint").click();
  await expect(new Builder(page).card).toContainText("Towers are expensive.");
  const builder = await winByHints(page);
  await expect(builder.card).toContainText("Best possible!");
  await expect(builder.goal).toContainText("Cost 6");
});

test("after a dear win the best network can be seen, and the tip still helps", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const { builder, tile } = await openLane(page);
  await expect(builder.goal).not.toContainText("Spend");
  for (const [from, to] of [
    [0, 4],
    [4, 9],
    [9, 13],
  ])
    await builder.drag(tile(from), tile(to));
  await expect(builder.card).toContainText("Can you do it for 2? That earns another star.");
  await expect(builder.goal).toContainText("Spend 2");
  await expectControlsFit(page, "button, canvas, .goal > *");
  await expectAccessible(page);
  expect((await controlsBeside(page, ".puzzle-map")).slice(3)).toEqual([
    "Compare",
    "Challenge a friend",
    "Improve",
  ]);

  await button(page, "Compare").tap();
  await expect(builder.card).toContainText("It costs 2, and yours costs 4.");
  await button(page, "Back to my solution").click();
  await expect(builder.card.getByRole("img", { name: "2 stars" })).toBeVisible();
  await button(page, "Improve").click();
  await button(page, "Hint").click();
  await expect(builder.card).toContainText("One is enough.");
});

test("a friend beats a challenge, and only then sees its network", async ({ page, browser }) => {
  const win = async ({ builder, tile }, places) => {
    for (const [index, to] of [...places, 13].entries())
      await builder.drag(tile(places[index - 1] ?? 0), tile(to));
  };
  await win(await openLane(page), [4, 9]);
  await button(page, "Challenge a friend").tap();

  const friend = await browser.newPage({ ...phone, reducedMotion: "reduce" });
  await friend.goto((await page.getByLabel("Result and link").inputValue()).split(" ").at(-1));
  const dialog = friend.getByRole("dialog");
  await expect(dialog).toContainText("Cost 4");
  await expect(dialog.getByRole("img", { name: /Relay/ })).toHaveCount(0);
  await button(friend, "Play").tap();
  await win(await laneOn(friend), [7]);
  await expect(dialog).toContainText("You win!");
  await dialog.getByRole("slider").fill("3");
  await expect(dialog.getByText("1 of 1 lit")).toHaveCount(2);
  await expect(dialog.getByRole("img", { name: /Relay.*Relay/ })).toBeVisible();
  await expectAccessible(friend);
});

test("a struct is lifted to a better place, and the goal tells what a drag would do", async ({
  page,
}) => {
  const { builder, tile } = await openLane(page);
  await builder.drag(tile(0), tile(3));
  await builder.drag(tile(3), tile(7), { holds: true });

  await page.mouse.move(tile(10).x, tile(10).y);
  await expect(builder.goal).toContainText("Cost 2→4");
  await page.mouse.move(tile(7).x, tile(7).y);
  // These are sent together, so that a busy machine cannot turn the press into a hold.
  await Promise.all([page.mouse.down(), page.mouse.move(tile(13).x, tile(13).y)]);
  await expect(builder.goal).toContainText("0→1 of 1 lit");
  await page.mouse.up();
  await expect(builder.card).toContainText("Solved");
});

test("what was copied can be pasted again with a button", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  const { builder, tile } = await openLane(page);
  await builder.drag(tile(0), tile(3));
  await button(page, "Select").tap();
  await builder.tap(tile(3));
  await button(page, "Copy").tap();
  await button(page, "Done").tap();
  await button(page, "Select").tap();
  await button(page, "Paste").tap();
  await builder.tap(tile(8));
  await expect(builder.goal).toContainText("Cost 4");
});

test("the daily level is won, shared, and the same for a friend", async ({ page, browser }) => {
  const monday = new Date("2026-12-28T12:00");
  await page.clock.install({ time: monday });
  await page.goto("#/graph/campaign");
  await button(page, "Menu").tap();
  await button(page, "Today").click();
  await page.getByRole("link", { name: /^GraphGame/ }).tap();
  await expect(new Builder(page).title).toContainText("28 Dec");
  await winByHints(page);
  await button(page, "See my results").tap();
  await button(page, "Share").press("Enter");
  const result = await page.getByLabel("Result and link").inputValue();
  const [, cost, link] = /28 Dec 2026.*cost (\d+).*3 hints.* (http.*)/iu.exec(result);

  const friend = await browser.newPage({ ...phone, reducedMotion: "reduce" });
  await friend.clock.install({ time: monday });
  await friend.goto(link);
  await expect(new Builder(friend).goal).toContainText(`Your friend: ${cost}`);
});

test("the editor says whether a level can be won, and keeps each of one's levels", async ({
  page,
}) => {
  await page.goto("#/graph/editor");
  const builder = new Builder(page);
  await expect(page.getByText("three stars for a cost of 2, the best possible")).toBeVisible();

  const box = await page.getByRole("application").boundingBox();
  const y = box.y + box.height / 2;
  await page.getByLabel("Rock").check();
  await builder.drag({ x: box.x + 4, y }, { x: box.x + box.width - 4, y });
  await expect(page.getByText("This level cannot be won")).toBeVisible();

  await button(page, "Settings").tap();
  await page.getByLabel("Name").pressSequentially("s wall");
  await page.getByRole("switch", { name: /Tower/ }).check();
  await page.keyboard.press("Escape");
  // A Tower pays for a Farm beyond the wall, and goes again.
  await expect(page.getByText("three stars for a cost of 5")).toBeVisible();

  await button(page, "New").tap();
  await page.reload();
  await button(page, "My levels").tap();
  await button(page, /^Your level.*s wall/).tap();
  await expect(page.getByText("three stars for a cost of 5")).toBeVisible();
});
