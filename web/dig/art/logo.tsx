import type { JSX } from "preact";
import "./logo.css";
import { Mole } from "./sprites";

interface Props {
  /** A small line under the name, which usually names the mode. */
  caption?: string;
  children: string;
}

export function Logo({ caption, children }: Props): JSX.Element {
  return (
    <span class="dig-logo">
      <Mole />
      {children}
      {caption && <small>{caption}</small>}
    </span>
  );
}
