import type { RoundFrame } from "@core/dig";
import type { JSX } from "preact";
import { shortDate } from "../../shell/calendar";
import { ChallengeDialog } from "../../shell/challenge/dialog";
import type { ChallengeGame } from "../../shell/challenge/game";
import type { OpenedChallenge } from "../../shell/challenge/opener";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { route } from "../../shell/route";
import type { BasicMode, BasicStore } from "../basic/store";
import { PATH as EXPEDITION } from "../expedition/share";
import type { ExpeditionStore } from "../expedition/store";
import { PATH as CUSTOM, compressLink } from "../scripted/link";
import type { ScriptedStore } from "../scripted/store";
import { ReplayBoard } from "./replay";

interface Props<Store> {
  store: Store;
  opened: OpenedChallenge;
}

export function BasicChallengeDialog({ store, opened }: Props<BasicStore>): JSX.Element {
  const { path } = route.value;
  const game: ChallengeGame<RoundFrame> = {
    store,
    path,
    titleOf: (puzzle) =>
      t("challenge.title.dig", { mode: t(`dig.mode.${puzzle.get("mode") as BasicMode}`) }),
    // An unfinished round of the player's own is as new to the friend as a fresh one.
    rematch: () => {
      if (store.now.peek().round.ending) store.send("nextRound", { seed: randomSeed() });
    },
    replay: {
      frameAt: (id, step) => store.core.call("getChallengeFrame", { id, step }),
      Board: ReplayBoard,
      captionOf: ({ round }) =>
        t("challenge.step.dig", { layer: round.layer + 1, pebbles: round.score }),
    },
  };
  return <ChallengeDialog {...{ game, opened }} />;
}

export function RunChallengeDialog({ store, opened }: Props<ExpeditionStore>): JSX.Element {
  const game: ChallengeGame<RoundFrame> = {
    store,
    path: EXPEDITION,
    titleOf: (puzzle) =>
      puzzle.has("daily")
        ? t("challenge.title.digDaily", { date: shortDate(Number(puzzle.get("daily"))) })
        : t("challenge.title.expedition", { rank: Number(puzzle.get("rank")) }),
    rematch: (puzzle) => {
      puzzle.delete("daily");
      puzzle.set("seed", String(randomSeed()));
      store.openLink(String(puzzle));
    },
    replay: {
      frameAt: (id, step) => store.core.call("getChallengeFrame", { id, step }),
      Board: ReplayBoard,
      captionOf: ({ round, site }) =>
        t("challenge.step.expedition", { site: site + 1, points: round.score }),
    },
  };
  return <ChallengeDialog {...{ game, opened }} />;
}

export function ScriptedChallengeDialog({ store, opened }: Props<ScriptedStore>): JSX.Element {
  const game: ChallengeGame = {
    store,
    path: CUSTOM,
    titleOf: () => t("challenge.title.scripted"),
    rematch: (puzzle) => {
      store.openLink(String(puzzle));
      if (store.now.peek().modes[0]?.isOver) store.redeal();
    },
    shorten: (query) => compressLink(store.core, query) ?? query,
  };
  return <ChallengeDialog {...{ game, opened }} />;
}
