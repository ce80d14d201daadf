/** The requests and replies of `core/dig/facade.cpp`. */

import type { SaveProtocol } from "../shell/storage/autosave";
export const modes = ["normal", "motherlode", "prospector"] as const;
export type Mode = (typeof modes)[number];

export type Act = "dig" | "drop" | "scan";
export type Ending = "spent" | "cleared" | "outOfReach" | "found" | "passed";
export type Clue = "none" | "distance" | "neighbours";
export type Upgrade = "digs" | "pick" | "scanner";

export interface Terms {
  width: number;
  height: number;
  depth: number;
  total: number;
  softest: number;
  hardest: number;
  digs: number;
  dropCost: number;
}

export interface Tile {
  /** To burst it. Zero once it has. */
  digs: number;
  damage: number;
  /** Known once it has burst, or the round is over. */
  pebble: number | null;
  clue: number | null;
  pebbleBelow: boolean;
  holdsPebble: boolean | null;
}

export interface Hoard {
  pebble: number;
  tiles: number;
}

export interface Layer {
  /** A secret in a hunt. */
  left: Hoard | null;
  won: number;
  /** Row by row. Only the player's layer has them until the round is over. */
  tiles: Tile[] | null;
}

export interface Round {
  terms: Terms;
  clue: Clue;
  scans: number;
  layer: number;
  digsLeft: number;
  scansLeft: number;
  won: number;
  left: number;
  canDrop: boolean;
  lastMove: { act: Act; tile: number } | null;
  ending: Ending | null;
  layers: Layer[];
}

export interface Records {
  rounds: number;
  pebble: number;
  bestRound: number;
}

export interface Normal {
  mode: "normal";
  level: number;
  progress: number;
  /** None at the top level. */
  goal: number | null;
  levelsGained: number;
}

export interface Motherlode {
  mode: "motherlode";
  streak: number;
  bestStreak: number;
  finds: number;
  fewestDigs: number | null;
}

export interface Ware {
  upgrade: Upgrade;
  grade: number;
  topGrade: number;
  effect: number;
  nextEffect: number;
  price: number | null;
  affordable: boolean;
}

export interface Prospector {
  mode: "prospector";
  purse: number;
  wares: Ware[];
  daily: {
    /** The day of the stack on screen, if that is a daily one. */
    playing: number | null;
    isDone: boolean;
    streak: number;
    bestStreak: number;
    records: Records;
  };
}

export type Career = (Normal | Motherlode | Prospector | { mode: "trial" }) & { records: Records };

export interface View {
  career: Career;
  round: Round;
}

/** A round as the core writes it. The page only passes it on. */
export type PackedRound = { readonly terms: Terms };

type None = Record<string, never>;

export interface Commands {
  new: { mode: Mode; seed: number };
  trial: { round: PackedRound };
  load: { save: string };
  look: None;
  tap: { tile: number };
  dig: { tile: number };
  drop: { tile: number };
  scan: { tile: number };
  next: { seed: number };
  buy: { upgrade: Upgrade };
  openDaily: None;
  leaveDaily: None;
}

/** Each command also carries the player's date, in days from 1970. */
export type DigProtocol = SaveProtocol & Record<keyof Commands, [{ today: number }, View]>;
