import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeServiceWorker } from "../../../web/vite/offline.js";
import { fromRoot } from "../../support.js";
import { launchOptions } from "../chromium.js";
import { Digger } from "../dig/digger.js";
import { Farmer } from "../graph/farmer.js";
import { hosted, isKept, tryUpdate } from "../hosted.js";
import { button, expect } from "../site.js";
import { Duellist } from "../spill/duellist.js";
import { Player } from "../spill/player.js";

// Only the whole browser judges whether a site can be installed.
hosted.use({ launchOptions, serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });

hosted(
  "after one visit it can be installed, and everything plays with the host gone",
  async ({ page, host }) => {
    await page.goto("");
    await isKept(page);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect((await session.send("Page.getAppManifest")).manifest.startUrl).toBe(host.url);

    host.close();
    await page.goto("about:blank");
    await page.goto("?utm_source=friend");
    const player = await Player.at(page);
    await player.press(await player.solution());
    await expect(player.banner).toHaveText("Perfect!");
    const duellist = await Duellist.start(page, "Perfect");
    await duellist.pick();
    await expect(duellist.status).toContainText("Whoever ends with more squares wins");
    await page.goto("#/spill/editor");
    await expect(button(page, "Play it")).toBeVisible();

    // As the system shares a screenshot to the installed app.
    const form = page.evaluate(
      async (bytes) => {
        const body = new FormData();
        body.set("screenshot", new Blob([new Uint8Array(bytes)], { type: "image/png" }));
        return (await fetch("share", { method: "POST", body, redirect: "manual" })).type;
      },
      [...readFileSync(fromRoot("tests/fixtures/pictures/board.png"))],
    );
    expect(await form).toBe("opaqueredirect");
    await page.goto("#/spill/solve?shared");
    await expect(page.getByRole("status")).toContainText("10×10 in 6 colours");

    expect(await (await Digger.open(page, "normal")).burst(0)).toContain("hole");
    await page.goto("#/workshop");
    await page.getByText("is ready to play").waitFor();
    await button(page, "Play in Dig").click();
    await expect(button(page, "Code")).toBeVisible();

    const farmer = await Farmer.open(page);
    await farmer.click(3, 0);
    await expect(farmer.log).toContainText("Placed");
    await page.getByRole("link", { name: "Home" }).click();
    await button(page, "Your saves").click();
    await expect(button(page, "Export")).toBeVisible();
  },
);

/** Gives every script and module a new name and every script a mark, as a new build would. */
async function release(folder) {
  const assets = readdirSync(join(folder, "assets")).filter((name) => /\.(js|wasm)$/.test(name));
  for (const path of [
    "index.html",
    ...assets.filter((name) => name.endsWith(".js")).map((name) => `assets/${name}`),
  ]) {
    let text = readFileSync(join(folder, path), "utf8");
    for (const name of assets) text = text.replaceAll(name, `next-${name}`);
    writeFileSync(join(folder, path), text);
  }
  for (const name of assets)
    renameSync(join(folder, "assets", name), join(folder, "assets", `next-${name}`));
  await writeServiceWorker(folder);
}

const loadedCode = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => /assets.*\.(js|wasm)$/.test(name)),
  );

hosted(
  "a new release is offered, comes whole to every tab, and keeps the saves",
  async ({ page, context, host }) => {
    const player = await Player.at(page, { size: "9x9", level: "easy" });
    await player.press((await player.solution()).slice(0, 3));
    const cells = await player.cells();
    await isKept(page);
    await release(host.folder);

    // Until the player agrees, the old release runs whole, though the host no longer has it.
    const other = await context.newPage();
    await Digger.open(other, "normal");
    expect((await loadedCode(other)).join()).not.toContain("next-");
    await Promise.all([
      page.waitForEvent("load"),
      other.waitForEvent("load"),
      button(other, "Update").click(),
    ]);

    await player.ready();
    expect(await player.cells()).toEqual(cells);
    await expect(new Digger(other).grid).toBeVisible();
    for (const tab of [page, other]) {
      const names = await loadedCode(tab);
      expect(names.join()).toContain(".wasm");
      expect(names.filter((name) => !name.includes("next-"))).toEqual([]);
    }
  },
);

hosted(
  "a release that the host serves in part is refused until it is whole",
  async ({ page, host }) => {
    const index = join(host.folder, "index.html");
    const oldPage = readFileSync(index);
    await Player.at(page);
    await isKept(page);
    await release(host.folder);
    const newPage = readFileSync(index);

    writeFileSync(index, oldPage);
    expect(await tryUpdate(page)).toBe("redundant");
    writeFileSync(index, newPage);
    expect(await tryUpdate(page)).toBe("installed");
    await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
    await new Player(page).ready();
    expect((await loadedCode(page)).join()).toContain("next-");
  },
);

hosted(
  "an install that holds a wrong page is mended by the next release",
  async ({ page, host }) => {
    await Player.at(page);
    await isKept(page);
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const key = (await cache.keys()).find(({ url }) => url.includes("index.html"));
      const html = '<link rel="icon" href="icon.svg">Blank';
      await cache.put(key, new Response(html, { headers: { "Content-Type": "text/html" } }));
    });
    await release(host.folder);
    await page.reload();
    await expect(page.locator("body")).toHaveText("Blank");
    await new Player(page).ready();
    expect((await loadedCode(page)).join()).toContain("next-");
  },
);
