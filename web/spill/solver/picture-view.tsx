import type { Point } from "@core/solver";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Framing, framingOf, type Size, toView } from "./framing";
import "./picture.css";
import { useSize } from "./use-size";

/** A picture, and what is drawn over it. All points are in the picture's pixels. */
export interface MarkedPicture {
  picture: HTMLCanvasElement;
  /** The board's corners. */
  corners?: Point[];
  /** The lines between the board's squares. */
  lines?: Point[][];
  /** The outlines of the parts to highlight. */
  areas?: Point[][];
  /** Darkens everything but the highlighted parts. */
  hasSpotlight?: boolean;
}

interface ViewProps extends MarkedPicture {
  framing: Framing;
  room: Size;
}

/** Draws the framed part of a picture and its marks, over the whole of the parent element. */
export function PictureView(props: ViewProps): JSX.Element {
  const { picture, framing, room, corners, lines = [], areas = [], hasSpotlight } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const origin = toView({ x: 0, y: 0 }, framing, room);
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(room.width * ratio), Math.round(room.height * ratio)];
  const draw = (): void => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const scale = framing.scale * ratio;
    context.clearRect(0, 0, width, height);
    context.imageSmoothingQuality = "medium";
    context.drawImage(
      picture,
      origin.x * ratio,
      origin.y * ratio,
      picture.width * scale,
      picture.height * scale,
    );
  };
  useLayoutEffect(() => {
    draw();
    if (canvas.current) canvas.current.oncontextrestored = draw;
  }, [picture, origin.x, origin.y, framing.scale, width, height]);

  const pathOf = (shapes: Point[][], end = ""): string =>
    shapes
      .map((points) => points.map((point) => toView(point, framing, room)))
      .map((points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}${end}`)
      .join("");
  // Each line is drawn over a wider dark one, so that it shows on any colour.
  const outlined = (name: string, path: string): JSX.Element => (
    <g class={name}>
      <path d={path} />
      <path d={path} />
    </g>
  );
  const highlights = pathOf(areas, "Z");
  return (
    <>
      <canvas ref={canvas} class="picture-layer" width={width} height={height} />
      <svg class="picture-layer picture-marks" aria-hidden="true">
        {outlined("grid-lines", pathOf(lines))}
        {corners && outlined("board-edge", pathOf([corners], "Z"))}
        {hasSpotlight && highlights && (
          <path class="shade" d={`M0 0H${room.width}V${room.height}H0Z${highlights}`} />
        )}
        {highlights && outlined("highlight", highlights)}
      </svg>
    </>
  );
}

interface FramedProps extends MarkedPicture {
  label: string;
  /** The points that must be in view. */
  shown: Point[];
}

/** Shows part of a picture, or all of it, as large as fits. */
export function FramedPicture({ label, shown, ...marked }: FramedProps): JSX.Element {
  const [ref, room] = useSize();
  return (
    <div ref={ref} class="picture-frame" role="img" aria-label={label}>
      {room && <PictureView {...marked} room={room} framing={framingOf(shown, room)} />}
    </div>
  );
}
