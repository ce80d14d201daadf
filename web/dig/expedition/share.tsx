import type { RunSummary, SiteResult } from "@core/expedition";
import type { JSX } from "preact";
import { dateOf } from "../../shell/calendar";
import { linkTo } from "../../shell/route";
import { ShareDialog } from "../../shell/ui/share";
import { countOf } from "../../shell/words";
import type { ExpeditionStore } from "./store";

export const PATH = "dig/expedition";

/**
 * Returns a site's emoji: green if it was wide and purple if deep, or yellow or red if the quota
 * was missed.
 */
function squareFor({ shape, won, quota }: SiteResult, isFatal: boolean): string {
  if (won < quota) return isFatal ? "🟥" : "🟨";
  return shape === "wide" ? "🟩" : "🟪";
}

export function outcomeOf({ isWon, visits, purse }: RunSummary): string {
  return isWon ? `home with ${purse} pebble` : `lost at site ${visits.length}`;
}

function resultOf(summary: RunSummary): string {
  const { isWon, visits, hints } = summary;
  const squares = visits.map((visit, i) => squareFor(visit, !isWon && i + 1 === visits.length));
  return `${outcomeOf(summary)}${hints > 0 ? `, ${countOf(hints, "hint")}` : ""} ${squares.join("")}`;
}

export function DailyShare({ day, summary }: { day: number; summary: RunSummary }): JSX.Element {
  return (
    <ShareDialog
      title="Share your day"
      about="It does not give away where anything was. There is a new expedition each day."
      message={`Dig expedition, ${dateOf(day)}: ${resultOf(summary)}`}
      link={linkTo(PATH, "daily")}
    />
  );
}

/** The dialog that shares the run's link, and also its result if the run is over. */
export function ResultShare({ store }: { store: ExpeditionStore }): JSX.Element {
  const { day, rank, stage, soFar } = store.now.value;
  const isOver = stage === "won" || stage === "lost";
  if (isOver && day !== null) return <DailyShare day={day} summary={soFar} />;
  return (
    <ShareDialog
      title="Share this run"
      about="The link starts the same run, from its first site."
      message={isOver ? `Dig expedition, rank ${rank}: ${resultOf(soFar)}` : undefined}
      link={linkTo(PATH, store.link())}
    />
  );
}
