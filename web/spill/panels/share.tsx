import type { View } from "@core/spill";
import type { JSX } from "preact";
import { dateOf } from "../../shell/calendar";
import { linkTo } from "../../shell/route";
import { ShareDialog } from "../../shell/ui/share";
import { countOf } from "../../shell/words";
import { pathOf } from "../modes/paths";
import { toPar } from "../modes/records";
import { helpUsed } from "./help-used";

export function BoardShare({ view }: { view: View }): JSX.Element {
  const { limit, link } = view.game;
  if (view.mode === "daily") {
    return (
      <ShareDialog
        title="Share your day"
        about="It gives none of your moves away."
        message={dailyResult(view)}
        link={linkTo(pathOf("daily"))}
      />
    );
  }
  return (
    <ShareDialog
      title="Share this board"
      about={`The link deals this board with ${limit ? `a limit of ${countOf(limit, "move")}` : "no limit"}. It gives none of your moves away.`}
      link={linkTo("spill", link ?? "")}
    />
  );
}

/** A drop for each move over par, and nothing that tells a colour. */
function dailyResult({ game, daily }: View): string | undefined {
  if (game.status === "playing" || !game.par || daily.dealt === null) return undefined;
  const title = `Color Spill, ${dateOf(daily.dealt)}:`;
  if (game.status === "lost") return `${title} out of moves 🌵`;
  const over = game.moves - game.par.moves;
  const score = `${countOf(game.moves, "move")}, ${toPar(over)} ${over > 0 ? "💧".repeat(over) : "🎯"}`;
  const streak = daily.streak > 1 ? [`🔥 ${daily.streak} days`] : [];
  return [`${title} ${score}`, helpUsed(game).join(", ").toLowerCase(), ...streak].join(" · ");
}
