import type { Measure, RecentChange } from "@core/saves";
import { countOf } from "../words";

export const whole = (value: number): string => Math.round(value).toLocaleString("en");
export const tenths = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: 1 });

/** The sentence for a measure that has changed, and for one that has stayed about the same. */
type Wording = (change: RecentChange) => [changed: string, steady?: string];

const wordings: Record<Measure, Wording> = {
  movesOverPar: ({ direction, games, before, after }) => [
    `${direction === "falling" ? "You are getting better" : "You have had a harder time"}: ${tenths(after)} moves over par in your last ${games} games, against ${tenths(before)} before.`,
    `You are holding steady, at about ${tenths(after)} moves over par.`,
  ],
  puzzleRating: ({ direction, before, after }) => [
    `Your puzzle rating has ${direction === "rising" ? "risen" : "fallen"} from ${before} to ${after} in the last 30 days.`,
    `Your puzzle rating is holding steady, near ${after}.`,
  ],
  highestRank: ({ after }) => [`You have won Expedition at rank ${after}, your highest yet.`],
  sitesPassed: ({ direction, games, before, after }) => [
    `Your expeditions ${direction === "rising" ? "go further" : "end sooner"}: ${tenths(after)} sites in your last ${games} runs, against ${tenths(before)} before.`,
    `You are holding steady, at about ${tenths(after)} sites in an expedition.`,
  ],
  percentOfComputer: ({ direction, games, before, after }) => [
    `Your last ${games} daily stacks won ${whole(after)}% of what the computer did, ${direction === "rising" ? "up" : "down"} from ${whole(before)}%.`,
    `You are holding steady in the daily stacks, at about ${whole(after)}% of what the computer wins.`,
  ],
  stars: ({ before, after }) => [
    `You have earned ${countOf(after - before, "star")} in the last 30 days.`,
  ],
  frontierScore: ({ direction, games, before, after }) => [
    `Your last ${games} runs in Frontier scored ${whole(after)} on average, ${direction === "rising" ? "up" : "down"} from ${whole(before)}.`,
    `You are holding steady in Frontier, at about ${whole(after)} a run.`,
  ],
};

export function changeInWords(change: RecentChange): string {
  if (change.direction === "tooFewGames")
    return "There are too few recent games to say how you are doing.";
  const [changed, steady = changed] = wordings[change.measure](change);
  return change.direction === "steady" ? steady : changed;
}
