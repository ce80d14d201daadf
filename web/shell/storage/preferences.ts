import { signal } from "@preact/signals";

/**
 * The settings that are needed before any game has loaded. `docs/formats.md` describes their
 * storage.
 */
interface Preferences {
  lastGame: string;
  /** Each game's last played mode, which opens when the URL names no mode. */
  [gameMode: `${string}Mode`]: unknown;
  /** The route of Color Spill's screen that was open last. */
  spillScreen?: unknown;
  /** Whether the solver screen has an unfinished board, so that the menu opens it without a picker. */
  isSolving?: unknown;
  /** Set on a first visit, until Color Spill's introductory boards are over or were not wanted. */
  isNewPlayer?: unknown;
  muted: boolean;
  /** The name that links to friends carry, as it was typed. It is empty until one is given. */
  nickname: string;
  /** The day on which Today or Home was last seen. */
  todaySeen?: unknown;
  /** The day and scores of the friend's link that was opened last, as a query string. */
  friendsResult?: string;
  /** The tags of the results that this device shared last, so that it knows its own links. */
  sharedTags?: unknown;
  /** Whether the player has been told how to stop Safari from clearing the saves. */
  wasOfferedSafety?: unknown;
}

export const SHELL_RECORD = "shell";
const KEY = "gridbox.shell";
const ENVELOPE = { format: "gridbox-save", record: SHELL_RECORD, version: 1 };

export const preferences = signal<Preferences>(read());

if (!stored()) setPreferences({ isNewPlayer: true });

// Pick up changes that another tab makes, such as muting the sound.
addEventListener("storage", ({ key }) => {
  if (key === KEY) preferences.value = read();
});

export function setPreferences(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
  try {
    // Merge only this change into the stored value, to keep what other tabs or later releases wrote.
    const old = stored();
    const data = { ...old?.data, ...change };
    localStorage.setItem(KEY, JSON.stringify({ ...ENVELOPE, ...old, data }));
  } catch {
    // Storage is blocked or full. The autosave tells the player so.
  }
}

export function toggleSound(): void {
  setPreferences({ muted: !preferences.peek().muted });
}

/** Returns the preferences as a save for a backup, even if they could not be stored. */
export function preferencesRecord(): string {
  const old = stored();
  return JSON.stringify({ ...ENVELOPE, ...old, data: { ...old?.data, ...preferences.peek() } });
}

export function restorePreferences(record: string): void {
  // Whether the saves are safe depends on the browser, so that is not taken from another one.
  const { wasOfferedSafety } = preferences.peek();
  setPreferences({ ...JSON.parse(record).data, wasOfferedSafety });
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
  const { lastGame, muted, nickname, friendsResult, ...rest } = stored()?.data ?? {};
  return {
    ...rest,
    friendsResult: typeof friendsResult === "string" ? friendsResult : undefined,
    lastGame: typeof lastGame === "string" ? lastGame : "",
    muted: muted === true,
    nickname: typeof nickname === "string" ? nickname : "",
  };
}
