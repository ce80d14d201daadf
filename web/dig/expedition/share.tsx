import type { Recap, Visit } from "@core/expedition";
import type { JSX } from "preact";
import { dateOf } from "../../shell/calendar";
import { linkTo } from "../../shell/route";
import { ShareDialog } from "../../shell/ui/share";
import { countOf } from "../../shell/words";
import type { Store } from "./store";

export const PATH = "dig/expedition";

/** Green for a wide site and purple for a deep one, unless it fell short. */
function squareFor({ shape, won, quota }: Visit, isFatal: boolean): string {
  if (won < quota) return isFatal ? "🟥" : "🟨";
  return shape === "wide" ? "🟩" : "🟪";
}

export function outcomeOf({ isWon, visits, purse }: Recap): string {
  return isWon ? `home with ${purse} pebble` : `lost at site ${visits.length}`;
}

function resultOf(recap: Recap): string {
  const { isWon, visits, hints } = recap;
  const squares = visits.map((visit, i) => squareFor(visit, !isWon && i + 1 === visits.length));
  return `${outcomeOf(recap)}${hints > 0 ? `, ${countOf(hints, "hint")}` : ""} ${squares.join("")}`;
}

export function DailyShare({ day, recap }: { day: number; recap: Recap }): JSX.Element {
  return (
    <ShareDialog
      title="Share your day"
      about="It does not give away where anything was. There is a new expedition each day."
      message={`Dig expedition, ${dateOf(day)}: ${resultOf(recap)}`}
      link={linkTo(PATH, "daily")}
    />
  );
}

/** The run's link, with its result if it has one. */
export function ResultShare({ store }: { store: Store }): JSX.Element {
  const { day, rank, stage, soFar } = store.now.value;
  const isOver = stage === "won" || stage === "lost";
  if (isOver && day !== null) return <DailyShare day={day} recap={soFar} />;
  return (
    <ShareDialog
      title="Share this run"
      about="The link starts the same run, from its first site."
      message={isOver ? `Dig expedition, rank ${rank}: ${resultOf(soFar)}` : undefined}
      link={linkTo(PATH, store.link())}
    />
  );
}
