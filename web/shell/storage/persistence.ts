import { preferences } from "./preferences";

let hasAsked = false;

/**
 * Whether the browser deletes a site's storage after a week without a visit. Safari does, and so
 * does every browser on an iPhone or iPad, but not for an app on the Home Screen or in the Dock.
 */
export function clearsStorage(): boolean {
  const isAppleWebKit = /^(?!.*Chrome\/).*(iPhone|iPad|Macintosh).*AppleWebKit/.test(
    navigator.userAgent,
  );
  return isAppleWebKit && !matchMedia("(display-mode: standalone)").matches;
}

/** Does what can be done to stop the browser from deleting a save that has just been written. */
export function protectSave(text: string): void {
  askToPersist();
  if (preferences.peek().wasOfferedSafety || !clearsStorage()) return;
  // Without the network this fails, and is tried again after the next save.
  import("../backup/safety-offer").then(
    ({ offerSafety }) => offerSafety(text),
    () => undefined,
  );
}

/**
 * Asks the browser not to delete the saves when it runs low on space. Firefox shows a prompt for
 * this, so it waits until the player has interacted with the page.
 */
function askToPersist(): void {
  if (hasAsked || navigator.userActivation?.hasBeenActive === false) return;
  hasAsked = true;
  // `navigator.storage` exists only on secure pages. If the request is denied, nothing changes.
  navigator.storage?.persist?.().catch(() => undefined);
}
