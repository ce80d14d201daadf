import type { RunPicture } from "@core/frontier";
import type { JSX } from "preact";
import { ChallengeDialog } from "../../shell/challenge/dialog";
import type { ChallengeGame } from "../../shell/challenge/game";
import type { OpenedChallenge } from "../../shell/challenge/opener";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { clockTime } from "../../shell/words";
import { NetworkPicture } from "../pictures/network-picture";
import type { FrontierStore } from "../store";
import { PATH } from "./dialog";

interface Props {
  store: FrontierStore;
  opened: OpenedChallenge;
}

export function FrontierChallengeDialog({ store, opened }: Props): JSX.Element {
  const game: ChallengeGame<RunPicture> = {
    store,
    path: PATH,
    titleOf: () => t("graph.challenge.frontier"),
    rematch: () => void store.send("newRun", { seed: randomSeed(), isCalm: false }),
    replay: {
      frameAt: (id, step) => store.core.call("getChallengeFrame", { id, step }),
      Board: NetworkPicture,
      captionOf: ({ tick }) => clockTime(tick),
    },
  };
  return <ChallengeDialog {...{ game, opened }} />;
}
