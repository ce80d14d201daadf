/**
 * Runs in a page before its scripts, and takes the chance out of it. The seeds that the page draws
 * count up from `first`, and go on counting after a reload.
 */
export function seedPage(first) {
  if (location.protocol === "about:") return;
  const storage = sessionStorage;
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
