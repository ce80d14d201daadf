// Builds and opens links to daily puzzles. A link can name a day, and carry a friend's scores.
import { dayOf, isoDateOf, shortDate, today } from "../calendar";
import { t } from "../messages";
import { notify } from "../notices";
import { preferences, setPreferences } from "../storage/preferences";

/** The route of each game's daily puzzle, ending so that a query parameter can be appended. */
const routes = {
  spill: "spill/daily?",
  dig: "dig/expedition?daily&",
  graph: "graph/campaign?daily&",
};
/** The id of a game that has a daily puzzle. */
export type DailyGame = keyof typeof routes;

/**
 * The key of each kind of score in a link. Dig's puzzle used to be a stack of Prospector, and old
 * links have that score under `dig`.
 */
const scoreKeys = { spill: "spill", dig: "expedition", prospector: "dig", graph: "graph" };
/** A game's daily puzzle, or Dig's former one. Scores of different kinds are never compared. */
export type PuzzleKind = keyof typeof scoreKeys;

/** Returns the part of a link that carries one score. */
export function scoreQuery(kind: PuzzleKind, score: number, puzzle: number | null): string {
  const key = scoreKeys[kind];
  return puzzle === null ? `&${key}=${score}` : `&${key}=${score}&${key}-id=${puzzle}`;
}

export function dailyPath(game: DailyGame, day: number): string {
  return `${routes[game]}day=${isoDateOf(day)}`;
}

/** The store of any game that has a daily puzzle. */
interface DailyStore {
  send(
    type: "openDaily",
    fields: { today: number; day: number | null },
    options: { quiet: boolean },
  ): string | undefined;
}

function numberIn(query: URLSearchParams, key: string): number | undefined {
  const digits = query.get(key) ?? "";
  return /^\d{1,6}$/.test(digits) ? Number(digits) : undefined;
}

/** Returns the tags of the links that this device has shared lately. */
export function sharedTags(): string[] {
  return String(preferences.peek().sharedTags ?? "").split(" ");
}

/** Opens the puzzle of the day that the query names, or else today's. */
export function openDaily(store: DailyStore, text = "", { quiet = false } = {}): void {
  const query = new URLSearchParams(text);
  const date = query.get("day");
  const day = date === null ? null : dayOf(date);
  const refusal =
    day === undefined
      ? t("common.daily.badDate")
      : store.send("openDaily", { today: today(), day }, { quiet });
  if (refusal) {
    notify(t("shell.linkFailed", { reason: refusal }));
    return;
  }
  const scores = Object.values(scoreKeys)
    .flatMap((key) => [key, `${key}-id`])
    .filter((key) => numberIn(query, key) !== undefined)
    .map((key) => `&${key}=${query.get(key)}`);
  const isOwn = sharedTags().includes(query.get("tag") || "none");
  if (date && scores.length > 0 && !isOwn)
    setPreferences({ friendsResult: `day=${date}${scores.join("")}` });
}

/** Returns the day of the friend's link that was opened last. */
export function friendsDay(): number | undefined {
  return dayOf(new URLSearchParams(preferences.value.friendsResult).get("day") ?? "");
}

/**
 * Returns the friend's score for a puzzle and day, from the shared link that was opened last. There is
 * none if the friend's puzzle is known to differ from the player's own.
 */
export function friendsScore(
  kind: PuzzleKind,
  { day, puzzle = null }: { day: number; puzzle?: number | null },
): number | undefined {
  const query = new URLSearchParams(preferences.value.friendsResult);
  const key = scoreKeys[kind];
  const isSamePuzzle = puzzle === null || puzzle === (numberIn(query, `${key}-id`) ?? puzzle);
  return friendsDay() === day && isSamePuzzle ? numberIn(query, key) : undefined;
}

/** Returns a daily puzzle's title, such as "Daily, 25 Dec". */
export function dailyTitle({ day, isLate }: { day: number; isLate: boolean }): string {
  return t(isLate ? "common.daily.lateTitle" : "common.daily.title", { date: shortDate(day) });
}
