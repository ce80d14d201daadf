// Random play in two tabs, among imports, updates, closed connections and full storage. A model says
// what storage must hold. Whatever a tab did not warn of must come back, and whatever will not come
// back must have been announced. `two-devices.spec.js` adds a second device. GRIDBOX_RUNS sets the number
// of seeds.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { randomFrom } from "../../support.js";
import { hosted, isKept, tryUpdate } from "../hosted.js";
import { button, expect, withSaves } from "../site.js";
import { Player } from "../spill/player.js";
import {
  closeConnections,
  exportFile,
  importFile,
  setFull,
  unreliableStorage,
  waitForSaves,
} from "../storage.js";

const RUNS = Number(process.env.GRIDBOX_RUNS ?? 3);
const STEPS = 45;

hosted.use({ serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });

/** Each move makes a state that no other move has made. */
const games = {
  spill: {
    record: "spill",
    route: "#/spill",
    state: async (page) => {
      const player = await new Player(page).ready();
      return `${await player.count()} ${(await player.cells()).join("")}`;
    },
    // The second of two colours is always a move.
    move: (serial) => {
      for (const key of [1 + (serial % 6), 1 + ((serial + 1) % 6)]) {
        dispatchEvent(new KeyboardEvent("keydown", { key: `${key}`, code: `Digit${key}` }));
      }
    },
  },
  editor: {
    record: "graph-editor",
    route: "#/graph/editor",
    state: (page) => page.getByRole("application").locator("svg").innerHTML(),
    move: (serial) => {
      const map = document.querySelector("[role=application]");
      const press = (key) => map.dispatchEvent(new KeyboardEvent("keydown", { key }));
      for (let step = 0; step < 20; step++) for (const key of ["ArrowLeft", "ArrowUp"]) press(key);
      // Clear of the middle column, where the Command Node and the beacon stand.
      for (let x = 0; x < serial % 7; x++) press("ArrowRight");
      for (let y = 0; y < Math.floor(serial / 7); y++) press("ArrowDown");
      press("Enter");
    },
  },
};
const names = Object.keys(games);

const newestRevisions = async (page) =>
  Object.fromEntries(await withSaves(page, "saves", (store) => store.getAllKeys()));

class Tab {
  constructor(page) {
    this.page = page;
    this.alert = page.getByRole("alert");
    this.prompts = 0;
    page.on("dialog", (dialog) => {
      this.prompts++;
      return dialog.accept();
    });
    this.forget();
  }

  forget() {
    /** By game: the revision that it has, and any state that only it has. */
    this.seen = {};
    this.unsaved = {};
    this.isFull = false;
  }

  get hasUnsaved() {
    return Object.keys(this.unsaved).length > 0;
  }

  async dismissNotices() {
    const close = button(this.page, "Dismiss");
    while (await close.isVisible()) await close.dispatchEvent("click");
  }
}

class Model {
  /** By game: the state, and a count of the writes. */
  stored = {};
  serial = 0;
  done = new Set();

  constructor(tabs, random, folder) {
    Object.assign(this, { tabs, random, folder });
  }

  store(name, state, tab) {
    this.stored[name] = { state, revision: (this.stored[name]?.revision ?? 0) + 1 };
    tab.seen[name] = this.stored[name].revision;
  }

  isBehind(tab, name) {
    return tab.seen[name] !== this.stored[name].revision;
  }

  async show(tab, name) {
    await tab.page.goto(games[name].route);
    tab.seen[name] ??= this.stored[name]?.revision;
    return games[name].state(tab.page);
  }

  async expectStored(tab, name) {
    await this.show(tab, name);
    await expect.poll(() => games[name].state(tab.page)).toBe(this.stored[name].state);
    tab.seen[name] = this.stored[name].revision;
  }

  async play(tab, name) {
    // Only the later of two unsaved branches can win, and which that is depends on timers.
    const other = this.tabs.find((one) => one !== tab);
    if (other.unsaved[name]) return this.freeStorage(other);
    const before = await this.show(tab, name);
    const serials = Array.from({ length: 1 + this.random(3) }, () => this.serial++);
    await tab.page.evaluate(`${JSON.stringify(serials)}.forEach(${games[name].move})`);

    if (this.isBehind(tab, name)) {
      this.done.add("conflict");
      await expect(tab.alert).toContainText("was not kept");
      await this.expectStored(tab, name);
      return tab.dismissNotices();
    }
    const state = await games[name].state(tab.page);
    expect(state).not.toBe(before);
    if (tab.isFull) {
      this.done.add("refused write");
      tab.unsaved[name] = state;
      return expect(tab.alert).toContainText("not saving your game");
    }
    await waitForSaves(tab.page);
    await expect(tab.alert).toBeEmpty();
    this.store(name, state, tab);
  }

  async fillStorage(tab) {
    tab.isFull = true;
    await setFull(tab.page, true);
  }

  async freeStorage(tab) {
    tab.isFull = false;
    await setFull(tab.page, false);
    await expect(tab.alert).not.toContainText("not saving");
    await waitForSaves(tab.page);
    for (const [name, state] of Object.entries(tab.unsaved)) this.store(name, state, tab);
    tab.unsaved = {};
  }

  closeConnection(tab) {
    return closeConnections(tab.page);
  }

  async focus(tab, name) {
    await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
    await waitForSaves(tab.page);
    for (const each of Object.keys(tab.seen)) tab.seen[each] = this.stored[each].revision;
    if (!tab.unsaved[name]) await this.expectStored(tab, name);
  }

  async reload(tab, name) {
    const { prompts, hasUnsaved } = tab;
    await tab.page.keyboard.press("Shift"); // A page may ask only once it has been used.
    await tab.page.reload();
    if (hasUnsaved) expect(tab.prompts).toBe(prompts + 1);
    await this.afterLoad(tab);
    await this.expectStored(tab, name);
  }

  /** Opens every game, so that the model knows which revision the tab has. */
  async afterLoad(tab) {
    tab.forget();
    for (const name of names) await this.expectStored(tab, name);
  }

  async exportFile(tab) {
    const states = names.map((name) => [name, tab.unsaved[name] ?? this.stored[name].state]);
    this.file = { text: await exportFile(tab.page), states };
  }

  async importFile(tab) {
    for (const one of this.tabs) if (one.hasUnsaved || one === tab) await this.freeStorage(one);
    const before = await newestRevisions(tab.page);
    const outcome = await importFile(tab.page, this.file.text);
    // A file with nothing new is not merged, so it does not make the tab read storage again.
    if (!outcome.startsWith("Added")) return this.focus(tab, names[0]);
    const after = await newestRevisions(tab.page);
    // An import keeps what is in play, unless the file has a later position of the same game.
    for (const [name, exported] of this.file.states) {
      const { record } = games[name];
      if (after[record] === before[record]) continue;
      const shown = await this.show(tab, name);
      expect(
        name === "spill" ? [this.stored[name].state, exported] : [this.stored[name].state],
      ).toContain(shown);
      this.store(name, shown, tab);
    }
    for (const name of names) await this.expectStored(tab, name);
  }

  async update(tab) {
    appendFileSync(join(this.folder, "service-worker.js"), `\n// ${this.serial++}`);
    expect(await tryUpdate(tab.page)).toBe("installed");
    const loads = this.tabs.map(({ page }) => page.waitForEvent("load"));
    await button(tab.page, "Update").click();
    for (const one of [tab, ...this.tabs.filter((other) => other !== tab)]) {
      if (!one.hasUnsaved) continue;
      this.done.add("held update");
      await expect(one.alert).toContainText("The update will start when");
      await setFull(one.page, false);
      for (const [name, state] of Object.entries(one.unsaved)) this.store(name, state, one);
    }
    await Promise.all(loads);
    // The tab that reloaded first may have read storage before the other had written.
    for (const one of this.tabs) {
      await one.page.reload();
      await this.afterLoad(one);
    }
  }
}

const weights = {
  play: 10,
  fillStorage: 3,
  freeStorage: 1,
  closeConnection: 2,
  focus: 2,
  reload: 2,
  exportFile: 1,
  importFile: 1,
  update: 1,
};
const steps = Object.entries(weights).flatMap(([step, weight]) => Array(weight).fill(step));

for (let seed = 1; seed <= RUNS; seed++) {
  hosted(`no save is lost unannounced, seed ${seed}`, async ({ context, host }) => {
    hosted.setTimeout(240_000);
    await context.addInitScript(unreliableStorage);
    const tabs = [new Tab(await context.newPage()), new Tab(await context.newPage())];
    const random = randomFrom(7919 * seed);
    const model = new Model(tabs, random, host.folder);

    const [first, second] = tabs;
    await Player.at(first.page, { size: "20x20", colors: 6, level: "zen" });
    for (const name of names) {
      model.store(name, await model.show(first, name), first);
      await model.play(first, name);
    }
    await isKept(first.page);
    await model.exportFile(first);
    await model.afterLoad(second);

    for (let count = 0; count < STEPS; count++) {
      const [step, tab, name] = [
        steps[random(steps.length)],
        random(2),
        names[random(names.length)],
      ];
      await hosted.step(`${step} in tab ${tab}, ${name}`, () => model[step](tabs[tab], name));
      model.done.add(step);
    }
    for (const tab of tabs) await model.reload(tab, names[0]);
    console.log(`Seed ${seed} met: ${[...model.done].sort().join(", ")}`);
  });
}
