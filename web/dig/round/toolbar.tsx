import type { MoveKind, ToolView } from "@core/dig";
import { ArrowBigDown, DoorOpen, SearchCheck } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useCallback } from "preact/hooks";
import { useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { IconButton } from "../../shell/ui/button";
import { Hand } from "../../shell/ui/hand";
import { HintButton } from "../coach/hint";
import { ReviewButton, StopPracticeButton } from "../coach/review";
import { ContinueButton, MainButton } from "./main-button";
import { toolName } from "./names";
import type { AnyRoundStore } from "./store";
import { describeTool, nameWithLevel, ToolBadge } from "./tool-badge";

/** The buttons that a mode adds to the toolbar. */
export interface ModeButtons {
  /** These are shown both during the round and after it. */
  always?: ComponentChildren;
  afterRound: ComponentChildren;
}

interface Props {
  store: AnyRoundStore;
  /** The move whose button a hand points at. */
  taught?: MoveKind;
}

/** The row of buttons under the board, in every mode. */
export function Toolbar(props: Props & ModeButtons): JSX.Element {
  const { store, taught, always, afterRound } = props;
  const { round, hasCoach, isPractice } = store.state;
  const { coach } = store;
  useHotkeys({ escape: () => store.cancel() });
  if (round.ending && isPractice) {
    const stop = (): void => coach.stopPractice();
    return (
      <ContinueButton icon={SearchCheck} label={t("dig.button.backToReview")} onClick={stop} />
    );
  }

  const showsStop = isPractice && !round.canLeave;
  return (
    <>
      {hasCoach && (round.ending ? <ReviewButton coach={coach} /> : <HintButton coach={coach} />)}
      {showsStop ? <StopPracticeButton coach={coach} /> : always}
      {round.ending ? (
        afterRound
      ) : (
        <>
          {round.tools.map((tool, place) => (
            <ToolButton key={tool.tool} {...{ store, taught, tool, place }} />
          ))}
          {round.terms.depth > 1 && <DropButton {...{ store, taught }} />}
          {round.canLeave && <LeaveButton {...{ store, taught }} />}
        </>
      )}
    </>
  );
}

function ToolButton({
  store,
  taught,
  tool,
  place,
}: Props & { tool: ToolView; place: number }): JSX.Element {
  const { act, level, usesLeft, canUse } = tool;
  const name = toolName(tool.tool);
  const rule = describeTool(tool, store.round.scoring !== null);
  const icon = useCallback(() => <ToolBadge {...tool} />, [tool.tool, level]);
  const press = (): void => {
    if (!act)
      store.explain({
        headline: t("dig.prompt.passive", { tool: nameWithLevel(tool) }),
        detail: rule,
      });
    else if (act === "climb") store.play({ act, tile: 0 });
    else if (canUse) store.toggleArmed(act);
  };
  return (
    <div class={act ? "tool" : "tool passive"}>
      <IconButton
        icon={icon}
        label={name}
        name={
          act && level > 1
            ? t("dig.button.toolCount", { tool: name, uses: usesLeft })
            : nameWithLevel(tool)
        }
        tip={rule}
        hotkey={String(place + 1)}
        pressed={act && act !== "climb" ? store.armed.value === act : undefined}
        disabled={act !== null && !canUse}
        onClick={press}
      />
      {act && (
        <span class="uses-left" aria-hidden="true">
          {usesLeft}
        </span>
      )}
      {act === taught && <Hand at={["50%", "20%"]} />}
    </div>
  );
}

/** A drop cannot be undone, so it takes two taps: this button, and then a hole. */
function DropButton({ store, taught }: Props): JSX.Element {
  const { canDrop, canLeave, layer, terms } = store.round;
  const label = t("dig.button.drop");
  const button = {
    icon: ArrowBigDown,
    pressed: store.armed.value === "drop",
    disabled: !canDrop,
    onClick: () => canDrop && store.toggleArmed("drop"),
  };
  // Leave takes over as the wide button.
  if (canLeave)
    return <IconButton {...button} label={label} tip={t("dig.button.drop.tip")} hotkey="D" />;
  const hasCost = terms.dropCost > 0 && layer + 1 < terms.depth;
  const note = hasCost ? t("dig.digs.lost", { digs: terms.dropCost }) : undefined;
  return (
    <MainButton {...button} keys={["d"]} note={note} isTaught={taught === "drop"}>
      {label}
    </MainButton>
  );
}

function LeaveButton({ store, taught }: Props): JSX.Element {
  const { spared } = store.round;
  return (
    <MainButton
      icon={DoorOpen}
      keys={["l"]}
      note={spared > 0 ? t("dig.digs.gained", { digs: spared }) : undefined}
      isTaught={taught === "leave"}
      onClick={() => store.play({ act: "leave", tile: 0 })}
    >
      {t("dig.button.leave")}
    </MainButton>
  );
}
