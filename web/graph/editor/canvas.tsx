import { useSignal } from "@preact/signals";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { ARROWS } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { GridCursor } from "../../shell/ui/grid-cursor";
import { type GridPoint, useStrokes } from "../../shell/ui/strokes";
import { LevelPicture } from "../pictures/level-picture";

interface Props {
  rows: string[];
  /** Whether a drag paints every tile that it crosses, instead of only the first. */
  paintsOnDrag: boolean;
  onPaint: (cell: GridPoint, continues: boolean) => void;
}

/**
 * The editor's map. It can be painted with the pointer or, when it has the focus, with the
 * keyboard.
 */
export function Canvas({ rows, paintsOnDrag, onPaint }: Props): JSX.Element {
  const [width, height] = [rows[0]?.length ?? 1, rows.length];
  const strokes = useStrokes(width, height, (cell, continues) => {
    if (paintsOnDrag || !continues) onPaint(cell, continues);
  });
  const place = useSignal<GridPoint>({ x: 0, y: 0 });
  const within = ({ x, y }: GridPoint): GridPoint => ({
    x: Math.max(0, Math.min(width - 1, x)),
    y: Math.max(0, Math.min(height - 1, y)),
  });

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const [at, step] = [within(place.peek()), ARROWS[event.key]];
    if (step) place.value = within({ x: at.x + step[0], y: at.y + step[1] });
    else if (event.key === "Enter" || event.key === " ") onPaint(at, false);
    else return;
    event.preventDefault();
  };
  return (
    <div class="board-room editor-map" style={{ "--aspect": width / height }}>
      <div
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys of its own.
        tabIndex={0}
        aria-label={t("graph.editor.map", { width, height })}
        onKeyDown={onKeyDown}
        {...strokes}
      >
        <LevelPicture rows={rows} />
        <GridCursor at={within(place.value)} width={width} height={height} />
      </div>
    </div>
  );
}
