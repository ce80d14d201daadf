import type { BoardFrame } from "@core/spill";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ChallengeDialog } from "../shell/challenge/dialog";
import type { ChallengeGame } from "../shell/challenge/game";
import type { OpenedChallenge } from "../shell/challenge/opener";
import { randomSeed } from "../shell/core";
import { t } from "../shell/messages";
import { StaticBoard } from "./board/static-board";
import { pathOf } from "./modes/paths";
import { type Paint, paintsFor } from "./schemes";
import type { Store } from "./store";
import { Tiles } from "./tiles";

interface Props {
  store: Store;
  opened: OpenedChallenge;
}

export function BoardChallengeDialog({ store, opened }: Props): JSX.Element {
  return <ChallengeDialog game={useMemo(() => challengesOf(store), [store])} opened={opened} />;
}

function challengesOf(store: Store): ChallengeGame<BoardFrame> {
  const paintsOf = ({ colors }: BoardFrame): Paint[] => paintsFor(store.now.peek().look, colors, 0);
  return {
    store,
    path: pathOf("free"),
    titleOf: (puzzle) =>
      t("challenge.title.spill", { size: puzzle.get("size")?.replace("x", "×") ?? "" }),
    rematch: (puzzle) => {
      puzzle.delete("packed");
      puzzle.delete("limit");
      puzzle.set("seed", String(randomSeed()));
      location.assign(`#/${pathOf("free")}?${puzzle}`);
    },
    replay: {
      frameAt: (id, step) => store.core.call("getChallengeFrame", { id, step }),
      Board: ({ frame }) => (
        <StaticBoard
          label={t("spill.board.plainLabel", frame)}
          display={{
            tiles: new Tiles(frame, frame.data),
            paints: paintsOf(frame),
            symbols: store.now.peek().look.symbols,
          }}
        />
      ),
      captionOf: (frame, step) =>
        t("challenge.step.spill", { step, color: paintsOf(frame)[frame.move ?? 0]?.name ?? "" }),
    },
  };
}
