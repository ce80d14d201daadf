import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { watchSize } from "../../shell/viewport";
import { FRAME } from "../board/board";
import { type Picture, Scene } from "../board/scene";
import { Surface } from "../board/surface";

interface Props {
  picture: Picture;
  cursor: number | undefined;
  /** `continues` is set for all but the first square of a stroke. */
  onTouch: (cell: number, continues: boolean) => void;
}

type Point = [column: number, row: number];

/** The board being painted. */
export function Easel({ picture, cursor, onTouch }: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(undefined);
  const last = useRef<Point>(undefined);
  const scene = useMemo(() => new Scene(picture), []);
  const { width, height } = picture.tiles;

  useLayoutEffect(() => {
    if (!stage.current || !canvas.current) return;
    surface.current = new Surface(canvas.current, scene);
    return watchSize(stage.current, (across, down) =>
      surface.current?.resize(across - FRAME, down - FRAME),
    );
  }, [scene]);
  useLayoutEffect(() => {
    scene.cut(picture);
    surface.current?.refresh();
  });

  const stroke = (event: TargetedPointerEvent<HTMLCanvasElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const to: Point = [
      ((event.clientX - box.left) / box.width) * width,
      ((event.clientY - box.top) / box.height) * height,
    ];
    for (const [column, row] of squaresBetween(last.current ?? to, to)) {
      if (column >= 0 && column < width && row >= 0 && row < height)
        onTouch(row * width + column, last.current !== undefined);
    }
    last.current = to;
  };
  const begin = (event: TargetedPointerEvent<HTMLCanvasElement>): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke(event);
  };

  return (
    <div ref={stage} class="stage playing">
      <div class="frame">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`Your board, ${width} by ${height}`}
          onPointerDown={begin}
          onPointerMove={(event) => last.current && event.isPrimary && stroke(event)}
          onLostPointerCapture={() => {
            last.current = undefined;
          }}
          // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
          onTouchMove={(event) => event.preventDefault()}
        />
        {cursor !== undefined && (
          <div
            class="editor-cursor"
            style={{
              "--across": width,
              "--down": height,
              "--column": cursor % width,
              "--row": Math.floor(cursor / width),
            }}
          />
        )}
      </div>
    </div>
  );
}

/** A quick stroke reports few points, and must not leave gaps. */
function squaresBetween([x0, y0]: Point, [x1, y1]: Point): Point[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(x1 - x0, y1 - y0)));
  return Array.from({ length: steps }, (_, i) => [
    Math.floor(x0 + ((x1 - x0) * (i + 1)) / steps),
    Math.floor(y0 + ((y1 - y0) * (i + 1)) / steps),
  ]);
}
