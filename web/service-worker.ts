import { precacheAndRoute } from "workbox-precaching";
import { keepSharedFile } from "./shell/shared-file";

/** Every file of this release, with its SHA-256 in two forms. `vite/offline.js` fills it in. */
declare const RELEASE_FILES: { url: string; revision: string; integrity: string }[];

/** What this needs of a service worker's scope, whose own types clash with the page's. */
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

// A release is fetched whole and checked before it is used, so its files always match.
precacheAndRoute(RELEASE_FILES, { ignoreURLParametersMatching: [/./] });

// The manifest's share target. The screenshot goes no farther than this.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "POST" || request.url !== `${self.registration.scope}share`) return;
  event.respondWith(
    request.formData().then(async (form) => {
      const file = form.get("screenshot");
      if (file instanceof Blob) await keepSharedFile(file);
      return Response.redirect(`${self.registration.scope}#/spill/solve?shared`, 303);
    }),
  );
});

let areTabsBlank = false;

// A broken release may be unable to offer Update, so this one takes over from it unasked.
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
  // A tab that runs saves and reloads by itself. A blank one has no script to do so.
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
