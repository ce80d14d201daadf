import type { JSX } from "preact";
import { linkTo } from "../route";
import { ShareDialog } from "../ui/share";
import { type DailyGame, dailyPath } from "./link";

/** The dialog that shares a link to one game's daily puzzle, without the player's result. */
export function DailyShare({ game, day }: { game: DailyGame; day: number }): JSX.Element {
  return (
    <ShareDialog
      title="Share this puzzle"
      about="The link opens this day’s puzzle. To share your results, press Today."
      link={linkTo(dailyPath(game, day))}
    />
  );
}
