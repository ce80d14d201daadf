import type { JSX } from "preact";
import { markOn } from "../schemes";

/** A path from `symbols.ts`, in whichever of ink and white shows on the colour behind it. */
export function Mark({ path, on }: { path: string | undefined; on: string }): JSX.Element {
  return (
    <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill={markOn(on)} fill-rule="evenodd" />
    </svg>
  );
}
