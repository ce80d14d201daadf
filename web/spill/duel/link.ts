import { linkTo } from "../../shell/route";
import { preferences } from "../../shell/storage/preferences";
import { pathOf } from "../modes/paths";
import type { MatchProps } from "./store";

/** Returns the link that holds the game in play, signed with the player's nickname. */
export function linkToMatch(store: MatchProps["store"]): string {
  const nickname = preferences.value.nickname ?? "";
  return linkTo(pathOf("duel"), store.core.call("getMoveLink", { nickname }));
}
