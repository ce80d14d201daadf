import type { ComponentChildren, JSX } from "preact";
import "./side-by-side.css";

/** Shows two figures instead of the board: side by side, or stacked on a narrow screen. */
export function SideBySide({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="pair">
      <div>{children}</div>
    </div>
  );
}
