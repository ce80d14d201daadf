import type { ComponentChildren, JSX } from "preact";
import "./prompt-box.css";

interface Props {
  /** One line of about 30 letters, or two if there is no detail. */
  headline: ComponentChildren;
  /** Up to two small lines: about 90 letters. */
  detail?: ComponentChildren;
  /** Letters the headline as a round's result. */
  isResult?: boolean;
}

/** What has just happened, and what the player can do next. Screen readers announce each change. */
export function PromptBox({ headline, detail, isResult }: Props): JSX.Element {
  return (
    <p class={isResult ? "dig-prompt result" : "dig-prompt"} role="status">
      <strong>{headline}</strong> <span>{detail}</span>
    </p>
  );
}
