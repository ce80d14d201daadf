import type { ComponentChildren, JSX } from "preact";
import "./prompt-box.css";

/** The two lines of a prompt. */
export type PromptText = [headline: string, detail: string];

interface Props {
  /** The headline has room for about 30 letters, or twice that if there is no detail. */
  headline: ComponentChildren;
  /** The detail has room for two lines of small text, or about 80 letters. */
  detail?: ComponentChildren;
  /** Shows the headline in the larger style of a round's result. */
  isResult?: boolean;
}

/**
 * The box that tells the player what has just happened. Screen readers announce each change to it.
 */
export function PromptBox({ headline, detail, isResult }: Props): JSX.Element {
  return (
    <p class={isResult ? "dig-prompt result" : "dig-prompt"} role="status">
      <strong>{headline}</strong> <span>{detail}</span>
    </p>
  );
}
