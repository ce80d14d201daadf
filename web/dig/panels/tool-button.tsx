import type { Act, Slot } from "@core/expedition";
import type { JSX } from "preact";
import { IconButton } from "../../shell/ui/button";
import { titleOf, toolIcons } from "../expedition/names";

interface Props {
  slot: Slot;
  /** On the belt, from 0. */
  place: number;
  /** What the next tap on the board does. */
  armed: Act | undefined;
  onToggle: (act: Act) => void;
  onClimb: () => void;
  /** For a tool that works by itself. */
  onExplain: () => void;
}

export function ToolButton({
  slot,
  place,
  armed,
  onToggle,
  onClimb,
  onExplain,
}: Props): JSX.Element {
  const { tool, act, rule, canUse } = slot;
  const press = (): void => {
    if (!act) onExplain();
    else if (act === "climb") onClimb();
    else if (canUse) onToggle(act);
  };
  return (
    <div class={act ? "tool" : "tool passive"}>
      <IconButton
        icon={toolIcons[tool]}
        label={titleOf(tool)}
        tip={rule}
        hotkey={String(place + 1)}
        pressed={act && act !== "climb" ? armed === act : undefined}
        disabled={act !== null && !canUse}
        onClick={press}
      />
    </div>
  );
}
