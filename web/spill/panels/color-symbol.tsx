import type { JSX } from "preact";
import { symbolColorOn } from "../schemes";

/**
 * Draws a symbol from `symbols.ts`, in dark or white, whichever contrasts with the background `on`.
 */
export function ColorSymbol({ path, on }: { path: string | undefined; on: string }): JSX.Element {
  return (
    <svg class="mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill={symbolColorOn(on)} fill-rule="evenodd" />
    </svg>
  );
}
