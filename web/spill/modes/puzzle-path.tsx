import type { LadderRungView } from "@core/spill";
import infinity from "@pictures/infinity";
import { Check, Lock, Star } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { route } from "../../shell/route";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { ModeLink } from "../../shell/ui/modes";
import { Picture } from "../../shell/ui/picture";
import type { Store } from "../store";
import { pathOf } from "./paths";
import "./puzzle-path.css";

/** The one path of puzzles: the ladder's fixed boards, and then rated puzzles without end. */
export function PuzzlePath({ store }: { store: Store }): JSX.Element {
  const close = useClose();
  const { ladder } = store.now.value;
  const isOnRated = route.value.path === pathOf("puzzles");
  const open = (rung: number): void => {
    close();
    store.send("openLadder", { rung });
    if (isOnRated) location.assign(`#/${pathOf("ladder")}`);
  };
  return (
    <Dialog title={t("spill.path")}>
      <p class="about">{t("spill.path.about")}</p>
      <div class="puzzle-path">
        {ladder.rungs.map((rung, index) => (
          <button
            key={index}
            type="button"
            class={`button ${rung.medal}`}
            aria-label={t("spill.path.puzzle", {
              number: index + 1,
              state: rung.isOpen ? rung.medal : "locked",
            })}
            aria-current={!isOnRated && index === ladder.rung}
            disabled={!rung.isOpen}
            onClick={() => open(index)}
          >
            {index + 1}
            <Badge rung={rung} />
          </button>
        ))}
      </div>
      <ModeLink
        icon={<Picture art={infinity} />}
        name={t("spill.path.rated")}
        summary={t("spill.path.rated.summary")}
        path={pathOf("puzzles")}
        isCurrent={isOnRated}
      />
    </Dialog>
  );
}

function Badge({ rung: { medal, isOpen } }: { rung: LadderRungView }): JSX.Element | null {
  if (!isOpen) return <Lock size={14} aria-hidden />;
  if (medal === "unaided") return <Star size={16} fill="currentColor" aria-hidden />;
  return medal === "solved" ? <Check size={16} strokeWidth={3.5} aria-hidden /> : null;
}
