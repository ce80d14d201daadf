/** The requests that `core/graph/facade.cpp` answers, and their replies. */

export type Tool = "query" | "struct" | "delete";
export type Lesson = "place" | "connect" | "wait" | "query" | "spread" | "feed" | "done";
export type Topic = "placed" | "connected" | "removed" | "built" | "refused";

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
  lesson: Lesson | null;
  absence: Absence | null;
  log: Message[];
}

export interface FrameHeader {
  detail: "full" | "sketch" | "summary";
  /** CSS pixels a tile. */
  zoom: number;
  shapes: number;
  ground: Point & { tilesPerCell: number; columns: number; rows: number };
}

/** `Shape::Type` in `core/graph/scene/scene.hpp`, which says what each one's numbers mean. */
export const shapeTypes = [
  "inRange",
  "connection",
  "struct",
  "queried",
  "ghost",
  "loss",
  "cable",
  "doomedArea",
  "doomedLine",
  "guideRing",
  "guideDrag",
] as const;

export interface Shape {
  ax: number;
  ay: number;
  bx: number;
  by: number;
  value: number;
}

const FLOATS_PER_SHAPE = 6;

/** What to draw: a `frame` reply, and its data. */
export class Frame {
  /** Two bytes a cell: how well it is tended, and how many structs stand on it. */
  readonly cells: Uint8Array;
  private readonly floats: Float32Array;

  constructor(
    readonly header: FrameHeader,
    buffer: ArrayBuffer,
  ) {
    this.floats = new Float32Array(buffer, 0, header.shapes * FLOATS_PER_SHAPE);
    this.cells = new Uint8Array(buffer, this.floats.byteLength);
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
  pan: Point;
  zoom: Point & { factor: number };
  resize: Point;
  center: Nothing;
  closeQuery: Nothing;
  endGuide: Nothing;
  dismissSummary: Nothing;
  newWorld: Nothing;
  undo: Nothing;
  redo: Nothing;
  disconnect: { from: Point; to: Point };
};

export type GraphProtocol = {
  [Type in keyof Commands]: [Commands[Type], { tick: number; ticksOwed: number }];
} & {
  new: [{ now: number }, null];
  load: [{ save: string }, null];
  /** The text comes as the reply's data. */
  save: [Nothing, null];
  isFromLaterRelease: [{ save: string }, boolean];
  view: [Nothing, View];
  frame: [Nothing, FrameHeader];
};
