import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { device } from "../device";
import { textOfLevel } from "../level-text";
import { Advice, Note, toolCard } from "../puzzle/card";
import type { CampaignProps } from "../store";
import { HintNote } from "./hint";
import type { Stage } from "./stage";
import { nextStarText, Victory } from "./victory";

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
  if (stage.tip) return <Note onClose={stage.closeTip}>{stage.tip}</Note>;

  // A friend's link to the daily level brings players who have not seen the tutorial.
  const idea = view.daily ? t("graph.daily.idea", { device }) : textOfLevel(level).idea;
  return <Advice {...props} text={nextStarText(level) ?? (idea || t("graph.level.goal"))} />;
}
