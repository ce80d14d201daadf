// Two devices, each with two tabs, play, export and merge at random. At the end every finished game
// must be counted exactly once. GRIDBOX_RUNS sets the number of seeds.
import { randomFrom } from "../../support.js";
import { Digger } from "../dig/digger.js";
import { button, expect, test, withSaves } from "../site.js";
import { Player } from "../spill/player.js";
import { confirmMerge, exportFile, importFile, waitForSaves } from "../storage.js";

const RUNS = Number(process.env.GRIDBOX_RUNS ?? 2);
const STEPS = 30;

/** Waits for the page's writes, and returns a record's newest save. */
async function newestSave(page, record) {
  await waitForSaves(page);
  const all = await withSaves(page, "saves", (store) => store.getAll());
  return all.map((text) => JSON.parse(text)).findLast((save) => save.record === record)?.data;
}

const floodOnce = async (page) => {
  const player = await new Player(page).ready();
  await player.press((await player.solution()).slice(0, 1));
};

/** `finish` ends the game that is in play, and `nameOf` tells from its save which game that was. */
const games = {
  spill: {
    route: "#/spill",
    section: "Color Spill",
    begin: async (page, seed) => {
      await Player.at(page, { level: "zen", seed });
      await floodOnce(page);
    },
    finish: async (page) => {
      const player = await new Player(page).ready();
      const isOver = (await newestSave(page, "spill"))?.game.isRecorded;
      if ((await player.size()).width === 6 && !isOver) await player.press(await player.solution());
    },
    nameOf: ({ game }) => game.isRecorded && game.seed,
  },
  "dig-normal": {
    route: "#/dig/normal",
    section: "Dig",
    begin: async (page) => {
      const { next } = new Digger(page);
      if (await next.isVisible()) await next.click();
      await page.locator(".tiles:not([inert]) .tile.standing").first().dispatchEvent("click");
    },
    finish: (page) =>
      page.evaluate(async () => {
        while (!document.querySelector(".reveal")) {
          document.querySelector(".tile.standing").click();
          await new Promise((drawn) => setTimeout(drawn));
        }
      }),
    nameOf: ({ round }) => round.moves.length >= round.terms.digs && round.pebble.join(),
  },
};

class Model {
  finished = { spill: new Set(), "dig-normal": new Set() };

  constructor(devices, random) {
    Object.assign(this, { devices, random });
  }

  /** Brings one of a device's tabs to the front. A reload stands in for its catching up. */
  async tabOf(device, route) {
    const page = device[this.random(2)];
    await page.goto("about:blank");
    await page.goto(route);
    await page.locator("main:not(.message-page)").waitFor();
    return page;
  }

  async play(device, action) {
    const record = Object.keys(games)[this.random(2)];
    const page = await this.tabOf(device, games[record].route);
    await games[record][action](page, 1 + this.random(1_000_000));
    const save = await newestSave(page, record);
    const name = save && games[record].nameOf(save);
    if (name) this.finished[record].add(name);
  }

  begin = (device) => this.play(device, "begin");
  finish = (device) => this.play(device, "finish");

  async sendFile(from, to) {
    const sender = await this.tabOf(from, "#/progress");
    const file = await exportFile(sender);
    await importFile(await this.tabOf(to, "#/progress"), file);
  }

  async sendLink(from, to) {
    const sender = await this.tabOf(from, "#/progress");
    await button(sender, "Continue on another device").click();
    const box = sender.getByRole("textbox", { name: "Link", exact: true });
    await expect(box).toHaveValue(/add=/);
    const receiver = await this.tabOf(to, "#/progress");
    await receiver.goto(await box.inputValue());
    await confirmMerge(receiver);
  }

  async counted(device, record) {
    const page = await this.tabOf(device, "#/progress");
    const region = page.getByRole("region", { name: games[record].section, exact: true });
    await region.getByText("All records").click();
    const name = record === "spill" ? /^Zen 6×5/ : "Normal";
    const figures = await region.getByRole("region", { name }).locator(".tag").allInnerTexts();
    return Number(/ of (\d+)|(\d+) round/.exec(figures.join()).slice(1).join(""));
  }
}

const steps = ["begin", "begin", "begin", "finish", "finish", "finish", "sendFile", "sendLink"];

for (let seed = 1; seed <= RUNS; seed++) {
  test(`every finished game is counted exactly once, seed ${seed}`, async ({ browser, site }) => {
    test.setTimeout(240_000);
    const newDevice = async () => {
      const context = await browser.newContext({
        baseURL: site,
        serviceWorkers: "block",
        reducedMotion: "reduce",
      });
      return [await context.newPage(), await context.newPage()];
    };
    const devices = [await newDevice(), await newDevice()];
    const random = randomFrom(7919 * seed);
    const model = new Model(devices, random);
    for (const device of devices) await model.begin(device);

    for (let count = 0; count < STEPS; count++) {
      const [step, first] = [steps[random(steps.length)], random(2)];
      await test.step(`${step} on device ${first}`, () =>
        model[step](devices[first], devices[1 - first]));
    }
    for (const first of [0, 1]) await model.sendFile(devices[first], devices[1 - first]);
    for (const [record, names] of Object.entries(model.finished)) {
      for (const device of devices)
        expect(await model.counted(device, record), record).toBe(names.size);
    }
  });
}
