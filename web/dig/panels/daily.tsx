import type { LayerView, RoundView } from "@core/dig";
import type { JSX } from "preact";
import { dateOf } from "../../shell/calendar";
import { linkTo } from "../../shell/route";
import { ShareDialog } from "../../shell/ui/share";
import { countOf } from "../../shell/words";
import { exact } from "../numbers";

/** How much of a layer was won, as one emoji square. */
function squareFor({ won, left }: LayerView): string {
  if (won === 0) return "⬛";
  return won < (left?.pebble ?? 0) ? "🟫" : "🟨";
}

export function DailyShare({ day, round }: { day: number; round: RoundView }): JSX.Element {
  const score = `${exact(round.won)} of ${exact(round.terms.total)} pebble`;
  const help = round.hints > 0 ? `, ${countOf(round.hints, "hint")}` : "";
  return (
    <ShareDialog
      title="Share your day"
      about="It does not give away where anything was."
      message={`Dig, ${dateOf(day)}: ${score}${help} ${round.layers.map(squareFor).join("")}`}
      link={linkTo("dig/prospector", "daily")}
    />
  );
}
