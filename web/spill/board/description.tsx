import type { JSX } from "preact";
import { t } from "../../shell/messages";
import type { Paint } from "../schemes";
import type { Tiles } from "../tiles";

interface Props {
  tiles: Tiles;
  paints: Paint[];
  /** Says whose an owned cell is. By default it is the player's. */
  ownerOf?: (cell: number) => string;
}

/** Describes the board for screen readers, with one list item for each row. */
export function BoardDescription(props: Props): JSX.Element {
  const { tiles, paints, ownerOf = () => t("spill.board.yours") } = props;
  const nameAt = (cell: number): string =>
    tiles.depth(cell) >= 0 ? ownerOf(cell) : (paints[tiles.color(cell)]?.name ?? "");
  const rows = Array.from({ length: tiles.height }, (_, row) =>
    inRuns(Array.from({ length: tiles.width }, (_, column) => nameAt(row * tiles.width + column))),
  );
  return (
    <ol class="visually-hidden" aria-label={t("spill.board.rows")}>
      {rows.map((words, row) => (
        <li key={row}>{words}</li>
      ))}
    </ol>
  );
}

/** Groups repeated names, as in "3 yours, red, 2 blue". */
function inRuns(names: string[]): string {
  const runs: string[] = [];
  let length = 0;
  for (const [i, name] of names.entries()) {
    length++;
    if (names[i + 1] === name) continue;
    runs.push(t("spill.board.run", { count: length, name }));
    length = 0;
  }
  return runs.join(", ");
}
