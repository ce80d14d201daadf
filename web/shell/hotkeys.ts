import { useLayoutEffect } from "preact/hooks";

/** Maps key names, such as "h", "space" or "mod+shift+z", to actions. `mod` is Ctrl or ⌘. */
type Hotkeys = Record<string, (() => void) | undefined>;

/** The step that each arrow key makes on a grid. */
export const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns hotkeys for the four arrow keys. `prefix` adds a modifier, as in "shift+". */
export function arrowKeys(move: (dx: number, dy: number) => void, prefix = ""): Hotkeys {
  return Object.fromEntries(
    Object.entries(ARROWS).map(([key, step]) => [prefix + key.toLowerCase(), () => move(...step)]),
  );
}

/** Keys whose action may repeat while they are held. */
const REPEATING = /arrow|^[-+=]$|(^|\+)[zy]$/;

/** A held key that repaints much of the screen repeats at most this often, to avoid flashing. */
const FLASH_MS = 340;
let lastActedAt = 0;

const mounted = new Set<{ hotkeys: Hotkeys; flashes: boolean }>();

/**
 * Registers hotkeys while the component is mounted. They are ignored while the user is typing in a
 * field, while a dialog is open, or if the key is pressing a focused button.
 */
export function useHotkeys(hotkeys: Hotkeys, { flashes = false } = {}): void {
  useLayoutEffect(() => {
    const entry = { hotkeys, flashes };
    mounted.add(entry);
    return () => void mounted.delete(entry);
  }, [hotkeys, flashes]);
}

addEventListener("keydown", (event) => {
  const entries = [...mounted];
  const name = namesOf(event).find((each) => entries.some(({ hotkeys }) => hotkeys[each]));
  if (!name || event.altKey || isBusy(event)) return;
  event.preventDefault();
  for (const { hotkeys, flashes } of entries) {
    const isTooSoon = flashes && event.timeStamp - lastActedAt < FLASH_MS;
    if (!hotkeys[name] || (event.repeat && (isTooSoon || !REPEATING.test(name)))) continue;
    lastActedAt = event.timeStamp;
    hotkeys[name]();
  }
});

/** Whether the focus came from the keyboard. Only then does Space press the focused button. */
let isFocusByKeys = false;
addEventListener("focusin", ({ target }) => {
  isFocusByKeys = target instanceof Element && target.matches(":focus-visible");
});

function isBusy(event: KeyboardEvent): boolean {
  // Not `event.target`, which hides a field in a shadow root.
  const [target] = event.composedPath();
  const isIn = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  return (
    isIn("input:not([type=range]), select, textarea, [contenteditable]") ||
    (event.key === "Enter" && isIn("a, button")) ||
    (event.key === " " && isFocusByKeys && isIn("button, summary")) ||
    document.querySelector("dialog[open]") !== null
  );
}

/**
 * Returns the hotkey names that a key press may match, the best first. The character that the key
 * types comes first, which suits Dvorak and AZERTY. Its physical position is the fallback, for
 * digits that need Shift and for layouts without Latin letters.
 */
function namesOf({ key = "", code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string[] {
  const place = /^\P{ASCII}$/u.test(key) ? /^(?:Digit|Key)(.)$/ : /^(?:Digit|Numpad)(\d)$/;
  const label = key === " " ? "space" : key;
  const names = [label, ...(place.exec(code)?.slice(1) ?? [])].map((name) => name.toLowerCase());
  if (ctrlKey || metaKey) return names.map((name) => `mod+${shiftKey ? "shift+" : ""}${name}`);
  return shiftKey ? names.flatMap((name) => [`shift+${name}`, name]) : names;
}
