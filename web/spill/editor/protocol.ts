/** The requests that `core/spill/editor/facade.cpp` answers, and their replies. */
import type { SaveProtocol } from "../../shell/storage/autosave";
import type { Start } from "../protocol";

export interface Outline {
  width: number;
  height: number;
  start: Start;
  limit: number | null;
}

export interface Draft extends Outline {
  /** None while the board is all one colour. */
  link: string | null;
  canUndo: boolean;
  canRedo: boolean;
  colors: number;
  sideRange: [number, number];
  limitRange: [number, number];
}

export type Format = "tatham" | "header" | "lines" | "grid";

export interface FileSummary {
  boards: number;
  format: Format;
  notes: string[];
}

/** A board of the file last read, and the names of the paints with commas between them. */
export interface BoardChoice {
  index: number;
  paints: string;
}

type Nothing = Record<string, never>;

export type Commands = {
  look: Nothing;
  paint: { cell: number; color: number; continues: boolean };
  setUp: Outline;
  clear: Nothing;
  undo: Nothing;
  redo: Nothing;
  import: BoardChoice;
  openLink: { query: string };
  load: { save: string };
};

export type EditorProtocol = SaveProtocol & {
  [Type in keyof Commands]: [Commands[Type], Draft];
} & {
  read: [{ bytes: string; format: Format | null }, FileSummary];
  preview: [BoardChoice, Outline];
};
