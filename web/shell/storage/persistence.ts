let hasAsked = false;

/**
 * Asks the browser not to delete the saves when it runs low on space. Firefox shows a prompt for
 * this, so it waits until the player has interacted with the page.
 */
export function askToPersist(): void {
  if (hasAsked || navigator.userActivation?.hasBeenActive === false) return;
  hasAsked = true;
  // `navigator.storage` exists only on secure pages. If the request is denied, nothing changes.
  navigator.storage?.persist?.().catch(() => undefined);
}
