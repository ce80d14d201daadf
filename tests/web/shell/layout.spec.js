import { deviceWithHistory } from "../../wasm/history.js";
import { layoutFaults } from "../layout.js";
import { resize, SIZES } from "../layout-visits.js";
import { button, expect, test } from "../site.js";
import { choose, closeByBack, importFile, openSaves } from "../storage.js";

const TODAY = 20_818;
/** These screens have no board, so an empty element stands in. A chart's labels are wider than its columns. */
const NO_BOARD = { board: "head", share: 0, badges: ".bar, .month-name" };

test.use({ timezoneId: "UTC", contextOptions: { reducedMotion: "reduce" } });

/**
 * Runs in a page. With a dialog open, it takes all else out of the check. It also lists what would
 * scroll sideways, and labels that overlap inside what scrolls, which `layoutFaults` passes over.
 */
function scrollingFaults() {
  const dialog = document.querySelector("dialog[open]");
  for (const each of document.querySelectorAll("#app *")) {
    each.inert = Boolean(dialog) && !each.contains(dialog) && !dialog.contains(each);
  }
  const area = document.querySelector(dialog ? ".dialog-body" : "main");
  const faults = area.scrollWidth > area.clientWidth ? ["it scrolls sideways"] : [];
  const labels = [
    ...area.querySelectorAll(
      ".chart :is(b, small, .chart-dates > *), .day[aria-label], .weekdays > *",
    ),
  ]
    .filter((each) => each.textContent && each.checkVisibility({ visibilityProperty: true }))
    .map((each) => {
      const range = new Range();
      range.selectNodeContents(each.firstChild);
      return { text: each.textContent, box: range.getBoundingClientRect() };
    });
  for (const [index, { text, box: a }] of labels.entries()) {
    const slack = a.height / 4;
    const isOver = ({ box: b }) =>
      a.left < b.right && b.left < a.right && a.top + slack < b.bottom && b.top + slack < a.bottom;
    const other = labels.slice(0, index).find(isOver);
    if (other) faults.push(`"${text}" lies over "${other.text}"`);
  }
  return faults;
}

/** Each screen has a name, and the step from the one before. */
async function expectGoodLayouts(page, screens) {
  test.slow();
  await page.clock.setFixedTime("2026-12-31T12:00:00Z");
  const faults = [];
  for (const [screen, reach] of Object.entries(screens)) {
    await resize(page, "1000x700");
    await reach();
    await page.evaluate(() => document.fonts.ready);
    for (const size of SIZES) {
      await resize(page, size);
      const found = [
        ...(await page.evaluate(scrollingFaults)),
        ...(await page.evaluate(layoutFaults, NO_BOARD)),
      ];
      faults.push(...found.map((fault) => `${screen}, ${size}: ${fault}`));
      const folder = process.env.LAYOUT;
      if (folder) await page.screenshot({ path: `${folder}/${screen} ${size}.png` });
    }
    await page.locator("[inert]").evaluateAll((all) => {
      for (const each of all) each.inert = false;
    });
  }
  expect(faults).toEqual([]);
}

const history = () => deviceWithHistory({ days: 200, playedDays: 26, today: TODAY }).backup();

test("Home and its dialogs fit every size", ({ page }) =>
  expectGoodLayouts(page, {
    async newHome() {
      await page.goto("#/home");
      await page.locator("main[aria-busy=false]").waitFor();
    },
    create: () => button(page, "Create").click(),
    async saves() {
      await closeByBack(page);
      await openSaves(page);
    },
    async merge() {
      await choose(page, history());
      await button(page, "Add to my progress").waitFor();
    },
    async home() {
      await button(page, "Add to my progress").click();
      await button(page, "Done").click();
      await page.getByText(/[1-3] of 3 done/).waitFor();
    },
    async today() {
      await button(page, "Today").click();
      await button(page, "Share").waitFor();
    },
    calendar: () => button(page, "Calendar").click(),
    async share() {
      await button(page, "Back").click();
      await button(page, "Share").click();
    },
  }));

test("the progress page and its dialogs fit every size", ({ page }) =>
  expectGoodLayouts(page, {
    async progress() {
      await page.goto("#/progress");
      await importFile(page, history());
      await expect(page.getByRole("figure")).toHaveCount(7);
      for (const summary of await page.getByText("All records").all()) await summary.click();
      await page.getByRole("main").evaluate((main) => main.scrollTo(0, 0));
    },
    async send() {
      await button(page, "Continue on another device").click();
      await page.getByRole("img", { name: "A QR code" }).waitFor();
    },
    receive: () => button(page, "Paste a link from another device").click(),
    async keep() {
      await closeByBack(page);
      await page.goto("#/progress?keep");
      await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/add=/);
    },
  }));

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
