import type { LucideIcon } from "lucide-preact";
import type { ComponentProps, JSX, Ref } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shell/ui/button";
import { Hand } from "../../shell/ui/hand";
import "./toolbar.css";

/** The player gets this long to see the result, and to stop tapping, before they can go on. */
const PAUSE_MS = 700;

interface MainButtonProps extends ComponentProps<typeof Button> {
  /** A short note after the label, such as a price. */
  note?: string;
  /** Whether a hand points at it. */
  isTaught?: boolean;
  holder?: Ref<HTMLDivElement>;
}

/** The toolbar's wide button. It takes up the width that the other buttons leave. */
export function MainButton(props: MainButtonProps): JSX.Element {
  const { note, isTaught, holder, children, ...button } = props;
  return (
    <div ref={holder} class={note ? "main-button noted" : "main-button"}>
      <Button {...button}>
        <span class="main-label">{children}</span> {note && <small>{note}</small>}
      </Button>
      {isTaught && <Hand at={["75%", "20%"]} />}
    </div>
  );
}

interface ContinueButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}

/**
 * The main button after a round. It is disabled for a moment, so that a late tap does not skip the
 * result.
 */
export function ContinueButton({ icon, label, onClick }: ContinueButtonProps): JSX.Element {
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
