import { precacheAndRoute } from "workbox-precaching";

/** Every file of this release. `vite/offline.js` fills it in. */
declare const RELEASE_FILES: { url: string; revision: string }[];

/** What this needs of a service worker's scope, whose own types clash with the page's. */
declare const self: {
  addEventListener(type: "message", listener: (event: MessageEvent) => void): void;
  addEventListener(type: "activate", listener: () => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

// A release is fetched whole before it is used, so its scripts and modules always match.
precacheAndRoute(RELEASE_FILES, { ignoreURLParametersMatching: [/./] });

self.addEventListener("message", ({ data }) => data === "activate" && void self.skipWaiting());
self.addEventListener("activate", () => void self.clients.claim());
