import type { JSX } from "preact";
import { t } from "../messages";
import { linkTo } from "../route";
import { ShareDialog } from "../ui/share";
import { type DailyGame, dailyPath } from "./link";

/** The dialog that shares a link to one game's daily puzzle, without the player's result. */
export function DailyShare({ game, day }: { game: DailyGame; day: number }): JSX.Element {
  return (
    <ShareDialog
      title={t("common.daily.shareTitle")}
      about={t("common.daily.shareAbout")}
      link={linkTo(dailyPath(game, day))}
    />
  );
}
