import type { PixelRect } from "@core/solver";
import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { ARROWS } from "../../shell/hotkeys";
import { clamp01 } from "../../shell/motion";
import { FormDialog } from "../../shell/ui/dialog";
import { Stepper } from "../../shell/ui/fields";
import { Crop } from "./crop";
import type { SolverStore } from "./store";

/** A point, as fractions of the image's width and height. */
type Point = [x: number, y: number];

const NAMES = ["Top left corner", "Bottom right corner"];

interface Props {
  store: SolverStore;
  picture: ImageBitmap;
}

/** Lets the player mark the board's corners in the screenshot, and set its rows and columns. */
export function CornersDialog({ store, picture }: Props): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const { job, box, sideRange } = store.now.value;
  const { width, height } = picture;
  const [corners, setCorners] = useState<[Point, Point]>(() => cornersOf(box, picture));
  const [size, setSize] = useState(box && job ? { columns: job.width, rows: job.height } : null);
  const [[x0, y0], [x1, y1]] = corners;
  const [left, top] = [Math.min(x0, x1), Math.min(y0, y1)];
  const [across, down] = [Math.abs(x1 - x0), Math.abs(y1 - y0)];

  const read = (): string | undefined => {
    const within = {
      left: left * width,
      top: top * height,
      width: across * width,
      height: down * height,
    };
    const refusal = store.send("readImageRegion", { box: within, ...size });
    if (!refusal) store.problem.value = undefined;
    return refusal;
  };

  const handle = ([x, y]: Point, index: number): JSX.Element => {
    const moveTo = (to: Point): void => {
      const point: Point = [clamp01(to[0]), clamp01(to[1])];
      setCorners(index === 0 ? [point, corners[1]] : [corners[0], point]);
      setSize(null);
    };
    const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
      const room = area.current?.getBoundingClientRect();
      if (!room || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      moveTo([(event.clientX - room.left) / room.width, (event.clientY - room.top) / room.height]);
    };
    const nudge = (event: TargetedKeyboardEvent<HTMLElement>): void => {
      const [dx, dy] = ARROWS[event.key] ?? [];
      if (dx === undefined || dy === undefined) return;
      event.preventDefault();
      const step = event.shiftKey ? 0.04 : 0.004;
      moveTo([x + dx * step, y + (dy * step * width) / height]);
    };
    return (
      <button
        key={index}
        type="button"
        class="corner"
        aria-label={NAMES[index]}
        style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={drag}
        onTouchMove={(event) => event.preventDefault()}
        onKeyDown={nudge}
      />
    );
  };

  const outline = Object.fromEntries(
    Object.entries({ left, top, width: across, height: down }).map(([key, share]) => [
      key,
      `${100 * share}%`,
    ]),
  );
  return (
    <FormDialog title="Where is the board?" submit="Read it" onApply={read}>
      <p>Drag the two rings to the board’s corners.</p>
      <div ref={area} class="corners" style={{ "--shape": width / height }}>
        <Crop picture={picture} box={{ left: 0, top: 0, width, height }} />
        <div class="corners-box" style={outline} />
        {corners.map(handle)}
      </div>
      {size &&
        (["columns", "rows"] as const).map((side) => (
          <Stepper
            key={side}
            label={side === "rows" ? "Rows" : "Columns"}
            value={size[side]}
            range={sideRange}
            onChange={(count) => setSize({ ...size, [side]: count })}
          />
        ))}
    </FormDialog>
  );
}

function cornersOf(box: PixelRect | null, { width, height }: ImageBitmap): [Point, Point] {
  const side = 0.7 * Math.min(width, height);
  const shown = box ?? {
    left: (width - side) / 2,
    top: (height - side) / 2,
    width: side,
    height: side,
  };
  return [
    [shown.left / width, shown.top / height],
    [(shown.left + shown.width) / width, (shown.top + shown.height) / height],
  ];
}
