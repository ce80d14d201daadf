/** The requests that `core/graph/facade.cpp` answers, and their replies. */

import type { SaveProtocol } from "../shell/storage/autosave";
export type Mode = "classic" | "campaign" | "frontier";
export type Tool = "query" | "struct" | "delete" | "chain" | "select" | "paste";
export type Piece = "farm" | "relay" | "hub";
export type Lesson = "place" | "connect" | "wait" | "query" | "spread" | "feed" | "done";
export type Topic = "placed" | "connected" | "removed" | "built" | "refused" | "lit";

/** More than the core takes, so that it is the core that refuses a large file. */
export const MOST_LEVEL_BYTES = 100_000;

/** A tile, or a point of the map in CSS pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface Query {
  title: string;
  tile: Point;
  active: boolean;
  range: number;
  senders: Point[];
  receivers: Point[];
  maxInbound: number;
  maxOutbound: number;
  currency: number;
  progress: number;
  cost: number;
  output: number;
}

export interface Message {
  serial: number;
  topic: Topic;
  text: string;
}

export interface Absence {
  seconds: number;
  ticks: number;
  ticksRun: number;
  earned: number;
  built: number;
}

export interface Beacon {
  tile: Point;
  burn: number;
  /** In the steady state. */
  supply: number;
  isFed: boolean;
  isLit: boolean;
}

export interface Diagnosis extends Beacon {
  cause: "none" | "unconnected" | "building" | "bottleneck" | "shortage" | "starved";
  /** The maximum flow. */
  most: number;
  /** How many of each are marked on the map. */
  links: number;
  structs: number;
  culprit: { title: string; intake: number; outbound: number } | null;
}

export interface LevelGoal {
  /** The editor's level is "draft". */
  id: string;
  number: number | null;
  next: string | null;
  name: string;
  idea: string;
  tip: string;
  starCosts: [three: number, two: number] | null;
  /** Zero unless it is won as it stands. */
  stars: number;
  bestCost: number | null;
}

export interface Goal {
  beacons: Beacon[];
  cost: number;
  level: LevelGoal | null;
  frontier: { seed: number; lit: number; best: number } | null;
}

export interface LevelSketch {
  name: string;
  idea: string;
  rows: string[];
  burns: number[];
  command: number;
  soil: number;
  pieces: Piece[];
  threeStarCost: number | null;
}

/** A designed level by its id, a link, a file in base64, or the editor's draft. */
export type LevelSource = { id: string } | { query: string } | { bytes: string } | { file: string };

export interface View {
  tick: number;
  structs: number;
  income: number;
  wealth: number;
  chart: number[];
  tool: Tool;
  paused: boolean;
  speed: number;
  speeds: number[];
  canUndo: boolean;
  canRedo: boolean;
  query: Query | null;
  preview: { tile: Point; makes: number; takes: number; gain: number } | null;
  /** While the keyboard is in use. It is anchored between the two presses of a drag. */
  cursor: { tile: Point; below: Point; isAnchored: boolean } | null;
  /** Whether time alone will change nothing that matters. */
  isSettled: boolean;
  lesson: Lesson | null;
  lessonPiece: Piece;
  piece: Piece;
  pieces: {
    kind: Piece;
    title: string;
    cost: number;
    range: number;
    maxInbound: number;
    maxOutbound: number;
  }[];
  showsFlow: boolean;
  selected: number;
  copied: number;
  goal: Goal | null;
  diagnosis: Diagnosis | null;
  absence: Absence | null;
  log: Message[];
}

export interface FrameHeader {
  detail: "full" | "sketch" | "summary";
  /** CSS pixels a tile. */
  zoom: number;
  shapes: number;
  ground: Ground;
}

/** Where the picture of the ground goes. Its cells come as data, `BYTES_PER_CELL` each. */
export type Ground = Point & { tilesPerCell: number; columns: number; rows: number };

/** How well a cell is tended, how many structs stand on it, and its surface. */
export const BYTES_PER_CELL = 3;

/** Tiles, with both corners. */
export interface Area {
  low: Point;
  high: Point;
}

/** A square of `side` pixels, whose top left is `origin` in the world. */
export interface MinimapHeader {
  side: number;
  zoom: number;
  origin: Point;
  ground: Ground;
  beacons: (Point & { isLit: boolean })[];
  structs: Area;
}

/** `Shape::Type` in `core/graph/scene/scene.hpp`, which says what each one's numbers mean. */
export const shapeTypes = [
  "inRange",
  "blame",
  "connection",
  "struct",
  "beacon",
  "selection",
  "queried",
  "ghost",
  "plan",
  "plannedLine",
  "loss",
  "cable",
  "doomedArea",
  "doomedLine",
  "guideRing",
  "guideDrag",
  "cursor",
] as const;

export interface Shape {
  ax: number;
  ay: number;
  bx: number;
  by: number;
  value: number;
  extra: number;
}

const FLOATS_PER_SHAPE = 7;

/** What to draw: a `frame` reply, and its data. */
export class Frame {
  readonly cells: Uint8Array;
  private readonly floats: Float32Array;

  constructor(
    readonly header: FrameHeader,
    buffer: ArrayBuffer,
  ) {
    this.floats = new Float32Array(buffer, 0, header.shapes * FLOATS_PER_SHAPE);
    this.cells = new Uint8Array(buffer, this.floats.byteLength);
  }

  get hasTerrain(): boolean {
    return Boolean(this.cells[2]);
  }

  each(type: (typeof shapeTypes)[number], draw: (shape: Shape) => void): void {
    const code = shapeTypes.indexOf(type);
    const field = (at: number): number => this.floats[at] ?? 0;
    for (let at = 0; at < this.floats.length; at += FLOATS_PER_SHAPE) {
      if (field(at) !== code) continue;
      draw({
        ax: field(at + 1),
        ay: field(at + 2),
        bx: field(at + 3),
        by: field(at + 4),
        value: field(at + 5),
        extra: field(at + 6),
      });
    }
  }
}

type Nothing = Record<string, never>;

export type Commands = {
  advance: { now: number; wasAway: boolean };
  setPace: { speed: number; paused: boolean };
  setTool: { tool: Tool };
  press: Point & { touch: boolean };
  move: Point;
  hold: Nothing;
  release: Nothing;
  cancel: Nothing;
  moveCursor: Point;
  pressCursor: Nothing;
  letGo: Nothing;
  pan: Point;
  zoom: Point & { factor: number };
  resize: Point;
  center: Nothing;
  closeQuery: Nothing;
  endGuide: Nothing;
  dismissSummary: Nothing;
  newWorld: { seed: number };
  setPiece: { kind: Piece };
  showFlow: { on: boolean };
  copy: { cuts: boolean };
  rotate: Nothing;
  deleteSelection: Nothing;
  lookAt: Point;
  clear: Nothing;
  query: Point;
  undo: Nothing;
  redo: Nothing;
  disconnect: { from: Point; to: Point };
};

export type Station = LevelSketch & { id: string; stars: number };

export type GraphProtocol = SaveProtocol & {
  [Type in keyof Commands]: [Commands[Type], { tick: number; ticksOwed: number }];
} & {
  new: [{ now: number; mode: Mode; seed: number }, null];
  openLevel: [LevelSource, null];
  levels: [Nothing, Record<"designed" | "shared", Station[]>];
  levelFile: [Nothing, string];
  minimap: [Nothing, MinimapHeader];
  /** What is on the screen. */
  window: [Nothing, Area];
  load: [{ save: string }, null];
  view: [Nothing, View];
  frame: [Nothing, FrameHeader];
};
