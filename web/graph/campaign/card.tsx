import type { CampaignView } from "@core/campaign";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { textOfLevel } from "../level-text";
import { Advice, Note, toolCard } from "../puzzle/card";
import type { CampaignProps } from "../store";
import { HintNote } from "./hint";
import { PieceDemo } from "./piece-demo";
import type { Stage } from "./stage";
import { nextStarText, Victory } from "./victory";

const FIRST_UNGUIDED_LEVELS = [4, 5];

/** What a level's card shows: a hint, the result, or the level's own text. */
export function LevelCard({ stage, ...props }: CampaignProps & { stage: Stage }): JSX.Element {
  const { view } = props;
  const { level, coach } = view;
  if (view.question?.type === "makeDailyLevel")
    return <p role="status">{t("graph.daily.making")}</p>;
  if (coach.depth !== "none") return <HintNote {...props} />;
  const tool = !coach.showsSolution && toolCard(props);
  if (tool) return tool;
  if (stage.showsResult) return <Victory {...props} />;
  if (stage.tip) {
    return (
      <Note onClose={stage.closeTip}>
        {stage.tip} <span class="aside">{t("graph.hint.afterTip")}</span>
      </Note>
    );
  }

  // A friend's link to the daily level brings players who have not seen the tutorial.
  const idea = view.daily ? t("graph.daily.idea") : textOfLevel(level).idea;
  const reminder = gestureReminder(view);
  const text = (
    <>
      {nextStarText(level) ?? (idea || t("graph.level.goal"))}{" "}
      {reminder && <span class="aside">{reminder}</span>}
    </>
  );
  return (
    <>
      <PieceDemo level={level} />
      <Advice {...props} text={text} />
    </>
  );
}

function gestureReminder({ level, cost }: CampaignView): string | undefined {
  if (level.number === null || !FIRST_UNGUIDED_LEVELS.includes(level.number)) return undefined;
  return cost === 0 ? t("graph.teach.build") : t("graph.teach.canMove");
}
