import type { ComponentChildren, JSX } from "preact";
import type { Stratum } from "./art/strata";
import "./frame.css";

interface Props {
  /** Without one, it is a part of another screen. */
  header?: ComponentChildren;
  /** Tints the page. */
  stratum: Stratum;
  /** The board's width over its height. */
  aspect: number;
  stats: ComponentChildren;
  /** The layers from the side. It gets whatever height the rest leave. */
  strata: ComponentChildren;
  board: ComponentChildren;
  prompt: ComponentChildren;
  /** Buttons: up to six, of which one may be a `MainButton`. */
  deck: ComponentChildren;
}

/** Dig's screen. The board's size and place depend only on the window, so it never moves. */
export function Frame(props: Props): JSX.Element {
  const { header, stratum, aspect, stats, strata, board, prompt, deck } = props;
  const Parts = header ? "main" : "div";
  return (
    <div class={`screen dig ${stratum}`}>
      <div class="dig-frame" style={{ "--aspect": aspect }}>
        {header ?? <div />}
        <Parts class="frame-parts">
          <div class="frame-stats">{stats}</div>
          <div class="frame-strata">{strata}</div>
          <div class="frame-board board-room">{board}</div>
          <div class="frame-prompt">{prompt}</div>
          <div class="frame-deck">{deck}</div>
        </Parts>
      </div>
    </div>
  );
}
