import { useLayoutEffect } from "preact/hooks";

/** Actions by key: "h", "3", "shift+arrowleft", "mod+z", "mod+shift+z". `mod` is Ctrl or ⌘. */
export type Hotkeys = Record<string, (() => void) | undefined>;

/** Keys whose action may repeat while they are held. */
const REPEATING = /^arrow|^[-+=]$|(^|\+)[zy]$/;

/** A held key whose action changes much of the screen repeats at most three times a second. */
const FLASH_MS = 340;
let lastActedAt = 0;

export function undoKeys(undo: () => void, redo: () => void): Hotkeys {
  return { z: undo, "mod+z": undo, y: redo, "mod+y": redo, "mod+shift+z": redo };
}

/** Listens while the component is mounted, except in a field, under a dialog, or for Enter on a button. */
export function useHotkeys(hotkeys: Hotkeys, { flashes = false } = {}): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const name = chord(event);
      const action = (event.shiftKey ? hotkeys[`shift+${name}`] : undefined) ?? hotkeys[name];
      if (!action || event.altKey || isBusy(event)) return;
      event.preventDefault();
      const isTooSoon = flashes && event.timeStamp - lastActedAt < FLASH_MS;
      if (event.repeat && (isTooSoon || !REPEATING.test(name))) return;
      lastActedAt = event.timeStamp;
      action();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [hotkeys, flashes]);
}

function isBusy(event: KeyboardEvent): boolean {
  // Not `event.target`, which hides a field in a shadow root.
  const [target] = event.composedPath();
  const typing =
    target instanceof Element &&
    target.closest("input:not([type=range]), select, textarea, [contenteditable]");
  const pressing =
    event.key === "Enter" && target instanceof Element && target.closest("a, button");
  return Boolean(typing || pressing || document.querySelector("dialog[open]"));
}

function chord(event: KeyboardEvent): string {
  if (!event.ctrlKey && !event.metaKey) return keyName(event);
  return `mod+${event.shiftKey ? "shift+" : ""}${keyName(event)}`;
}

/**
 * Digits go by place, since AZERTY needs Shift for them. Letters go by label, so that Dvorak works,
 * but by place on a layout such as Cyrillic that has no Latin letters.
 */
function keyName({ key, code }: KeyboardEvent): string {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^\P{ASCII}$/u.test(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  return (digit ?? letter ?? key).toLowerCase();
}
