import type { JSX } from "preact";
import "./grid-cursor.css";
import type { GridPoint } from "./strokes";

interface Props {
  at: GridPoint;
  width: number;
  height: number;
}

/**
 * Outlines one cell of a grid. The grid must fill the parent element, apart from its `--inset`
 * margin.
 */
export function GridCursor({ at, width, height }: Props): JSX.Element {
  return (
    <div
      class="grid-cursor"
      style={{ "--across": width, "--down": height, "--column": at.x, "--row": at.y }}
    />
  );
}
