import type { JSX } from "preact";
import { GridCursor } from "../../shell/ui/grid-cursor";
import { useStrokes } from "../../shell/ui/strokes";
import "./board.css";
import type { BoardTargetState } from "./animator";
import { useBoardCanvas } from "./use-canvas";

interface Props {
  display: BoardTargetState;
  label: string;
  cursor?: number;
  /**
   * Called for each cell that is tapped or dragged over. `continues` is set for all but the first
   * of a drag.
   */
  onTouch?: (cell: number, continues: boolean) => void;
}

/** A board that is drawn without animation, and can report taps and drags on its cells. */
export function StaticBoard({ display, label, cursor, onTouch }: Props): JSX.Element {
  const { width, height } = display.tiles;
  const strokes = useStrokes(width, height, ({ x, y }, continues) =>
    onTouch?.(y * width + x, continues),
  );
  const stage = useBoardCanvas(display, (animator) => animator.cut(display));

  return (
    <div ref={stage} class={onTouch ? "board-room stage playing" : "board-room stage"}>
      <div class="frame">
        <canvas role="img" aria-label={label} {...strokes} />
        {cursor !== undefined && (
          <GridCursor
            at={{ x: cursor % width, y: Math.floor(cursor / width) }}
            width={width}
            height={height}
          />
        )}
      </div>
    </div>
  );
}
