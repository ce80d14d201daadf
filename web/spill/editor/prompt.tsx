import type { JSX, RenderableProps } from "preact";
import "./board-page.css";

interface Props {
  headline: string;
  advice?: string;
}

/** The words above the board. Any children are only for screen readers. */
export function Prompt({ headline, advice, children }: RenderableProps<Props>): JSX.Element {
  return (
    <div class="board-prompt" role="status">
      <strong>{headline}</strong> <span>{advice}</span>{" "}
      {children && <span class="visually-hidden">{children}</span>}
    </div>
  );
}
