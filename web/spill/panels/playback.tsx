import { ChevronLeft, ChevronRight, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../../shell/ui/button";
import type { Store } from "../store";
import "./tools.css";

interface Props {
  store: Store;
  kind: "solution" | "review";
  line: { step: number; moves: number[] };
  onStep: (to: number) => void;
  /** Further buttons, which go before Done. */
  children: ComponentChildren;
}

type BackProps = Pick<Props, "onStep"> & { step: number };

export function BackButton({ step, onStep }: BackProps): JSX.Element {
  return (
    <IconButton
      icon={ChevronLeft}
      label="Back"
      hotkey="ArrowLeft"
      flashes
      disabled={step === 0}
      onClick={() => onStep(step - 1)}
    />
  );
}

/** The toolbar for stepping through a solution or a review. */
export function Playback({ store, kind, line, onStep, children }: Props): JSX.Element {
  const { step, moves } = line;
  return (
    <div class={`tools ${kind}-tools`}>
      <BackButton step={step} onStep={onStep} />
      <IconButton
        icon={ChevronRight}
        label="Next"
        hotkey="ArrowRight"
        flashes
        disabled={step === moves.length}
        onClick={() => onStep(step + 1)}
      />
      {children}
      <IconButton
        icon={X}
        label="Done"
        hotkey="Escape"
        onClick={() => store.send("showGame", {})}
      />
    </div>
  );
}
