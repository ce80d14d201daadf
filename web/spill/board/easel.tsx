import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { GridCursor } from "../../shell/ui/grid-cursor";
import { useStrokes } from "../../shell/ui/strokes";
import "../board/board.css";
import { type Picture, Scene } from "../board/scene";
import { Surface } from "../board/surface";

interface Props {
  picture: Picture;
  cursor: number | undefined;
  /** `continues` is set for all but the first square of a stroke. */
  onTouch: (cell: number, continues: boolean) => void;
}

/** The board being painted. */
export function Easel({ picture, cursor, onTouch }: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(undefined);
  const scene = useMemo(() => new Scene(picture), []);
  const { width, height } = picture.tiles;
  const strokes = useStrokes(width, height, ({ x, y }, continues) =>
    onTouch(y * width + x, continues),
  );

  useLayoutEffect(() => {
    if (!stage.current || !canvas.current) return;
    surface.current = new Surface(canvas.current, scene);
    const stop = new AbortController();
    surface.current.fill(stage.current, stop.signal);
    return () => stop.abort();
  }, [scene]);
  useLayoutEffect(() => {
    scene.cut(picture);
    surface.current?.refresh();
  });

  return (
    <div ref={stage} class="board-room stage playing">
      <div class="frame">
        <canvas
          ref={canvas}
          role="img"
          aria-label={`Your board, ${width} by ${height}`}
          {...strokes}
        />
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
