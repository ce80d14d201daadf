import type { LadderRungView } from "@core/spill";
import { Check, Lock, Star } from "lucide-preact";
import type { JSX } from "preact";
import { Dialog, useClose } from "../../shell/ui/dialog";
import type { Store } from "../store";
import "./modes.css";

export function LadderDialog({ store }: { store: Store }): JSX.Element {
  const close = useClose();
  const { ladder } = store.now.value;
  return (
    <Dialog title="Ladder">
      <p class="about">
        The higher the rung, the fewer ways there are to win. A star is for solving it with no hint
        or review. You can leave two unsolved behind you.
      </p>
      <div class="rungs">
        {ladder.rungs.map((rung, index) => (
          <button
            key={index}
            type="button"
            class={`button ${rung.medal}`}
            aria-label={`Rung ${index + 1}${standing(rung)}`}
            aria-current={index === ladder.rung}
            disabled={!rung.isOpen}
            onClick={() => {
              store.send("openLadder", { rung: index });
              close();
            }}
          >
            {index + 1}
            <Badge rung={rung} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function standing({ medal, isOpen }: LadderRungView): string {
  if (!isOpen) return ", locked";
  return { none: "", solved: ", solved", unaided: ", solved unaided" }[medal];
}

function Badge({ rung: { medal, isOpen } }: { rung: LadderRungView }): JSX.Element | null {
  if (!isOpen) return <Lock size={14} aria-hidden />;
  if (medal === "unaided") return <Star size={16} fill="currentColor" aria-hidden />;
  return medal === "solved" ? <Check size={16} strokeWidth={3.5} aria-hidden /> : null;
}
