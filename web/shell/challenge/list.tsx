import type { JSX } from "preact";
import { shortDate } from "../calendar";
import { t, textOf } from "../messages";
import { Dialog } from "../ui/dialog";
import type { ChallengeGame } from "./game";
import { showChallenge } from "./opener";
import { nameOf, outcomeOf } from "./words";

/** Lists the challenges that friends have sent in this mode, the newest first. */
export function ChallengeList<Frame>({ game }: { game: ChallengeGame<Frame> }): JSX.Element {
  const { store } = game;
  return (
    <Dialog title={t("challenge.list.title")}>
      {store.core.call("getChallenges", {}).map((challenge) => {
        const { rival, puzzle, day } = challenge;
        if (!rival) return null;
        const title = game.titleOf(new URLSearchParams(puzzle));
        return (
          <button
            key={rival.id}
            type="button"
            class="button challenge-row"
            onClick={() => showChallenge(store, { id: rival.id })}
          >
            <span>
              {t("challenge.list.result", { name: nameOf(rival), score: textOf(rival.text) })}{" "}
              <span class="about">
                {t("challenge.list.detail", { title, date: shortDate(day) })}
              </span>
            </span>{" "}
            <span class="tag">{outcomeOf(challenge)}</span>
          </button>
        );
      })}
    </Dialog>
  );
}
