/** The requests that `core/spill/facade.cpp` answers, and their replies. */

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
}

export interface Hint {
  color: number;
  movesToGo: number;
  proven: boolean;
  /** Whether it is proved that the game can no longer be won. */
  tooLate: boolean;
}

export interface GameView {
  options: Options;
  seed: number;
  status: "playing" | "won" | "lost";
  color: number;
  owned: number;
  moves: number;
  limit: number | null;
  movesLeft: number | null;
  canRedo: boolean;
  par: { moves: number; proven: boolean } | null;
  hint: Hint | "pending" | null;
  /** Set while the solution is on show. The colour, owned count and tiles are then its own. */
  solution: { step: number; moves: number[] } | null;
  help: { hints: number; undos: number; retries: number; sawSolution: boolean };
  link: string | null;
}

/** The page carries these between the game and the solver's worker without looking inside. */
export type Question = object;
export type Solution = object;

export interface View {
  options: Options;
  look: Look;
  taught: boolean;
  hasOwnGame: boolean;
  game: GameView;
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
  retry: Nothing;
  askHint: Nothing;
  showSolution: { step: number };
  hideSolution: Nothing;
  restart: { seed: number };
  apply: { options: Options; seed: number };
  setLook: { look: Look };
  openLink: { query: string };
  resumeOwnGame: Nothing;
  answer: { board: Question; solution: Solution };
  new: { seed: number };
  load: { save: string };
};

export type SpillProtocol = { [Type in keyof Commands]: [Commands[Type], View] } & {
  save: [Nothing, string];
  isFromLaterRelease: [{ save: string }, boolean];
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
