// Makes and reads the link that carries a player's progress. The core decides what it holds, and
// this compresses that.
import { deflateSync, inflateSync } from "fflate";
import { today } from "../calendar";
import { encode, randomSeed } from "../core";
import { linkTo } from "../route";
import { LONGEST_SAFE_LINK } from "../ui/share";
import type { SavesCore } from "./saves-core";
import { localSaves, type Merge } from "./transfer";

/** With this many days of detail, a link leaves nothing out. */
const ALL_DAYS = 1 << 17;
/** A link has the week that Today shows in full, even if that makes it too long for a chat app. */
const FEWEST_DAYS = 7;

export interface ProgressLink {
  link: string;
  /** How many days keep their scores, if the link had no room for all its details. */
  days: number | undefined;
}

/** This is above the core's own limit, so that the core words the refusal of an oversized link. */
const MOST_BYTES = 600_000;

/**
 * Text that every link is likely to hold. With it as deflate's preset dictionary, a link is about 300
 * characters shorter. The links that players have kept depend on it, so add text only at its start.
 */
const dictionary = encode(
  [
    '"},"earlierBest":[],"log":"","museum":{"found":"earlierLongest":0,"earlierScore":0,"log":"',
    '"spill-duel":{"best":[null,null,null,null,null]},',
    '{"dig-expedition":{"best":[],"dailyRuns":{"bestStreak":0,"days":"A","dealt":null},"log":"',
    '"},"dig-motherlode":{"daily":{"bestStreak":0,"days":"A","dealt":null},"earned":0,"fewestDigs":',
    '"},"dig-normal":{"daily":{"bestStreak":0,"days":"A","dealt":null},"earned":',
    ',"fewestDigs":null,"grades":{"digs":0,"pick":0,"scanner":0},"log":"',
    '"},"dig-prospector":{"daily":{"bestStreak":"},"graph-campaign":{"bests":"","daily":{"bestStreak":',
    '"},"graph-frontier":{"bestScore":,"dailyRuns":{"bestStreak":","longest":,"oldBest":0},',
    '"spill":{"daily":{"bestStreak":","medals":"000000000000000000000000000000","told":[]},',
    '"spill-puzzles":{"log":"","rating":,"tried":,"undated":{"rating":1000,"tried":0}},"version":1}',
  ].join(""),
);

/**
 * Returns the link with the most detail that a chat app will not cut, which also keeps its QR code
 * easy to scan. Returns undefined if there is no progress yet.
 */
export async function makeProgressLink(core: SavesCore): Promise<ProgressLink | undefined> {
  const records = await localSaves(core);
  if (Object.keys(records).length === 0) return undefined;
  const data = encode(core.call("collectProgress", { records }));
  const linkWith = (days: number): string => {
    const text = core.call("shortenProgress", { data, days, today: today() });
    const compressed = deflateSync(encode(text), { level: 9, dictionary });
    return linkTo("progress", core.call("writeProgressQuery", { data: compressed }));
  };

  const whole = linkWith(ALL_DAYS);
  if (whole.length <= LONGEST_SAFE_LINK) return { link: whole, days: undefined };
  let best = { link: linkWith(FEWEST_DAYS), days: FEWEST_DAYS };
  for (let step = 1024; step >= 1; step /= 2) {
    const link = linkWith(best.days + step);
    if (link.length <= LONGEST_SAFE_LINK) best = { link, days: best.days + step };
  }
  return best;
}

/** Finds a link's query in pasted text, even if a mail program has wrapped or quoted it. */
export function queryIn(text: string): string {
  return /add=[\w=-]*/.exec(text.replace(/[\s>]|%20|%0[AD]/gi, ""))?.[0] ?? text;
}

/** Returns the merge that a link asks for. It throws a `Refusal` if the link is damaged. */
export function readProgressLink(core: SavesCore, query: string): Merge {
  const compressed = core.call("readProgressQuery", { query: queryIn(query) }).data;
  const data = inflateSync(new Uint8Array(compressed), {
    dictionary,
    out: new Uint8Array(MOST_BYTES),
  });
  const seed = randomSeed();
  return (records) => core.call("mergeProgress", { records, data, seed });
}
