import type { BoardSize, PositionView, Strength } from "@core/duel";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ChallengeDialog } from "../../shell/challenge/dialog";
import type { ChallengeGame } from "../../shell/challenge/game";
import type { OpenedChallenge } from "../../shell/challenge/opener";
import { randomSeed } from "../../shell/core";
import { t } from "../../shell/messages";
import { StaticBoard } from "../board/static-board";
import { pathOf } from "../modes/paths";
import type { Store } from "../store";
import { displayOfPosition } from "./display";
import { type DuelStore, duelPaints } from "./store";

interface Props {
  store: DuelStore;
  game: Store;
  opened: OpenedChallenge;
}

export function DuelChallengeDialog({ store, game, opened }: Props): JSX.Element {
  return (
    <ChallengeDialog game={useMemo(() => challengesOf(store, game), [store])} opened={opened} />
  );
}

function challengesOf(store: DuelStore, game: Store): ChallengeGame<PositionView> {
  const strengthIn = (puzzle: URLSearchParams): Strength => puzzle.get("strength") as Strength;
  return {
    store,
    path: pathOf("duel"),
    titleOf: (puzzle) =>
      t("duel.challenge.title", { strength: t(`duel.strength.${strengthIn(puzzle)}`) }),
    rematch: (puzzle) => {
      const [size, strength] = [puzzle.get("size") as BoardSize, strengthIn(puzzle)];
      const setup = { opponent: "computer", size, strength } as const;
      store.send("startMatch", { setup, seed: randomSeed() });
    },
    replay: {
      frameAt: (id, step) => store.core.call("getChallengeFrame", { id, step }),
      Board: ({ frame }) => {
        const { look } = game.now.peek();
        return (
          <StaticBoard
            label={t("spill.board.plainLabel", frame)}
            display={displayOfPosition(frame, { paints: duelPaints(look), symbols: look.symbols })}
          />
        );
      },
      captionOf: ({ near, far }) => t("duel.challenge.step", { own: near.area, other: far.area }),
    },
  };
}
