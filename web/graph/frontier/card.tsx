import type { FrontierView } from "@core/frontier";
import type { JSX } from "preact";
import { listOf, t } from "../../shell/messages";
import { nameOf } from "../pieces";
import { Advice, toolCard } from "../puzzle/card";
import type { FrontierProps } from "../store";
import type { Replay } from "./replay";
import { RunResult } from "./result";

/** What Frontier's card shows: the end of the run, a milestone, or advice. */
export function FrontierCard({
  replay,
  ...props
}: FrontierProps & { replay: Replay }): JSX.Element {
  const { view } = props;
  if (view.run.isLost && !view.diagnosis) return <RunResult view={view} replay={replay} />;
  if (view.run.offer.length === 0)
    return toolCard(props) ?? <Advice {...props} text={advice(view)} />;
  const gifts = view.run.gift.map((kind) => t("graph.bonus.gift", { name: nameOf(kind) }));
  return (
    <p role="status">
      <strong>{t("graph.bonus.choose")}</strong> {t("graph.bonus.gifts", { gifts: listOf(gifts) })}
    </p>
  );
}

/** The countdown moves in steps, because a screen reader speaks each change of the card. */
const COUNTDOWN_STEP = 10;

function advice({ paused, beacons, run: { leastTime, nextBeacon } }: FrontierView): string {
  if (paused) return t("graph.frontier.paused");
  if (leastTime !== null)
    return t(
      beacons.every(({ isFed }) => isFed) ? "graph.frontier.onItsWay" : "graph.frontier.dark",
    );
  if (nextBeacon === null) return t("graph.frontier.keepLit");
  const seconds = COUNTDOWN_STEP * Math.ceil(nextBeacon / COUNTDOWN_STEP);
  return t("graph.frontier.nextLighthouse", { seconds });
}
