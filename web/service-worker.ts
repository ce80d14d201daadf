import { precacheAndRoute } from "workbox-precaching";
import { keepSharedFile } from "./shell/shared-file";

/**
 * Every file of this release, with its SHA-256 in hex and in base64. `vite/offline.js` fills it in.
 */
declare const RELEASE_FILES: { url: string; revision: string; integrity: string }[];

/**
 * The parts of the service worker API that this file uses. The full types conflict with the DOM's.
 */
declare const self: {
  addEventListener(
    type: "message" | "install" | "activate",
    listener: (event: { data?: unknown; waitUntil(work: Promise<void>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
  skipWaiting(): Promise<void>;
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(): Promise<{ navigate(url: string): Promise<unknown> }[]>;
  };
};

// Every file of a release is downloaded and verified before any is used, so versions never mix.
precacheAndRoute(RELEASE_FILES, { ignoreURLParametersMatching: [/./] });

// Receives a screenshot that another app shares to this one. It is cached, and never uploaded.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "POST" || request.url !== `${self.registration.scope}share`) return;
  event.respondWith(
    request.formData().then(async (form) => {
      const file = form.get("screenshot");
      if (file instanceof Blob && file.size > 0) await keepSharedFile(file);
      return Response.redirect(`${self.registration.scope}#/spill/solve?shared`, 303);
    }),
  );
});

let areTabsBlank = false;

// If the installed release has a corrupt file, it may be unable to show the Update button. In that
// case this release activates itself without asking.
self.addEventListener("install", (event) =>
  event.waitUntil(
    dropWrongFiles().then((paths) => {
      areTabsBlank = paths.some((path) => path.endsWith("/index.html"));
      if (paths.length > 0) void self.skipWaiting();
    }),
  ),
);
self.addEventListener("message", ({ data }) => data === "activate" && void self.skipWaiting());
self.addEventListener("activate", async () => {
  await self.clients.claim();
  // A working tab saves and reloads by itself. A blank tab has no script, so it is reloaded here.
  if (!areTabsBlank) return;
  for (const tab of await self.clients.matchAll()) void tab.navigate(self.registration.scope);
});

/** Deletes each cached file whose SHA-256 does not start with its revision. Returns their paths. */
async function dropWrongFiles(): Promise<string[]> {
  const cache = await caches.open(`workbox-precache-v2-${self.registration.scope}`);
  const paths: string[] = [];
  for (const key of await cache.keys()) {
    const { pathname, searchParams } = new URL(key.url);
    const bytes = await (await cache.match(key))?.arrayBuffer();
    if (!bytes) continue;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const hex = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (hex.startsWith(searchParams.get("__WB_REVISION__") ?? "")) continue;
    await cache.delete(key);
    paths.push(pathname);
  }
  return paths;
}
