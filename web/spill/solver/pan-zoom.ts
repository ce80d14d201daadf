import type { Point } from "@core/solver";
import type { HTMLAttributes, TargetedMouseEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { clamp, type Framing, framingOf, type Size, toPicture, wholeOf } from "./framing";

/** How much closer than the whole picture the view can go. */
const MOST_ZOOM = 16;

export interface PanZoom {
  framing: Framing;
  /** Zooms by a factor, keeping a position in the view still. By default that is its centre. */
  zoom(factor: number, at?: Point): void;
  centreOn(point: Point): void;
  /** Handlers for the view's element: a drag pans, and a pinch or the wheel zooms. */
  handlers: HTMLAttributes<HTMLDivElement>;
}

/**
 * Lets the player move about a picture. The view starts as `first`, and can zoom out until the
 * whole picture has `margin` round it.
 */
export function usePanZoom(picture: Size, room: Size, first: Framing, margin: number): PanZoom {
  const [chosen, setChosen] = useState<Framing>();
  const pointers = useRef(new Map<number, Point>()).current;
  const least = Math.min(first.scale, framingOf(wholeOf(picture), room, margin).scale);
  const most = Math.max(first.scale, least * MOST_ZOOM);
  const framing = chosen ?? first;

  /** Zooms, and moves what is at one position in the view to another. */
  const move = (from: Point, to: Point, factor: number): void =>
    setChosen((old = first) => {
      const scale = clamp(old.scale * factor, least, most);
      const held = toPicture(from, old, room);
      const offset = toPicture(to, { centre: { x: 0, y: 0 }, scale }, room);
      // The picture cannot be pushed out of view, and zooming out brings all of it back.
      const limit = (value: number, length: number): number => {
        const slack = (length / 2) * Math.min(1, 2 * (1 - least / scale));
        return clamp(value, length / 2 - slack, length / 2 + slack);
      };
      const centre = {
        x: limit(held.x - offset.x, picture.width),
        y: limit(held.y - offset.y, picture.height),
      };
      return { centre, scale };
    });
  const zoom = (factor: number, at = { x: room.width / 2, y: room.height / 2 }): void =>
    move(at, at, factor);

  /** Returns the point between the first two fingers, and how far apart they are. */
  const grip = (): [middle: Point, spread: number] => {
    const [one = { x: 0, y: 0 }, other = one] = pointers.values();
    const middle = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    return [middle, Math.hypot(one.x - other.x, one.y - other.y) || 1];
  };

  return {
    framing,
    zoom,
    centreOn: (centre) => setChosen({ ...framing, centre }),
    handlers: {
      onPointerDown: (event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, positionOf(event));
      },
      onPointerMove: (event) => {
        if (!pointers.has(event.pointerId)) return;
        const [from, oldSpread] = grip();
        pointers.set(event.pointerId, positionOf(event));
        const [to, spread] = grip();
        move(from, to, spread / oldSpread);
      },
      onLostPointerCapture: ({ pointerId }) => void pointers.delete(pointerId),
      onWheel: (event) => {
        event.preventDefault();
        zoom(2 ** (-clamp(event.deltaY, -100, 100) / 250), positionOf(event));
      },
    },
  };
}

function positionOf({ currentTarget, clientX, clientY }: TargetedMouseEvent<HTMLElement>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
