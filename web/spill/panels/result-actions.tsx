import type { JSX, RenderableProps, TargetedEvent } from "preact";
import "./result.css";

/** Holds the button that takes the palette's place, and gives it the focus that the palette had. */
export function ResultActions({ children }: RenderableProps<object>): JSX.Element {
  const takeFocus = ({ target, currentTarget }: TargetedEvent<HTMLElement>): void => {
    if (target !== currentTarget || document.activeElement !== document.body) return;
    currentTarget.querySelector("button")?.focus();
  };
  return (
    <div class="result-actions" onAnimationEnd={takeFocus}>
      {children}
    </div>
  );
}
