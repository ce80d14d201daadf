/**
 * Runs in a page before its scripts, and takes the chance out of it. The seeds that the page draws
 * count up from `first`, and go on counting after a reload. The page counts as a returning player's, so
 * that Color Spill opens on its normal game.
 */
export function seedPage(first) {
  if (location.protocol === "about:") return;
  const storage = sessionStorage;
  localStorage["gridbox.shell"] ??=
    '{"format":"gridbox-save","record":"shell","version":1,"data":{}}';
  crypto.getRandomValues = (numbers) => {
    const seed = Number(storage.nextSeed ?? first);
    storage.nextSeed = seed + 1;
    return numbers.fill(seed);
  };
  let state = first;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Runs in a page after `seedPage`, and makes its first load a first visit again. */
export function forgetVisits() {
  if (location.protocol === "about:" || sessionStorage.hasVisited) return;
  sessionStorage.hasVisited = true;
  localStorage.clear();
}
