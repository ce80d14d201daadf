/** The requests of `core/graph/level/editor_facade.cpp`. */

import type { SaveProtocol } from "../../shell/storage/autosave";
import type { LevelSketch, Piece, Point } from "../protocol";

export const brushes = ["soil", "barren", "water", "rock", "beacon", "command"] as const;
export type Brush = (typeof brushes)[number];

export interface Draft extends LevelSketch {
  file: string;
  link: string;
  canUndo: boolean;
  canRedo: boolean;
  limits: { side: [number, number]; command: number; burn: number; name: number; idea: number };
}

type Nothing = Record<string, never>;

/** With `continues`, a change is undone together with the one before it. */
export interface Commands {
  view: Nothing;
  new: Nothing;
  load: { save: string };
  undo: Nothing;
  redo: Nothing;
  paint: Point & { brush: Brush; continues: boolean };
  resize: { width: number; height: number };
  /** Naming a `piece` turns it on or off. */
  change: Partial<{
    name: string;
    idea: string;
    command: number;
    soil: number;
    piece: Piece;
    beacon: number;
    burn: number;
  }>;
  import: { bytes: string };
  recordWin: { file: string; cost: number };
}

export type EditorProtocol = SaveProtocol & Record<keyof Commands, [object, Draft]>;
