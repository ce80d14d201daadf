import { ChevronLeft, ChevronRight, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import "./tools.css";

interface Props {
  store: { send(type: "showGame", fields: Record<string, never>): unknown };
  line: { step: number; moves: unknown[] };
  onStep: (to: number) => void;
  /** Further buttons, which go before Done. */
  children: ComponentChildren;
}

type BackProps = Pick<Props, "onStep"> & { step: number };

export function BackButton({ step, onStep }: BackProps): JSX.Element {
  return (
    <IconButton
      icon={ChevronLeft}
      label={t("spill.playback.back")}
      repeats
      hotkey="ArrowLeft"
      flashes
      disabled={step === 0}
      onClick={() => onStep(step - 1)}
    />
  );
}

export function DoneButton({ store }: Pick<Props, "store">): JSX.Element {
  const close = (): void => void store.send("showGame", {});
  return <IconButton icon={X} label={t("spill.playback.done")} hotkey="Escape" onClick={close} />;
}

/** The toolbar for stepping through a solution or a review. */
export function Playback({ store, line, onStep, children }: Props): JSX.Element {
  const { step, moves } = line;
  return (
    <div class="tools">
      <BackButton step={step} onStep={onStep} />
      <IconButton
        icon={ChevronRight}
        label={t("spill.playback.next")}
        repeats
        hotkey="ArrowRight"
        flashes
        disabled={step === moves.length}
        onClick={() => onStep(step + 1)}
      />
      {children}
      <DoneButton store={store} />
    </div>
  );
}
