import type { ToolView } from "@core/dig";
import { ArrowBigDown, DoorOpen, SearchCheck } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { IconButton } from "../../shell/ui/button";
import { countOf } from "../../shell/words";
import { HintButton } from "../coach/hint";
import { ReviewButton, StopPracticeButton } from "../coach/review";
import { ContinueButton, MainButton } from "./main-button";
import { titleOf, toolIcons } from "./names";
import type { AnyRoundStore } from "./store";

/** The buttons that a mode adds to the toolbar. */
export interface ModeButtons {
  /** These are shown both during the round and after it. */
  always?: ComponentChildren;
  insteadOfLeave?: ComponentChildren;
  afterRound: ComponentChildren;
}

interface Props {
  store: AnyRoundStore;
}

/** The row of buttons under the board, in every mode. */
export function Toolbar(props: Props & ModeButtons): JSX.Element {
  const { store, always, insteadOfLeave, afterRound } = props;
  const { round, hasCoach, isPractice } = store.state;
  const { coach } = store;
  useHotkeys({ escape: () => store.clearSelection() });
  if (round.ending && isPractice) {
    const stop = (): void => coach.stopPractice();
    return <ContinueButton icon={SearchCheck} label="Back to the review" onClick={stop} />;
  }

  const showsStop = isPractice && !round.canLeave;
  const showsLeave = round.goal === "quota" && !showsStop;
  return (
    <>
      {hasCoach && (round.ending ? <ReviewButton coach={coach} /> : <HintButton coach={coach} />)}
      {showsStop ? <StopPracticeButton coach={coach} /> : always}
      {round.ending ? (
        afterRound
      ) : (
        <>
          {round.tools.map((tool, place) => (
            <ToolButton key={tool.tool} {...{ store, tool, place }} />
          ))}
          {round.terms.depth > 1 && <DropButton store={store} isWide={!showsLeave} />}
          {showsLeave && (insteadOfLeave || <LeaveButton store={store} />)}
        </>
      )}
    </>
  );
}

function ToolButton({
  store,
  tool,
  place,
}: Props & { tool: ToolView; place: number }): JSX.Element {
  const { act, rule, carried, usesLeft, canUse } = tool;
  const name = titleOf(tool.tool);
  const press = (): void => {
    if (!act) store.explain({ headline: `${name}: always at work`, detail: rule });
    else if (act === "climb") store.play({ act, tile: 0 });
    else if (canUse) store.toggleArmed(act);
  };
  return (
    <div class={act ? "tool" : "tool passive"}>
      <IconButton
        icon={toolIcons[tool.tool]}
        label={act && carried > 1 ? `${name} ×${usesLeft}` : name}
        tip={rule}
        hotkey={String(place + 1)}
        pressed={act && act !== "climb" ? store.armed.value === act : undefined}
        disabled={act !== null && !canUse}
        onClick={press}
      />
    </div>
  );
}

/** A drop cannot be undone, so it takes two taps: this button, and then a hole. */
function DropButton({ store, isWide }: Props & { isWide: boolean }): JSX.Element {
  const { canDrop, layer, terms } = store.round;
  const button = {
    once: true,
    icon: ArrowBigDown,
    pressed: store.armed.value === "drop",
    disabled: !canDrop,
    onClick: () => canDrop && store.toggleArmed("drop"),
  };
  if (!isWide) return <IconButton {...button} label="Drop" tip="Go down a layer" hotkey="D" />;
  const isBottom = layer + 1 === terms.depth;
  const note = terms.dropCost > 0 && !isBottom ? `−${countOf(terms.dropCost, "dig")}` : undefined;
  return (
    <MainButton {...button} keys={["d"]} note={note}>
      {isBottom ? "Bottom" : "Drop"}
    </MainButton>
  );
}

function LeaveButton({ store }: Props): JSX.Element {
  const { canLeave, spared } = store.round;
  return (
    <MainButton
      icon={DoorOpen}
      keys={["l"]}
      disabled={!canLeave}
      note={spared > 0 ? `+${countOf(spared, "dig")}` : undefined}
      onClick={() => store.play({ act: "leave", tile: 0 })}
    >
      Leave
    </MainButton>
  );
}
