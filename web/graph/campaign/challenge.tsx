import type { NetworkFrame } from "@core/campaign";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { shortDate } from "../../shell/calendar";
import { ChallengeDialog } from "../../shell/challenge/dialog";
import type { ChallengeGame } from "../../shell/challenge/game";
import type { OpenedChallenge } from "../../shell/challenge/opener";
import { t } from "../../shell/messages";
import { builtInText } from "../level-text";
import { litCountOf, NetworkPicture } from "../pictures/network-picture";
import type { CampaignStore } from "../store";
import { openUnsolvedLevel } from "./path";

interface Props {
  store: CampaignStore;
  opened: OpenedChallenge;
}

export function LevelChallengeDialog({ store, opened }: Props): JSX.Element {
  return <ChallengeDialog game={useMemo(() => challengesOf(store), [store])} opened={opened} />;
}

function titleOf(puzzle: URLSearchParams): string {
  const [id, day] = [puzzle.get("id"), puzzle.get("day")];
  if (id) return t("graph.challenge.title", { name: builtInText(id).name });
  if (day) return t("graph.challenge.title.daily", { date: shortDate(Number(day)) });
  return t("graph.challenge.title.shared");
}

function challengesOf(store: CampaignStore): ChallengeGame<NetworkFrame> {
  return {
    store,
    path: "graph/campaign",
    titleOf,
    rematch: (puzzle) => openUnsolvedLevel(store, puzzle.get("id")),
    replay: {
      frameAt: (id, step) => store.core.call("getChallengeFrame", { id, step }),
      Board: NetworkPicture,
      captionOf: (frame) => t("graph.goal.lit", litCountOf(frame)),
    },
  };
}
