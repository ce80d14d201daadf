import { signal } from "@preact/signals";

/** What the shell needs before any game has loaded. `docs/formats.md` has the stored form. */
interface Preferences {
  lastGame: string;
  /** The mode that a game's bare route opens. */
  [gameMode: `${string}Mode`]: unknown;
  muted: boolean;
  /** The day on which Today was last opened. */
  todaySeen?: unknown;
  /** The query of the shared result that was opened last. */
  friendsResult?: string;
}

export const SHELL_RECORD = "shell";
const KEY = "gridbox.shell";
const ENVELOPE = { format: "gridbox-save", record: SHELL_RECORD, version: 1 };

export const preferences = signal<Preferences>(read());

// Another tab has written, perhaps to mute the sound.
addEventListener("storage", ({ key }) => {
  if (key === KEY) preferences.value = read();
});

export function setPreferences(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
  try {
    // Only the change is written, over what another tab or a later release may have stored.
    const old = stored();
    const data = { ...old?.data, ...change };
    localStorage.setItem(KEY, JSON.stringify({ ...ENVELOPE, ...old, data }));
  } catch {
    // Storage is blocked or full. The autosave tells the player so.
  }
}

/** The record for an export, whether or not storage has taken it. */
export function preferencesRecord(): string {
  const old = stored();
  return JSON.stringify({ ...ENVELOPE, ...old, data: { ...old?.data, ...preferences.peek() } });
}

export function restorePreferences(record: string): void {
  setPreferences(JSON.parse(record).data);
}

function stored(): { data?: Record<string, unknown> } | undefined {
  try {
    const envelope = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return envelope?.format === ENVELOPE.format ? envelope : undefined;
  } catch {
    return undefined;
  }
}

function read(): Preferences {
  const { lastGame, muted, friendsResult, ...rest } = stored()?.data ?? {};
  return {
    ...rest,
    friendsResult: typeof friendsResult === "string" ? friendsResult : undefined,
    lastGame: typeof lastGame === "string" ? lastGame : "",
    muted: muted === true,
  };
}
