import type { JSX } from "preact";
import "./grid-cursor.css";
import type { Square } from "./strokes";

interface Props {
  at: Square;
  width: number;
  height: number;
}

/** Outlines one square of the grid that fills its parent, less that parent's `--inset`. */
export function GridCursor({ at, width, height }: Props): JSX.Element {
  return (
    <div
      class="grid-cursor"
      style={{ "--across": width, "--down": height, "--column": at.x, "--row": at.y }}
    />
  );
}
