import { flood } from "../../support.js";
import { button, expect, phone, test } from "../site.js";
import { Player } from "./player.js";

for (const [device, setting] of [
  ["mouse", {}],
  ["touch", phone],
  ["keyboard", {}],
]) {
  test.describe(`by ${device}`, () => {
    test.use(setting);
    const activate = async (page, name) => {
      if (device !== "keyboard") return button(page, name)[device === "mouse" ? "click" : "tap"]();
      await expect(button(page, name)).toBeFocused();
      await page.keyboard.press("Enter");
    };

    test("a win on the last allowed move is a win", async ({ page }) => {
      const player = await Player.at(page, { level: "perfect" });
      const moves = await player.solution();
      await expect(player.par).toHaveText(`${moves.length} best possible`);
      expect(await player.count()).toBe(moves.length);

      await player.play(moves, device);
      await expect(player.banner).toHaveText("Perfect!");
      await expect(player.counter).toHaveText("0 moves left");
      await expect(player.coach).toContainText("Best possible! No help used");
      await activate(page, "New board");
      await expect(page.getByText("Normal · 15×15")).toBeVisible();
    });

    test("a loss shows on the last move, and the player can keep going or try again", async ({
      page,
    }) => {
      const player = await Player.at(page);
      const [cells, moves] = [await player.cells(), await player.losingMoves()];
      await player.play(moves.slice(0, -1), device);
      await expect(player.counter).toHaveText("1 move left");
      await expect(player.banner).toHaveCount(0);

      await player.play(moves.slice(-1), device);
      await expect(player.banner).toHaveText("Out of moves");
      await activate(page, "Keep going");
      const rest = await player.solution();
      await player.play(rest, device);
      await expect(player.banner).toHaveText("Finished!");
      await expect(player.counter).toHaveText(`+${rest.length} over the limit`);
      await button(page, "Same board").click();
      expect(await player.cells()).toEqual(cells);
      expect(await player.count()).toBe(moves.length);
    });
  });
}

test("the normal game is 15×15, and has a splash that a tap skips at no cost", async ({ page }) => {
  await page.clock.install();
  await page.goto("");
  const player = new Player(page);
  await expect(player.coach).toContainText("Make the board one colour.");
  await expect(page).toHaveURL(/#\/spill$/);
  expect(await player.size()).toEqual({ width: 15, height: 15 });
  await expect(player.pots).toHaveCount(6);

  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Restart").click();
  await expect(player.par).toContainText("best possible");
  await expect(player.canvas).toHaveAttribute("aria-busy", "true");
  await page.mouse.click(...(await player.pointAt(100)));
  await player.rest();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("the current colour is free; undo and redo retrace a move", async ({ page }) => {
  const player = await Player.at(page);
  const [cells, limit, [move]] = [
    await player.cells(),
    await player.count(),
    await player.solution(),
  ];
  await player.press([cells[0]]);
  expect(await player.count()).toBe(limit);

  await player.press([move]);
  await button(page, "Undo").click();
  expect([await player.cells(), await player.count()]).toEqual([cells, limit]);
  await button(page, "Redo").click();
  expect([await player.cells(), await player.count()]).toEqual([
    flood(cells, 6, 0, [move]),
    limit - 1,
  ]);
});

test("a hint gives one optimal move, also after mistakes, and the result owns up", async ({
  page,
}) => {
  const player = await Player.at(page, { size: "8x8", level: "zen" });
  await player.press([1, 2, 3, 1, 0]);
  await page.keyboard.press("z");
  const shortest = (await player.solution()).length;
  for (let left = shortest; left > 0; left--) {
    await expect(button(page, /hint\)/)).toHaveCount(0);
    await button(page, "Hint").click();
    await expect(player.coach).toContainText("Best move: ");
    await button(page, /hint\)/).click({ force: true });
  }
  await expect(player.banner).toHaveText("Flooded!");
  await expect(player.coach).toContainText(`${shortest} hints 1 undo`);
});

test("a hint says when only undo can save the game", async ({ page }) => {
  const player = await Player.at(page);
  await player.press((await player.losingMoves()).slice(0, -1));
  await page.keyboard.press("h");
  await expect(player.coach).toContainText("Undo if you want to win.");
});

test("after the game the solution plays itself, and can be stepped", async ({ page }) => {
  const player = await Player.at(page);
  const par = (await player.solution()).length;
  await player.press(await player.losingMoves());
  await button(page, "Review").click();
  await button(page, "Solution").click();
  await expect(player.coach).toContainText(`Move ${par} of ${par}`);
  await expect(page.getByTestId("flooded")).toContainText("100%");
  await page.keyboard.press("ArrowLeft");
  await expect(player.coach).toContainText(`Move ${par - 1} of ${par}`);
  await button(page, "Done").click();
  await expect(player.coach).toContainText("Saw the solution");
});

test("even 2×2 boards never start solved, and each can be won on Perfect", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The first four draws of each of these seeds are one colour.
  for (const seed of [7, 51, 92, 121]) {
    const player = await Player.at(page, { size: "2x2", colors: 3, level: "perfect", seed });
    await expect(player.banner).toHaveCount(0);
    await player.press(await player.solution());
    await expect(player.banner).toHaveText("Perfect!");
  }
});

test("a large board is playable while par is pending, and never called proven", async ({
  page,
  context,
}) => {
  let releaseWorker;
  const held = new Promise((resolve) => {
    releaseWorker = resolve;
  });
  await context.route(/solver\.worker/, (route) => held.then(() => route.continue()));
  await page.goto("#/spill?size=40x40&colors=10&seed=1&level=normal&start=center");
  const player = new Player(page);
  await expect(player.par).toContainText("working it out");
  await player.press([9, 8]);
  await expect(player.counter).toHaveText("2 moves made");

  releaseWorker();
  await expect(player.par).toContainText("best known");
  await expect(player.counter).toContainText("moves left");
  await page.keyboard.press("h");
  await expect(player.coach).toContainText("Best move found");
  await expect(page.locator("main")).not.toContainText(/possible|shortest/);
});

test("a link deals the same board and limit elsewhere", async ({ page, browser }) => {
  await page.goto("");
  const player = await new Player(page).ready();
  await button(page, "Menu").click();
  await button(page, "Share").click();
  const link = await page.getByLabel("Link").inputValue();
  expect(link).toContain(`limit=${await player.count()}&`);

  const friend = new Player(await browser.newPage());
  await friend.page.goto(link.replace(/limit=\d+/, "limit=99"));
  await friend.ready();
  expect(await friend.cells()).toEqual(await player.cells());
  await expect(friend.counter).toHaveText("99 moves left");
});

test("a link, good or broken, loses nothing of the game in progress", async ({ page }) => {
  const player = await Player.at(page);
  await player.press([1, 2]);
  const cells = await player.cells();

  await page.goto("#/spill?size=6x5&colors=4&seed=1&level=<b>&start=center");
  await expect(page.getByRole("alert")).toContainText(/That link does not work\..*level/);
  expect(await player.cells()).toEqual(cells);

  await Player.at(page, { size: "3x3" });
  await button(page, "Last game").click();
  expect(await player.cells()).toEqual(cells);
});

test("hotkeys work on other layouts and with Caps Lock, but not in a field", async ({ page }) => {
  const player = await Player.at(page, { level: "zen" });
  const session = await page.context().newCDPSession(page);
  const press = (key, code) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  const other = ((await player.cells())[0] + 1) % 4;

  await press("é", `Digit${other + 1}`); // AZERTY
  await expect(player.counter).toHaveText("1 move made");
  await press("я", "KeyZ"); // Cyrillic
  await expect(player.counter).toHaveText("0 moves made");
  await press("Y", "KeyT"); // Dvorak, with Caps Lock
  await expect(player.counter).toHaveText("1 move made");

  await page.keyboard.press("o");
  await page.getByRole("spinbutton", { name: "Colours" }).pressSequentially("1234");
  await page.keyboard.press("Escape");
  await expect(player.counter).toHaveText("1 move made");
});

test("moves make sound until it is muted, which a reload remembers", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  const player = await Player.at(page, { level: "zen" });
  await player.press([1, 2]);
  expect(await page.evaluate("tones")).toBeGreaterThan(0);

  await button(page, "Menu").click();
  await button(page, "Mute").click();
  await page.reload();
  await button(page, "Menu").click();
  await expect(button(page, "Unmute")).toBeVisible();
  await button(page, "Close").click();
  await player.ready();
  await player.press([1, 2]);
  await expect(player.counter).toContainText(/[34] moves made/);
  expect(await page.evaluate("tones")).toBe(0);
});
