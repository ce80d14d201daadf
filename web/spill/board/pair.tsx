import type { ComponentChildren, JSX } from "preact";
import "./pair.css";

/** Two figures in the board's place, beside or above each other. */
export function Pair({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="pair">
      <div>{children}</div>
    </div>
  );
}
