let hasAsked = false;

/**
 * Asks the browser not to clear the saves when it is short of room. Firefox puts that to the player,
 * so it waits until they have done something.
 */
export function askToPersist(): void {
  if (hasAsked || navigator.userActivation?.hasBeenActive === false) return;
  hasAsked = true;
  // Only secure pages have `storage`, and a refusal changes nothing.
  navigator.storage?.persist?.().catch(() => undefined);
}
