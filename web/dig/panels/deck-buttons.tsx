import type { LucideIcon } from "lucide-preact";
import type { ComponentProps, JSX, Ref } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shell/ui/button";
import "./deck-buttons.css";

/** Long enough to see the result, and for a run of taps or key presses to stop. */
const PAUSE_MS = 700;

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

interface OnwardProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}

/** The main button once a stack is over. It waits a moment before it can be pressed. */
export function OnwardButton({ icon, label, onClick }: OnwardProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  // Focus the button, so that Enter presses it, unless the player has moved to another control.
  useEffect(() => {
    const isFree = document.activeElement?.matches("body, .tile:focus-visible");
    if (ready && isFree) holder.current?.querySelector("button")?.focus();
  }, [ready]);
  return (
    <MainButton
      holder={holder}
      primary
      icon={icon}
      keys={["n"]}
      disabled={!ready}
      onClick={onClick}
    >
      {label}
    </MainButton>
  );
}
