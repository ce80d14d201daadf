import { signal } from "@preact/signals";
import { t } from "./messages";
import { notify } from "./notices";
import { flushSaves, RETRY_MS } from "./storage/autosave";
import { exportOffer } from "./storage/watch";

/** The offline download waits this long, so that it does not slow down the first game's loading. */
const HEAD_START_MS = 2000;

/** A function that shows the browser's install prompt, while the browser allows one. */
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

/**
 * Registers the service worker, which caches the app for offline play and announces new releases.
 */
export function keepForOffline(): void {
  // Under `./play --watch` there is no service worker, which would hide each change.
  if (isKeeping || import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  isKeeping = true;
  // If registration fails, the games still work online.
  setTimeout(
    () => register().catch(() => undefined),
    navigator.serviceWorker.controller ? 0 : HEAD_START_MS,
  );
}

/** Runs `update`, which reloads the page, as soon as all play has been saved. */
async function onceSaved(update: () => void): Promise<void> {
  while ((await flushSaves()).size > 0) {
    notify(t("shell.update.waiting"), { lasting: true, action: exportOffer });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  update();
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  // A new service worker deletes the old release's files, so every open tab must then reload.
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
    notify(t("shell.update.ready"), {
      lasting: true,
      action: { label: t("shell.update.action"), run },
    });
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // Check for updates whenever the tab is shown, because an installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
