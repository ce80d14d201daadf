// Visits every screen and dialog from empty storage. TOUR=folder also keeps a picture of each.
import { Explorer } from "../dig/explorer.js";
import { button, expect, expectAccessible, phone, test } from "../site.js";

const click = (name) => (page) => button(page, name).click();
const keys =
  (...list) =>
  async (page) => {
    for (const key of list) await page.keyboard.press(key);
  };
const follow = (until) => (page) => new Explorer(page).followHints(until);
const ESCAPE = keys("Escape");
const TINY = "spill?size=3x3&colors=3&cells=012112220&limit=5&level=normal&start=top-left";

async function digOut(page) {
  const next = button(page, "Next round");
  while (!(await next.isVisible())) {
    await page
      .locator(".tiles:not([inert]) .standing")
      .first()
      .click({ force: true, timeout: 1000 })
      .catch(() => undefined);
  }
}

/** For each route, what to do in turn. Each step but Escape leads to something to check. */
const tours = {
  spill: [
    click("Options"),
    ESCAPE,
    click("Help"),
    ESCAPE,
    keys("t"),
    click("Calendar"),
    ESCAPE,
    keys("s"),
    ESCAPE,
    click("Menu"),
  ],
  home: [click("Create"), ESCAPE, click("Your saves")],
  progress: [click("Continue on another device")],
  [TINY]: [keys("2", "1", "3", "1"), click("Review"), click("Solution")],
  "spill/ladder": [click("Puzzles")],
  "spill/puzzles": [keys("h"), click("Show the hint"), click("Topic")],
  "spill/editor": [click("Size"), ESCAPE, click("Import")],
  "dig/expedition": [
    click("Help"),
    ESCAPE,
    click("Menu"),
    click("New run"),
    click("Museum"),
    ESCAPE,
    follow(),
    click("Review"),
    ESCAPE,
    follow(".cards.fork"),
    follow(".cutaway button"),
  ],
  "dig/normal": [click("Help"), ESCAPE, click("Menu"), ESCAPE, digOut],
  "dig/motherlode": [],
  "dig/prospector": [click("Shop")],
  workshop: [click("Open"), ESCAPE, click("Save"), ESCAPE, click("Share")],
  "graph/campaign": [click("Menu"), ESCAPE, click("Help")],
  "graph/classic": [keys("q", "ArrowUp", "Enter"), click("New")],
  "graph/frontier": [click("New")],
  "graph/editor": [click("Settings"), ESCAPE, click("Share")],
};

/** Controls under 44 px. A label counts for its field, and a link within a sentence is let off. */
function smallTargets() {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll("a[href], button, input, select, summary, textarea")]
    .filter(
      (control) =>
        control.checkVisibility() &&
        !control.closest("[inert]") &&
        getComputedStyle(control).display !== "inline",
    )
    .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.min(width, height) < 43.5)
    .map(
      ([control, { width, height }]) =>
        `${Math.round(width)}×${Math.round(height)} ${control.outerHTML.slice(0, 90)}`,
    );
}

/** Runs before the page's scripts. Comlink gives a call and its answer the same `id`. */
function countWorkerCalls() {
  const { postMessage, terminate } = Worker.prototype;
  window.workerCalls = new Map();
  Worker.prototype.postMessage = function (call, ...rest) {
    if (call.type === "APPLY") window.workerCalls.set(call.id, this);
    this.addEventListener("message", ({ data }) => window.workerCalls.delete(data.id));
    postMessage.call(this, call, ...rest);
  };
  Worker.prototype.terminate = function () {
    for (const [id, worker] of window.workerCalls)
      if (worker === this) window.workerCalls.delete(id);
    terminate.call(this);
  };
}

/** The workers' answers change the screen, so it is checked once nothing has been busy for three frames. */
async function untilWorkersAnswer() {
  for (let quietFrames = 0; quietFrames < 3; ) {
    await new Promise(requestAnimationFrame);
    const isBusy = window.workerCalls.size > 0 || document.querySelector("[aria-busy=true]");
    quietFrames = isBusy ? 0 : quietFrames + 1;
  }
}

const devices = {
  "a phone, light": { ...phone, colorScheme: "light" },
  "a phone on its side, dark": {
    ...phone,
    viewport: { width: 844, height: 390 },
    colorScheme: "dark",
  },
  ...(process.env.TOUR && {
    "a tablet": { ...phone, viewport: { width: 820, height: 1180 }, colorScheme: "dark" },
    "a laptop": { viewport: { width: 1440, height: 900 } },
  }),
};

for (const [device, settings] of Object.entries(devices)) {
  test.describe(device, () => {
    test.use({ ...settings, contextOptions: { reducedMotion: "reduce" } });
    for (const [index, [route, steps]] of Object.entries(tours).entries()) {
      test(`#/${route.slice(0, 20)} passes axe, has no small target, and keeps still`, async ({
        page,
      }) => {
        const open = async () => {
          await page.addInitScript(countWorkerCalls);
          await page.goto(`#/${route}`);
          await page.locator("main:not(.message-page)").waitFor();
          await page.evaluate(untilWorkersAnswer);
        };
        for (const [number, step] of [open, ...steps].entries()) {
          await step(page);
          if (step === ESCAPE) continue;
          await expectAccessible(page);
          if (process.env.TOUR)
            await page.screenshot({
              path: `${process.env.TOUR}/${device}/${10 + index}-${10 + number}.png`,
            });
          expect.soft(await page.evaluate(smallTargets), `step ${number}`).toEqual([]);
        }
        const moving = await page.evaluate(
          () =>
            document
              .getAnimations()
              .filter(
                (each) =>
                  each.effect.getComputedTiming().activeDuration > 0 &&
                  each.playState === "running",
              ).length,
        );
        expect(moving).toBe(0);
      });
    }
  });
}
