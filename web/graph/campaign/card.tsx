import type { CampaignView } from "@core/campaign";
import { MessageSquareText } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../shell/ui/button";
import { press } from "../device";
import { tileName } from "../format";
import { Advice, Note, toolCard } from "../puzzle/card";
import type { CampaignProps } from "../store";
import { hintText } from "./hint";
import { Victory } from "./victory";

const GOAL = "Light every beacon, for as little as you can.";

/** What a level's card shows: a hint, the result, or the level's own text. */
export function LevelCard(props: CampaignProps): JSX.Element {
  const { store, view } = props;
  const { level, coach } = view;
  const [showsTip, setShowsTip] = useState(false);
  const tip = showsTip ? level.tip : undefined;
  const tipButton = level.tip && (
    <IconButton
      icon={MessageSquareText}
      label="Tip"
      tip="A word on this level’s idea"
      pressed={showsTip}
      onClick={() => setShowsTip(!showsTip)}
    />
  );

  if (view.question?.type === "makeDailyLevel") return <p role="status">Making the day’s level…</p>;
  if (coach.depth !== "none")
    return <Note words={hintText(view)} onClose={() => store.send("hideHint", {})} />;
  const tool = !coach.showsSolution && toolCard(props);
  if (tool) return tool;
  if (level.stars > 0) return <Victory {...props} tip={tip} tipButton={tipButton} />;

  // A friend's link to the daily level brings players who have not seen the tutorial.
  const text =
    view.daily && !view.canUndo
      ? `${GOAL} ${press} to place a piece, and drag to connect. New here? Modes has lessons.`
      : level.idea || GOAL;
  return (
    <Advice {...props} text={text} tip={tip} instruction={instruction(view)}>
      {tipButton}
    </Advice>
  );
}

function instruction({ tutorial, piece, pieces, tool }: CampaignView): JSX.Element | null {
  if (!tutorial) return null;
  const { action, source, target } = tutorial;
  const title =
    (pieces.find(({ kind }) => kind === tutorial.piece) ?? pieces[0])?.title ?? "Connect";
  const isReady = tool === "struct" && (action !== "place" || piece === tutorial.piece);
  return (
    <strong class="instruction">
      {!isReady && `Choose ${title}. `}
      {action === "place"
        ? `${press} the orange ring to place a ${title}.`
        : "Drag from the purple ring to the orange ring."}
      <span class="visually-hidden">
        {source && ` The purple ring is at ${tileName(source)}.`}
        {target && ` The orange ring is at ${tileName(target)}.`}
      </span>
    </strong>
  );
}
