/** The requests and replies of `core/dig/workshop/facade.cpp` and `lab.cpp`. */

import type { Hoard, PackedRound, Terms } from "../dig/protocol";
import type { SaveProtocol } from "../shell/storage/autosave";

export interface Setup {
  terms: Terms;
  seed: number;
  params: Record<string, number>;
}

export interface Script {
  name: string;
  source: string;
  setup: Setup;
}

export interface Library {
  draft: Script;
  isSaved: boolean;
  saved: Script[];
  /** The name under which the last draft was saved, when opening another would have lost it. */
  keptAs?: string | null;
}

export interface Catalogue {
  methods: { name: string; summary: string }[];
  /** Normal's terms, from level 1. */
  levels: Terms[];
  usualSetup: Setup;
  mostTerms: Terms;
  mostNameLength: number;
  mostFileBytes: number;
}

type None = Record<string, never>;

export interface Commands {
  load: { save: string };
  edit: { text: string };
  setUp: { setup: Setup };
  saveAs: { text: string };
  remove: { text: string };
  open: { script: Script };
  openLink: { query: string };
  /** The bytes are in base64. */
  import: { fileName: string; bytes: string };
}

export type WorkshopProtocol = SaveProtocol &
  Record<keyof Commands, [object, Library]> & {
    catalogue: [None, Catalogue];
    export: [None, string];
    link: [None, string];
  };

/** What a script left in a cell. */
export interface Pile {
  cell: number;
  /** Null unless it is a finite number. */
  amount: number | null;
  written: string;
  line?: number;
}

export interface Fault {
  message: string;
  /** From 1. Zero if it is not on one line. */
  line: number;
}

export interface Preview {
  /** The surface first, and each row by row. */
  layers: number[][];
  hoards: Hoard[];
  round: PackedRound;
}

export interface Payoff {
  plan: number[];
  mean: number;
  spread: number;
  chance_of_nothing: number;
}

/** As `gridbox dig balance --json` prints it. */
export interface Report {
  stacks: number;
  layers: { pebble: number; loot_tiles: number; per_loot_tile: number; largest: number }[];
  inequality: { gini: number; loot_gini: number; richest_share: number; lorenz: number[] };
  trend: { name: string; text: string };
  players: Record<"lateral" | "linear" | "best", Payoff>;
  verdict: { name: string; text: string };
}

export type LabProtocol = {
  begin: [{ setup: Setup }, null];
  /** The numbers come as binary data. */
  random: [{ seed: number; drawn: number }, null];
  /** Without `preview`, a stack that passes joins the survey. */
  judge: [{ piles: Pile[]; preview: boolean }, { fault?: Fault; preview?: Preview }];
  report: [None, Report];
  surveyBuiltIn: [{ method: string }, Report];
};
