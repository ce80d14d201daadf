import type { RecentChange } from "@core/saves";
import { t } from "../messages";
import { roundToTenths } from "./numbers";

/** Says how the player is doing lately in a game. */
export function describeChange(change: RecentChange): string {
  const { measure, direction, games } = change;
  if (direction === "tooFewGames") return t("progress.change.tooFewGames");
  if (measure === "highestRank") return t("progress.change.highestRank", { rank: change.after });
  if (measure === "stars")
    return t("progress.change.stars", { stars: change.after - change.before });

  const round =
    measure === "movesOverPar" || measure === "sitesPassed" ? roundToTenths : Math.round;
  const [before, after] = [round(change.before), round(change.after)];
  if (direction === "steady") return t(`progress.change.${measure}.steady`, { after });
  if (measure === "puzzleRating")
    return t(`progress.change.puzzleRating.${direction}`, { before, after });
  return t(`progress.change.${measure}.${direction}`, { games, before, after });
}
