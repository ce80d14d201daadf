import type { MoveKind, RoundView } from "@core/dig";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { HintPrompt } from "../coach/hint";
import { describeMark, describeSteps } from "./clue-words";
import { describeCount, holeOverPebbles } from "./lessons";
import { toolName } from "./names";
import { PromptBox, type PromptText } from "./prompt-box";
import type { AnyRoundStore } from "./store";
import { describeTool } from "./tool-badge";

interface Props {
  store: AnyRoundStore;
  /** This is shown unless the player has asked for a hint, or has selected something. */
  modeText: PromptText;
}

/** Tells the player what has just happened, and what they can do next. */
export function RoundPrompt({ store, modeText }: Props): JSX.Element {
  const { ending, terms } = store.round;
  const hint = store.coach.hint.value;
  if (hint && !store.refusal.value) {
    const isBlocked = hint.move.act === "dig" && store.shownTiles[hint.move.tile]?.flagged === true;
    const obstacle = isBlocked ? "flag" : store.isFlagging.value ? "flagMode" : undefined;
    return <HintPrompt {...{ hint, obstacle }} width={terms.width} />;
  }
  const [headline, detail] = (!ending && describeSelection(store)) || modeText;
  return <PromptBox {...{ headline, detail }} isResult={ending !== null} />;
}

function describeSelection(store: AnyRoundStore): PromptText | undefined {
  const { round, events, cause } = store.state;
  const [refusal, armed, topic] = [store.refusal.value, store.armed.value, store.topic.value];
  if (refusal) return [refusal, ""];
  if (armed) return describeArmedMove(armed, round);
  if (topic)
    return "hole" in topic ? describeHole(topic.hole, round) : [topic.headline, topic.detail];
  if (store.shownLayer !== round.layer)
    return [
      t("dig.prompt.lookingAt", { layer: store.shownLayer + 1 }),
      t("dig.prompt.lookingAt.detail"),
    ];
  if (store.isFlagging.value) return [t("dig.prompt.flagMode"), t("dig.prompt.flagMode.detail")];
  if (events.some(({ kind }) => kind === "flag"))
    return [t("dig.prompt.flagged"), t("dig.prompt.flagged.detail")];
  return cause === "startPractice"
    ? [t("dig.mode.practice"), t("dig.prompt.practice.detail")]
    : undefined;
}

function describeArmedMove(act: MoveKind, round: RoundView): PromptText {
  const { tools, dropForfeits } = round;
  const tool = tools.find((each) => each.act === act);
  if (tool) {
    const aim = t("dig.prompt.aim", { tool: toolName(tool.tool), isRow: act === "charge" });
    return [aim, describeTool(tool, round.scoring !== null)];
  }
  if (dropForfeits) return [t("dig.prompt.dropMisses"), t("dig.prompt.dropMisses.detail")];
  const canClimb = tools.some(({ act }) => act === "climb");
  return [t(canClimb ? "dig.prompt.drop" : "dig.prompt.drop.forGood"), describeDrop(round)];
}

function describeDrop(round: RoundView): string {
  if (holeOverPebbles(round) !== undefined) return t("dig.prompt.drop.marked");
  if (round.dropDigs) return t("dig.prompt.drop.digging");
  return t("dig.prompt.drop.detail", { cost: round.terms.dropCost });
}

function describeHole(hole: number, round: RoundView): PromptText {
  const tile = round.layers[round.layer]?.tiles?.[hole];
  const mark = tile && describeMark(tile);
  const clue = tile?.clue ?? null;
  if (clue === null && round.clueStyle !== "missesOnly") {
    return [t("dig.prompt.alreadyDug"), mark ?? (round.canDrop ? t("dig.prompt.howToDrop") : "")];
  }
  if (round.clue === "distance" && clue !== null) return describeSteps(clue);
  const around = describeCount(round, clue);
  return mark
    ? ["", `${around} ${mark}`]
    : [t(clue === null ? "dig.prompt.alreadyDug" : "dig.prompt.numberMeans"), around];
}
