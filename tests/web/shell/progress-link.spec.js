import { readFileSync } from "node:fs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { fromRoot } from "../../support.js";
import { deviceWithHistory } from "../../wasm/history.js";
import { button, expect, expectAccessible, phone, test, withSaves } from "../site.js";
import { Player } from "../spill/player.js";
import { confirmMerge, importFile, openSaves } from "../storage.js";

const NOW = "2026-12-31T12:00:00Z";
const TODAY = 20_818;
const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";

test.use({ ...phone, timezoneId: "UTC", contextOptions: { reducedMotion: "reduce" } });

// The decoder is ZXing, which has nothing in common with the library that draws the code.
prepareZXingModule({
  overrides: {
    wasmBinary: readFileSync(fromRoot("node_modules/zxing-wasm/dist/reader/zxing_reader.wasm")),
  },
});

const releasedLink = readFileSync(
  fromRoot("tests/fixtures/saves/progress-link-v1.txt"),
  "utf8",
).trim();
const stored = (page) => withSaves(page, "saves", (saves) => saves.getAll());
const problem = (page) => page.getByRole("dialog").getByRole("alert");

/** The figures of the progress page that a link must carry. */
async function figuresOf(page) {
  const streak = await page.getByRole("region", { name: "Streak" }).textContent();
  const lists = page.locator(".all-records > section, .chart:has(.rank-tiles, .level-tiles)");
  return [streak, ...(await lists.allTextContents())];
}

test("two years of daily play fit in a code that decodes from a 390 px screenshot", async ({
  page,
  browser,
  site,
}) => {
  await page.clock.setFixedTime(NOW);
  await page.goto("#/progress");
  await importFile(page, deviceWithHistory({ days: 730, playedDays: 30, today: TODAY }).backup());
  await button(page, "Continue on another device").tap();
  await expect(page.getByRole("img", { name: "A QR code" })).toBeVisible();
  await expectAccessible(page);
  const [code] = await readBarcodes(await page.screenshot({ scale: "css" }), {
    formats: ["QRCode"],
  });
  expect(code.text).toBe(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect(code.text.length).toBeLessThanOrEqual(2000);
  await page.setViewportSize({ width: 844, height: 340 });
  await expect
    .poll(async () => (await readBarcodes(await page.screenshot({ scale: "css" })))[0]?.text)
    .toBe(code.text);
  await page.keyboard.press("Escape");

  const laptop = await browser.newPage({
    baseURL: site,
    serviceWorkers: "block",
    timezoneId: "UTC",
  });
  await laptop.clock.setFixedTime(NOW);
  await laptop.goto(code.text);
  await expect(laptop.getByRole("dialog", { name: "Is this yours?" })).toBeVisible();
  expect(await stored(laptop)).toEqual([]);
  expect(await confirmMerge(laptop)).toMatch(/^Added 1,\d{3} daily results, .* stars\.$/);
  await expect(laptop).toHaveURL(/#\/progress$/);
  await expect.poll(() => figuresOf(laptop)).toEqual(await figuresOf(page));

  await laptop.keyboard.press("t");
  await expect(laptop.getByRole("navigation", { name: "Daily puzzles" })).toContainText(
    /moves|pebble/,
  );
  await laptop.getByRole("button", { name: "Calendar" }).click();
  await button(laptop, "Previous month").click();
  await button(laptop, /^\d+ Nov 2026: On time/)
    .first()
    .click();
  await expect(laptop.getByRole("dialog")).toContainText("Done on another device");
});

test("a link of the first format can be pasted, even after a mail has wrapped it", async ({
  page,
}) => {
  await page.goto("");
  await openSaves(page);
  await button(page, "Continue on another device").tap();
  const wrapped = releasedLink.replace(/.{60}/g, "$&\n> ");
  await page
    .getByRole("textbox", { name: "Progress link" })
    .fill(`Here it is: https://example.org/${wrapped}\n\nSent from my phone`);
  await button(page, "Open link").tap();
  expect(await confirmMerge(page)).toMatch(
    /^Added 2 daily results, \d+ finished games, 2 rated puzzles and 3 stars\.$/,
  );
  await page.goto(releasedLink);
  expect(await confirmMerge(page)).toContain("nothing new");
});

test("a damaged or oversized link changes nothing, and says why", async ({ page }) => {
  await (await Player.at(page)).press([0, 1]);
  const before = await stored(page);
  const changed = releasedLink.replace(
    /(add=.{40})(.)/,
    (_, start, digit) => start + (digit === "A" ? "B" : "A"),
  );
  for (const [link, reason] of [
    [releasedLink.slice(0, -30), "cut short or changed"],
    [changed, "cut short or changed"],
    ["#/progress?add=", "cut short or changed"],
    [`#/progress?add=${"A".repeat(1_000_000)}`, "too long to be a link with Gridbox progress"],
  ]) {
    await page.goto(link);
    await expect(problem(page)).toContainText(`${reason}. Nothing has changed.`);
    await page.keyboard.press("Escape");
  }
  await page.goto(releasedLink);
  await button(page, "Cancel").tap();
  expect(await stored(page)).toEqual(before);
});

async function winGames(page, seeds) {
  for (const seed of seeds) {
    const player = await Player.at(page, { seed });
    await player.press(await player.solution());
  }
}

for (const [browser, userAgent, advice] of [
  [
    "Safari on an iPhone",
    `${IPHONE} Version/18.1 Mobile/15E148 Safari/604.1`,
    "Safari’s Share button",
  ],
  ["a page inside a messenger", `${IPHONE} Mobile/15E148`, "Keep this link"],
]) {
  test.describe(() => {
    test.use({ userAgent });
    test(`in ${browser}, the remedy for cleared storage is offered once, when there is progress`, async ({
      page,
    }) => {
      const notices = page.locator("header [role=alert]");
      await page.clock.install();
      await winGames(page, [1, 2]);
      await page.clock.runFor(5000);
      await expect(notices).toBeEmpty();
      await winGames(page, [3]);
      await expect(notices).toContainText("deletes your progress");
      if (await button(page, "More").isVisible()) await button(page, "More").tap();
      await button(page, "Keep it").tap();
      await expect(page.getByRole("dialog")).toContainText(advice);
      await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/progress\?add=/);
      await expectAccessible(page);

      await page.goto("about:blank");
      await winGames(page, [4]);
      await page.clock.runFor(5000);
      await expect(notices).toBeEmpty();
    });
  });
}
