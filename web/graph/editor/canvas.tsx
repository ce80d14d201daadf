import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "../protocol";
import { Sketch } from "../puzzle/sketch";

interface Props {
  rows: string[];
  /** Whether a drag paints every tile that it crosses, and not only the first. */
  smears: boolean;
  onPaint: (cell: Point, continues: boolean) => void;
}

/** The map being painted. */
export function Canvas({ rows, smears, onPaint }: Props): JSX.Element {
  const last = useRef<Point | undefined>(undefined);
  const [width, height] = [rows[0]?.length ?? 1, rows.length];

  const cellOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const within = (share: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(share * size)));
    return {
      x: within((clientX - box.left) / box.width, width),
      y: within((clientY - box.top) / box.height, height),
    };
  };
  const begin = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    last.current = cellOf(event);
    onPaint(last.current, false);
  };
  // A quick drag skips tiles, so the line to each new one is filled in.
  const drag = (event: PointerEvent): void => {
    const [from, to] = [last.current, cellOf(event)];
    if (!from || !smears || !event.isPrimary) return;
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const along = (a: number, b: number): number => Math.round(a + ((b - a) * step) / steps);
      onPaint({ x: along(from.x, to.x), y: along(from.y, to.y) }, true);
    }
    last.current = to;
  };
  return (
    <div class="easel" style={{ "--aspect": width / height }}>
      <div
        role="img"
        aria-label={`The level’s map, ${width} by ${height}`}
        onPointerDown={begin}
        onPointerMove={drag}
        onTouchMove={(event) => event.preventDefault()}
        onLostPointerCapture={() => {
          last.current = undefined;
        }}
      >
        <Sketch rows={rows} lettered />
      </div>
    </div>
  );
}
