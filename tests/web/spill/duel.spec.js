import { checkLayouts, controlsBeside, SIZES, wordsOnScreen } from "../layout-visits.js";
import { doubleTap } from "../pointer.js";
import { button, expect, expectAccessible, test } from "../site.js";
import { waitForSaves } from "../storage.js";
import { Duellist } from "./duellist.js";
import { deliver } from "./solver-screen.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const scoreOf = (page, name) => page.getByRole("img", { name: new RegExp(`^${name}: `) });

/** A game under way, which whoever moves first wins by taking the blue squares. */
const UNDER_WAY = "🟦🟦🟨🟪\n🟩🟦🟦🟪\n🟥🟥🟩🟨";

async function pasteBoard(page, text) {
  await page.goto("#/spill/solve");
  await button(page, /^(New|Choose a screenshot)$/).waitFor();
  await deliver(page, "paste", { text });
  await button(page, /^Step 1/).waitFor();
  await button(page, "Two players").click();
}

test("a game against the computer survives a reload, and its review finds the mistake", async ({
  page,
}) => {
  const player = await Duellist.start(page, "Perfect");
  await expectAccessible(page);
  expect((await controlsBeside(page, ".palette")).length).toBeLessThanOrEqual(7);
  expect((await wordsOnScreen(page)).length).toBeLessThanOrEqual(30);
  await page.keyboard.press("h");
  await expect(player.status).toContainText(/Try \w+\./);
  await player.pick(3);
  await waitForSaves(page);
  await page.reload();
  await player.finish(3);
  await expect(player.status).toContainText("Computer won");
  await button(page, "Challenge a friend").click();
  await expect(page.getByRole("img", { name: /on Perfect.*\d+ square/s })).toBeVisible();
  await page.keyboard.press("Escape");

  await page.keyboard.press("v");
  await expect(player.status).toContainText(
    /turned the game\. You picked \w+\. By the end, \w+ gains/,
  );
  await expectAccessible(page);
  await page.getByRole("slider").press("Home");
  await expect(scoreOf(page, "Computer")).toHaveAccessibleName("Computer: 1 square");
  await button(page, "Done").click();
  await button(page, "Rematch").click({ trial: true });
  await doubleTap(button(page, "Rematch"));
  await expect(scoreOf(page, "You")).toHaveAccessibleName("You: 1 square");
  await button(page, "Games").click();
  await expect(page.locator(".list-row")).toContainText(["Your turn", "You lost"]);
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

  test("two players each have colours that face them, which work only in their turn", async ({
    page,
  }) => {
    const players = await Duellist.start(page, "A friend on this device");
    const far = page.getByRole("group", { name: "Colours for Panda" });
    await expect(page.locator(".seat", { has: far })).toHaveCSS("rotate", "180deg");
    await far.locator(".pot:not(.held)").first().tap({ force: true });
    await expect(players.status).toContainText("Cat’s turn");
    await (await players.choice()).tap();
    await expect(players.status).toContainText("Panda’s turn");
    await expect(far.locator(".pot[aria-disabled=false]")).toHaveCount(4);
    await expectAccessible(page);
    await players.finish();
    await button(page, "Challenge a friend").tap();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Duel by link");
  });
});

test("two players exchange links, and an older or a rewritten one is pointed out", async ({
  page,
  browser,
  baseURL,
}) => {
  const elsewhere = async (link) => {
    const other = await (await browser.newContext({ baseURL, reducedMotion: "reduce" })).newPage();
    await other.goto(link);
    return new Duellist(other);
  };
  const ann = await Duellist.start(page, "A friend by link");
  await ann.pick();
  const invitation = await ann.send("<img src=x>");
  await expect(ann.status).toContainText("Waiting for your friend");
  await expect(button(page, "Undo")).toBeDisabled();

  const bo = await elsewhere(invitation);
  await expect(scoreOf(bo.page, "<img src=x>")).toBeVisible();
  await bo.pick();
  await page.goto(await bo.send("Bo"));
  await expect(ann.status).toContainText("Your turn");
  const score = await scoreOf(page, "Bo").getAttribute("aria-label");

  await page.goto("#/home");
  await expect(page.getByRole("link", { name: "Duel Your turn" })).toBeVisible();

  await page.goto(invitation);
  await expect(page.getByRole("alert")).toContainText("from earlier in this game");
  const cheat = await elsewhere(invitation);
  await cheat.pick(3);
  await page.goto(await cheat.send());
  await expect(page.getByRole("dialog")).toContainText("Move 2 in the link is not the move");
  await button(page, "Ignore the link").click();
  await expect(scoreOf(page, "Bo")).toHaveAccessibleName(score);

  await page.goto(invitation.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await button(page, "Games").press("Enter");
  await expect(page.locator(".list-row")).toHaveText([/Bo Your turn/]);
  await page.keyboard.press("Escape");

  // After the first move, one press sends the link.
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await ann.pick();
  await button(page, "Send your move").click();
  await expect(ann.status).toContainText("Waiting for your friend");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/move 4\..*turn=3/);
});

test("the solver gives the best colour and the final score of a two-player game", async ({
  page,
}) => {
  await pasteBoard(page, UNDER_WAY);
  const status = page.getByRole("status");
  await expect(status).toContainText(/Your best move is blue\. With best play, you win \d+ to \d/);
  await expectAccessible(page);
  await button(page, "blue (hint)").click();
  await expect(status).toContainText("Tap the colour that your opponent picks");
  await button(page, "Undo").click();
  await button(page, "Their turn").click();
  await expect(status).toContainText("you lose");

  await deliver(page, "paste", { text: "🟦🟥\n🟥🟦" });
  await expect(status).toContainText("have the same colour");
});

const DUEL = { board: "main > .stage", share: 0.8, badges: ".logo, kbd", sizes: SIZES };

checkLayouts({
  Duel: [
    DUEL,
    {
      "against the computer": (page) => Duellist.start(page, "Standard"),
      "on one device": (page) => Duellist.start(page, "A friend on this device"),
      "its result": async (page) => {
        await new Duellist(page).finish();
        await button(page, "Rematch").click({ trial: true });
      },
      "its review": async (page) => {
        await button(page, "Review").click();
        await page.getByRole("slider").waitFor();
      },
      "in the solver": async (page) => {
        await pasteBoard(page, UNDER_WAY);
        await page.getByText("Your best move").waitFor();
      },
    },
  ],
});
