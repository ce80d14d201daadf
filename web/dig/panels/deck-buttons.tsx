import type { ComponentChildren, ComponentProps, JSX, Ref } from "preact";
import { Button } from "../../shell/ui/button";
import "./deck-buttons.css";

interface MainProps extends ComponentProps<typeof Button> {
  /** A few letters after the label, such as a price. */
  note?: string;
  holder?: Ref<HTMLDivElement>;
}

/** The deck's wide button. It takes the room that the others leave, down to an icon button's. */
export function MainButton({ note, holder, children, ...button }: MainProps): JSX.Element {
  return (
    <div ref={holder} class={note ? "main-button noted" : "main-button"}>
      <Button {...button}>
        {children} {note && <small>{note}</small>}
      </Button>
    </div>
  );
}

/** Puts a dot on a button that has something new. */
export function Badged({
  on,
  children,
}: {
  on: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return <div class={on ? "badge-holder badged" : "badge-holder"}>{children}</div>;
}
