import { cpSync } from "node:fs";
import { serve } from "../../scripts/serve.js";
import { fromRoot } from "../support.js";
import { test } from "./site.js";

/** Each test has a host of its own, to take away or to release to. */
export const hosted = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  host: async ({}, use, info) => {
    const folder = info.outputPath("site");
    cpSync(fromRoot("build/site"), folder, {
      recursive: true,
      filter: (path) => !path.endsWith(".gz"),
    });
    const server = await serve({ base: "/deep/down/", folder });
    await use({ ...server, folder });
    server.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

export const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** The state in which the host's service worker ends, once the browser has tried to install it. */
export const tryUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
