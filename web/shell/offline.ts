import { signal } from "@preact/signals";
import { notify } from "./notices";
import { flushSaves, RETRY_MS } from "./storage/autosave";
import { exportOffer } from "./storage/watch";

/** The first game has the network to itself for this long. */
const HEAD_START_MS = 2000;

/** Set while the browser offers to install the app. */
export const install = signal<(() => void) | undefined>(undefined);

export function watchForInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    install.value = () => {
      install.value = undefined;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
}

let isKeeping = false;

/** Has the service worker fetch the rest of the app, and offers each later release. */
export function keepForOffline(): void {
  // Under `./play --watch` there is no service worker, which would hide each change.
  if (isKeeping || import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  isKeeping = true;
  // Without it the games still run, online.
  setTimeout(
    () => register().catch(() => undefined),
    navigator.serviceWorker.controller ? 0 : HEAD_START_MS,
  );
}

/** An update reloads the page, so it waits for as long as that would lose play. */
async function onceSaved(update: () => void): Promise<void> {
  const text =
    "The update is waiting until your play is saved. You can also export it, and reload.";
  while ((await flushSaves()).size > 0) {
    notify(text, { lasting: true, action: exportOffer });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  update();
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  // The new worker has dropped the old release's files, so no tab may go on running that.
  let hadWorker = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (hadWorker) void onceSaved(() => location.reload());
    hadWorker = true;
  });

  const registration = await workers.register("service-worker.js");
  hadWorker ||= registration.active !== null; // A forced reload bypasses the worker.
  const offer = (): void => {
    if (!registration.waiting || !registration.active) return;
    const run = (): void => void onceSaved(() => registration.waiting?.postMessage("activate"));
    notify("A new version of Gridbox is ready.", {
      lasting: true,
      action: { label: "Update", run },
    });
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
