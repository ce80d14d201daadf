/** The requests that `core/spill/facade.cpp` answers, and their replies. */
import type { SaveProtocol } from "../shell/storage/autosave";

export type Level = "easy" | "normal" | "hard" | "perfect" | "zen";
export type Start = "top-left" | "top-right" | "bottom-left" | "bottom-right" | "center";

export interface Options {
  width: number;
  height: number;
  colors: number;
  start: Start;
  level: Level;
}

export interface Look {
  scheme: string;
  symbols: boolean;
  rotate: boolean;
  liveCoach: boolean;
}

export interface Advice {
  color: number;
  reason: "floods" | "finishes" | "setsUp" | "nears" | "most" | "none";
  /** The other colour, for that reason. */
  setsUp: number;
}

export interface Hint extends Advice {
  movesToGo: number;
  proven: boolean;
  /** Whether it is proved that the game can no longer be won. */
  tooLate: boolean;
}

export interface Review {
  /** How many moves have been played on the board that is shown. */
  step: number;
  moves: number[];
  verdicts: ("best" | "lost" | "unproved")[];
  /** In place of the next move. */
  better: Advice | null;
  isDone: boolean;
}

export interface GameView {
  options: Options;
  seed: number;
  status: "playing" | "won" | "lost";
  color: number;
  owned: number;
  /** How many squares each colour would take. */
  gains: number[];
  moves: number;
  limit: number | null;
  movesLeft: number | null;
  canRedo: boolean;
  par: { moves: number; proven: boolean } | null;
  hint: Hint | "pending" | null;
  /** Set while the solution is on show. The colour, owned count and tiles are then its own. */
  solution: { step: number; moves: number[] } | null;
  /** Likewise for the review. */
  review: Review | null;
  isOwnBoard: boolean;
  help: { hints: number; undos: number; retries: number; sawSolution: boolean; coached: boolean };
  link: string | null;
}

/** The page carries these between the game and the solver's worker without looking inside. */
export type Question = object;
export type Solution = object;

export type Mode = "free" | "daily" | "ladder";
export type Outlook = "inReach" | "gone" | "unproved" | "pending";

export interface Daily {
  /** The day of the board in play. */
  dealt: number | null;
  isDone: boolean;
  streak: number;
  bestStreak: number;
}

export interface Rung {
  medal: "none" | "solved" | "unaided";
  isOpen: boolean;
  /** How many sequences of moves reach par. */
  lines: number;
}

export interface Tally extends Omit<Options, "start"> {
  played: number;
  won: number;
  perfect: number;
  bestOverPar: number | null;
  bestStreak: number;
}

export interface View {
  options: Options;
  look: Look;
  taught: boolean;
  hasOwnGame: boolean;
  mode: Mode;
  game: GameView;
  /** Set while the live coach is on. */
  live: { par: Outlook; win: Outlook | null } | null;
  daily: Daily;
  ladder: { rung: number; next: number | null; rungs: Rung[] };
  records: Tally[];
  question: Question | null;
}

export interface Preview {
  /** In thousandths of par. */
  slack: Record<Level, number | null>;
  presetSides: number[];
  sideRange: [number, number];
  colorRange: [number, number];
}

type Nothing = Record<string, never>;

export type Commands = {
  pick: { color: number };
  tap: { x: number; y: number };
  undo: Nothing;
  redo: Nothing;
  retry: { kept?: number };
  askHint: Nothing;
  showSolution: { step: number };
  showReview: { step: number };
  showGame: Nothing;
  restart: { seed: number };
  apply: { options: Options; seed: number };
  setLook: { look: Look };
  openLink: { query: string };
  resumeOwnGame: Nothing;
  openFreePlay: Nothing;
  openDaily: Nothing;
  openLadder: { rung?: number };
  look: Nothing;
  answer: { board: Question; solution: Solution };
  new: { seed: number };
  load: { save: string };
};

export type SpillProtocol = SaveProtocol & {
  [Type in keyof Commands]: [Commands[Type] | { today: number }, View];
} & {
  preview: [{ options: Options }, Preview];
  solve: [{ board: Question }, Solution];
};

/** A copy of the core's tiles (`core/spill/game/tiles.hpp`), since animations outlive a call. */
export class Tiles {
  private readonly pairs: Int16Array;

  constructor(
    readonly width: number,
    readonly height: number,
    data: ArrayBuffer,
  ) {
    this.pairs = new Int16Array(data);
  }

  get size(): number {
    return this.width * this.height;
  }

  get start(): number {
    return this.pairs.findIndex((value, i) => i % 2 === 1 && value === 0) >> 1;
  }

  color(cell: number): number {
    return this.pairs[2 * cell] ?? 0;
  }

  /** Steps from the start through the flood, or below zero outside it. */
  depth(cell: number): number {
    return this.pairs[2 * cell + 1] ?? 0;
  }

  borders(cell: number): boolean {
    return this.depth(cell) === -1;
  }
}
