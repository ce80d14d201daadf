import type { JSX } from "preact";
import "./logo.css";
import { Mole } from "./sprites";

export function Logo({ children }: { children: string }): JSX.Element {
  return (
    <span class="dig-logo">
      <Mole />
      {children}
    </span>
  );
}
