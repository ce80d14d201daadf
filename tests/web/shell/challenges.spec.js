import { readFileSync } from "node:fs";
import { Digger } from "../dig/digger.js";
import { Explorer } from "../dig/explorer.js";
import { hosted, isKept } from "../hosted.js";
import { button, expect, expectAccessible, expectControlsFit, phone, test } from "../site.js";
import { Player } from "../spill/player.js";
import { closeByBack, exportFile, importFile } from "../storage.js";
import { Author } from "../workshop/author.js";

const MARKUP = "<img src=x>&{b}";

const dialogOf = (page, name) => page.getByRole("dialog", { name });

/** Opens another player's browser. */
async function friendOf(browser, baseURL, options = {}) {
  return (await browser.newContext({ baseURL, ...phone, ...options })).newPage();
}

/** Gives a nickname in the open dialog, and returns its link. */
async function linkFrom(page, nickname) {
  await page.getByLabel("Your nickname").fill(nickname);
  await expect(page.getByRole("dialog").getByRole("img")).toHaveAccessibleName(
    new RegExp(nickname),
  );
  return (await page.getByLabel("Result and link").inputValue()).split(" ").at(-1);
}

async function challenge(page, nickname) {
  await button(page, "Challenge a friend").press("Enter");
  return linkFrom(page, nickname);
}

test("a board goes to a friend and back by keyboard, and the nickname stays text", async ({
  page,
  browser,
  baseURL,
}) => {
  const ann = await Player.at(page, { level: "easy" });
  const best = await ann.solution();
  await ann.press(best);
  const link = await challenge(page, MARKUP);
  expect(link.length).toBeLessThan(400);
  await expectAccessible(page);
  await expect(button(page, "Picture")).toBeEnabled();
  const [picture] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Picture").press("Enter"),
  ]);
  expect(readFileSync(await picture.path()).toString("latin1", 1, 4)).toBe("PNG");
  await closeByBack(page);

  const other = await friendOf(browser, baseURL);
  await other.goto(`${link}).`);
  const invitation = dialogOf(other, "A challenge!");
  await expect(invitation).toContainText(`${MARKUP}${best.length} moves`);
  await expect(invitation).toContainText("Can you match that?");
  await expectAccessible(other);
  await button(other, "Play").press("Enter");
  await other.reload();
  await expect(other.getByRole("heading")).toContainText(`Match ${MARKUP}: ${best.length} moves`);
  const bo = await new Player(other).ready();
  await bo.press(await bo.losingMoves());

  const comparison = dialogOf(other, `${MARKUP} wins`);
  await expect(comparison.getByRole("region", { name: "You" })).toContainText("% flooded");
  await other.getByRole("slider", { name: "Replay" }).press("Home");
  await other.keyboard.press("ArrowRight");
  await expect(comparison.getByRole("region", { name: MARKUP })).toContainText(/Move 1: \w+/);
  await expect(other.locator("img")).toHaveCount(0);
  await expectControlsFit(other, "dialog :is(button, canvas, input)");
  await expectAccessible(other);
  await button(other, "Reply").press("Enter");

  await page.goto(await linkFrom(other, "Bo"));
  await expect(dialogOf(page, "You win!")).toContainText("Bo");
  await button(page, "Rematch").press("Enter");
  await expect(ann.canvas).toHaveAccessibleName(/6 by 5/);
  await expect(ann.pots.first()).toBeVisible();

  const third = await friendOf(browser, baseURL);
  await third.goto("#/spill");
  expect(await importFile(third, await exportFile(page))).toContain("1 challenge");
  await button(third, "Menu").click();
  await button(third, "Challenges").click();
  await button(third, /^Bo: \d+% flooded.*You win!/).click();
  await expect(dialogOf(third, "You win!")).toBeVisible();
});

hosted("a round of Dig is answered offline", async ({ page, browser, host }) => {
  await (await Digger.open(page, "normal")).digOut();
  const link = await challenge(page, "Ann");

  const other = await friendOf(browser, host.url, { serviceWorkers: "allow" });
  await other.goto("");
  await isKept(other);
  host.close();
  await other.goto("about:blank");
  await other.goto(link);
  await button(other, "Play").tap();
  await new Digger(other).digOut();
  const comparison = dialogOf(other, "It’s a draw");
  await expect(comparison.getByRole("img", { name: /The last move was/ })).toHaveCount(2);
  await expectAccessible(other);
});

test("a lost Expedition is replayed, and a custom mode's score is unchecked", async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await friendOf(browser, baseURL);
  await (await Explorer.open(page)).fail();
  await other.goto(await challenge(page, "Ann"));
  await expect(dialogOf(other, "A challenge!")).toContainText(/A loss with \d+ points?/);
  await button(other, "Play").tap();
  await new Explorer(other).fail();
  await expect(dialogOf(other, "It’s a draw")).toContainText(/Site 1: \d+ point/);
  await closeByBack(other);
  await closeByBack(page);

  await (await Author.open(page)).write(
    `land.addGameMode({ name: "One", w: 2, h: 2, d: 1, digs: 1, hide: "all-in-left-top-zero" });`,
  );
  await button(page, "Play in Dig").click();
  await button(page, "Code").waitFor();
  await new Digger(page).press(1);
  await other.goto(await challenge(page, "Ann"));
  await expect(dialogOf(other, "A challenge!")).toContainText("this score is unchecked");
  await button(other, "Play").tap();
  await new Digger(other).tile(0).press("Enter");
  await expect(dialogOf(other, "You win!")).toContainText("Not checked");
});

test("the page has a title, a description and a picture for link previews", async ({ page }) => {
  await page.goto("");
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toContain("Gridbox");
  expect(await tag("description")).toContain("challenge a friend");
  const picture = await page.request.get((await tag("image")).split("/").at(-1));
  expect(picture.headers()["content-type"]).toBe("image/png");
});
