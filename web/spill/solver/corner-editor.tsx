import type { Point } from "@core/solver";
import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { ARROWS } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import "./corner-editor.css";
import { clamp, type Framing, framingOf, type Size, toPicture, toView, wholeOf } from "./framing";
import { usePanZoom } from "./pan-zoom";
import { PictureView } from "./picture-view";
import { ZOOM_STEP, ZoomRoom, ZoomView } from "./zoom-view";

const NAMES = ["topLeft", "topRight", "bottomRight", "bottomLeft"] as const;

/** The room that a handle needs round its centre, in CSS pixels. */
const MARGIN = 28;
const MAGNIFIER = { width: 116, height: 116 };
const MAGNIFICATION = 3;

interface Props {
  picture: HTMLCanvasElement;
  corners: Point[];
  lines: Point[][];
  onChange: (corners: Point[]) => void;
  /** Called when a handle is picked up, and when it is put down. */
  onDrag: (isDragging: boolean) => void;
}

/** A picture that can be panned and zoomed, with a handle on each corner of the grid. */
export function CornerEditor(props: Props): JSX.Element {
  return <ZoomRoom>{(room) => <SizedEditor {...props} room={room} />}</ZoomRoom>;
}

function SizedEditor({ room, onChange, onDrag, ...marked }: Props & { room: Size }): JSX.Element {
  const { picture, corners } = marked;
  // The view does not follow the corners, or the picture would move under the finger.
  const first = useMemo(() => firstFraming(picture, corners, room), [room.width, room.height]);
  const view = usePanZoom(picture, room, first, MARGIN);
  const { framing } = view;
  const [magnified, setMagnified] = useState<number>();
  /** Where the handle is from the finger that holds it, so that it does not jump when grabbed. */
  const grab = useRef<Point>({ x: 0, y: 0 });

  const isInView = (point: Point): boolean => {
    const { x, y } = toView(point, framing, room);
    return x >= 0 && y >= 0 && x <= room.width && y <= room.height;
  };

  const handle = (corner: Point, index: number): JSX.Element => {
    const { x, y } = toView(corner, framing, room);
    const moveTo = (position: Point): Point => {
      const point = toPicture(position, framing, room);
      onChange(corners.map((other, i) => (i === index ? point : other)));
      setMagnified(index);
      return point;
    };
    const pickUp = (event: TargetedPointerEvent<HTMLElement>): void => {
      event.currentTarget.setPointerCapture(event.pointerId);
      grab.current = { x: x - event.clientX, y: y - event.clientY };
      setMagnified(index);
      onDrag(true);
    };
    const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      moveTo({
        x: clamp(event.clientX + grab.current.x, 0, room.width),
        y: clamp(event.clientY + grab.current.y, 0, room.height),
      });
    };
    const putDown = (): void => {
      setMagnified(undefined);
      onDrag(false);
    };
    const press = (event: TargetedKeyboardEvent<HTMLElement>): void => {
      const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
      const arrow = ARROWS[event.key];
      if (event.ctrlKey || event.metaKey || !(factor || arrow)) return;
      event.preventDefault();
      if (factor) view.zoom(factor, { x, y });
      if (!arrow) return;
      const step = event.shiftKey ? 16 : 2;
      const point = moveTo({ x: x + arrow[0] * step, y: y + arrow[1] * step });
      if (!isInView(point)) view.centreOn(point);
    };
    return (
      <button
        key={index}
        type="button"
        class="corner"
        aria-label={t(`solver.corners.handle.${NAMES[index] ?? "topLeft"}`)}
        aria-description={t("solver.corners.howToMove")}
        style={{ left: `${x}px`, top: `${y}px` }}
        onPointerDown={pickUp}
        onPointerMove={drag}
        onLostPointerCapture={putDown}
        onKeyDown={press}
        onFocus={({ currentTarget }) =>
          currentTarget.matches(":focus-visible") && !isInView(corner) && view.centreOn(corner)
        }
        onBlur={() => setMagnified((old) => (old === index ? undefined : old))}
      />
    );
  };

  const centre = corners[magnified ?? -1];
  const isOnLeft = centre && toView(centre, framing, room).x < room.width / 2;
  return (
    <>
      <ZoomView {...marked} {...{ view, room }}>
        {corners.map(handle)}
      </ZoomView>
      {centre && (
        <div class={isOnLeft ? "magnifier on-right" : "magnifier"}>
          <PictureView
            {...marked}
            framing={{ centre, scale: framing.scale * MAGNIFICATION }}
            room={MAGNIFIER}
          />
        </div>
      )}
    </>
  );
}

/**
 * Shows the corners with room to move them outwards. The view is never closer than it takes to fill
 * the editor with the picture, in case the corners are far from right.
 */
function firstFraming(picture: Size, corners: Point[], room: Size): Framing {
  const whole = framingOf([...wholeOf(picture), ...corners], room, MARGIN);
  const close = framingOf(corners, room, 1.5 * MARGIN);
  const filling = Math.max(room.width / picture.width, room.height / picture.height);
  const scale = Math.min(close.scale, filling);
  return scale > 1.1 * whole.scale ? { centre: close.centre, scale } : whole;
}
