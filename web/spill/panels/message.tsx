import type { JSX, RenderableProps } from "preact";

/** A bold first line and a plain second one, for the `.coach` area near the board. */
export function TwoLineMessage({
  first,
  children,
}: RenderableProps<{ first: string }>): JSX.Element {
  return (
    <>
      <strong>{first}</strong> <span>{children}</span>
    </>
  );
}
