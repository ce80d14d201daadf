import type { RunSummary, SiteResult } from "@core/expedition";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { linkTo } from "../../shell/route";
import { DailyShare } from "../../shell/today/daily-share";
import { ShareDialog } from "../../shell/ui/share";
import type { ExpeditionStore } from "./store";

export const PATH = "dig/expedition";

/** Returns a site's emoji: green if it was wide, purple if deep, and red if it was not passed. */
function squareFor({ shape, won, quota }: SiteResult): string {
  if (won < quota) return "🟥";
  return shape === "wide" ? "🟩" : "🟪";
}

function outcomeOf({ isWon, visits, score }: RunSummary): string {
  return isWon ? t("dig.run.won", { score }) : t("dig.run.lost", { site: visits.length });
}

/** Returns the lines of a result that the player can share. */
function resultOf(heading: string, summary: RunSummary): string {
  const { visits, hints } = summary;
  const squares = visits.map(squareFor);
  const help = hints > 0 ? [t("dig.run.hints", { hints })] : [];
  return [heading, outcomeOf(summary), ...help, squares.join("")].join("\n");
}

/** The dialog that shares the run's link, and also its result if the run is over. */
export function ResultShare({ store }: { store: ExpeditionStore }): JSX.Element {
  const { daily, rank, stage, soFar } = store.now.value;
  if (daily) return <DailyShare game="dig" day={daily.day} />;
  const isOver = stage === "won" || stage === "lost";
  return (
    <ShareDialog
      title={t("dig.run.share")}
      about={t("dig.run.share.about")}
      message={isOver ? resultOf(t("dig.run.share.heading", { rank }), soFar) : undefined}
      link={linkTo(PATH, store.link())}
    />
  );
}
