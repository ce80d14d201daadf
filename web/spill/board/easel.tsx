import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { GridCursor } from "../../shell/ui/grid-cursor";
import { useStrokes } from "../../shell/ui/strokes";
import "./board.css";
import { type Picture, Scene } from "./scene";
import { Surface } from "./surface";

interface Props {
  picture: Picture;
  label: string;
  cursor?: number;
  /** `continues` is set for all but the first square of a stroke. */
  onTouch?: (cell: number, continues: boolean) => void;
}

/** A board without animation, whose squares can be touched. */
export function Easel({ picture, label, cursor, onTouch }: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<Surface>(undefined);
  const scene = useMemo(() => new Scene(picture), []);
  const { width, height } = picture.tiles;
  const strokes = useStrokes(width, height, ({ x, y }, continues) =>
    onTouch?.(y * width + x, continues),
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
    <div ref={stage} class={onTouch ? "board-room stage playing" : "board-room stage"}>
      <div class="frame">
        <canvas ref={canvas} role="img" aria-label={label} {...strokes} />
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
