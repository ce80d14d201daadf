import pointingHand from "@pictures/backhand-index-pointing-up";
import type { JSX } from "preact";
import "./hand.css";
import { Picture } from "./picture";

/** A place in the nearest positioned ancestor, as CSS lengths such as "50%" or "12px". */
type Place = [x: string, y: string];

interface Props {
  /** By default, the middle. */
  at?: Place;
  /** If set, the hand drags to here. Otherwise it taps. */
  to?: Place;
  /** Whether it presses and holds before it drags. */
  holds?: boolean;
}

/** A hand that shows a gesture a few times, and then rests. Touches pass through it. */
export function Hand({ at = ["50%", "50%"], to, holds }: Props): JSX.Element {
  const style = { "--x": at[0], "--y": at[1], "--to-x": to?.[0], "--to-y": to?.[1] };
  const drag = holds ? "hand dragging holding" : "hand dragging";
  return (
    <span key={at.join()} class={to ? drag : "hand"} style={style}>
      <Picture art={pointingHand} />
    </span>
  );
}
