import type { JSX } from "preact";
import type { Paint } from "./schemes";

export function Logo({ paints }: { paints: Paint[] }): JSX.Element {
  return (
    <span class="logo" translate={false}>
      Color{" "}
      {[..."Spill"].map((letter, i) => (
        <span key={`${letter}${i}`} style={{ color: paints[i % paints.length]?.css }}>
          {letter}
        </span>
      ))}
    </span>
  );
}
