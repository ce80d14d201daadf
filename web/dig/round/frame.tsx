import type { ComponentChildren, JSX } from "preact";
import type { Stratum } from "../art/strata";
import "./backdrop.css";
import "./frame.css";

interface Props {
  /** The header is left out when the frame is shown inside the workshop. */
  header?: ComponentChildren;
  /** The kind of ground, which sets the page's colours. */
  stratum: Stratum;
  /** A class that gives the sky and the top layer the colours of a place. */
  landscape?: string;
  /** The board's width divided by its height. */
  aspect: number;
  stats: ComponentChildren;
  /** A side view of the layers, which gets the spare height. Without one, the board gets that. */
  sideView?: ComponentChildren;
  /** Without a side view, this fills the space that the board cannot use. */
  backdrop?: ComponentChildren;
  board: ComponentChildren;
  prompt: ComponentChildren;
  /** A small button beside the prompt. */
  besidePrompt?: ComponentChildren;
  /** Up to six buttons, of which one may be a `MainButton`. */
  toolbar: ComponentChildren;
}

/**
 * Lays out Dig's screen. The board's size and position depend only on the window, so it never moves
 * during play.
 */
export function Frame(props: Props): JSX.Element {
  const { header, stratum, aspect, stats, sideView, board, prompt, besidePrompt, toolbar } = props;
  const Parts = header ? "main" : "div";
  return (
    <div class={`screen dig ${stratum} ${props.landscape ?? ""}`}>
      <div
        class={sideView ? "dig-frame" : "dig-frame without-side-view"}
        style={{ "--aspect": aspect }}
      >
        {header ?? <div />}
        <Parts class="frame-parts">
          <div class="frame-stats">{stats}</div>
          {sideView && <div class="frame-side-view">{sideView}</div>}
          {props.backdrop && <div class="frame-backdrop">{props.backdrop}</div>}
          <div class="frame-board board-room">{board}</div>
          <div class="frame-prompt-row">
            <div class="frame-prompt">{prompt}</div>
            {besidePrompt}
          </div>
          <div class="frame-toolbar">{toolbar}</div>
        </Parts>
      </div>
    </div>
  );
}
