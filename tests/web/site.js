import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../../scripts/serve.js";
import { seedPage } from "./seed.js";

export { expect };

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/**
 * Every test runs on the built site under a sub-path, with every page seeded. It fails on a page
 * error, a breach of the Content-Security-Policy, or a request that leaves the site.
 */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await serve({ base: "/some/path/" });
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  /**
   * Each page of a test has seeds of its own, so that two players never agree by chance. Those that
   * it leaves open are closed, or they would go on drawing beside the later tests.
   */
  seeding: [
    async ({ browser }, use) => {
      const { newContext } = browser;
      let pages = 0;
      browser.newContext = async (options) => {
        const context = await newContext.call(browser, options);
        const { newPage } = context;
        context.newPage = async () => {
          const page = await newPage.call(context);
          await page.addInitScript(seedPage, 1 + 1000 * pages++);
          return page;
        };
        return context;
      };
      await use();
      browser.newContext = newContext;
      await Promise.all(browser.contexts().map((context) => context.close()));
    },
    { auto: true },
  ],
  /** Console errors that a test causes on purpose. */
  expectedErrors: [/^$/, { option: true }],
  context: async ({ context, baseURL, expectedErrors }, use) => {
    const problems = [];
    context.on("weberror", (error) => problems.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(baseURL)
      )
        problems.push(request.url());
    });
    await use(context);
    expect(problems.filter((problem) => !expectedErrors.test(problem))).toEqual([]);
  },
});

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

export async function expectAccessible(page) {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((a) => a.playState !== "running" || a.animationName?.startsWith("hand")),
  );
  // Axe is large, so a page loads it only once. `resultTypes` saves it describing what passed.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${axe.source};0`);
  const problems = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect(problems).toEqual([]);
}

/** Every visible control lies on the screen, and none covers another. */
export async function expectControlsFit(page, controls = "button, canvas") {
  const problems = await page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .filter((control) => {
          const box = control.getBoundingClientRect();
          const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
          const inside =
            box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
          return !inside || !control.contains(top);
        })
        .map((control) => control.outerHTML.slice(0, 120)),
    controls,
  );
  expect(problems).toEqual([]);
}

/** Reads or changes the saves behind the page's back. `action` gets an IndexedDB store. */
export function withSaves(page, store, action, argument) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("gridbox").onsuccess = ({ target: { result } }) => {
      const transaction = result.transaction("${store}", "readwrite");
      const request = (${action})(transaction.objectStore("${store}"), ${JSON.stringify(argument)});
      transaction.oncomplete = () => resolve(request.result);
    };
  })`);
}
