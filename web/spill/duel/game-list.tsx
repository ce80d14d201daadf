import type { MatchSummary } from "@core/duel";
import type { JSX } from "preact";
import { shortDate } from "../../shell/calendar";
import { t } from "../../shell/messages";
import { Dialog, useClose } from "../../shell/ui/dialog";
import "../../shell/ui/modes.css";
import { Picture } from "../../shell/ui/picture";
import { DeletableRow } from "../../shell/ui/saved-item-row";
import { playersOf } from "./players";
import type { DuelStore } from "./store";

/** Lists the games: first those that wait for the player, then for a friend, then finished ones. */
export function GameListDialog({ store }: { store: DuelStore }): JSX.Element {
  const close = useClose();
  const hasGames = store.now.value.match !== null;
  const games = hasGames ? [...store.core.call("listMatches", {}).entries()] : [];
  games.sort(([, one], [, other]) => urgencyOf(other) - urgencyOf(one) || other.day - one.day);
  const open = (index: number): void => {
    store.send("openMatch", { index });
    close();
  };
  return (
    <Dialog title={t("duel.list.title")}>
      {games.map(([index, game]) => (
        <DeletableRow
          key={`${index} of ${games.length}`}
          name={titleOf(game)}
          onDelete={() => store.send("deleteMatch", { index })}
        >
          <button
            type="button"
            class="list-row mode"
            aria-current={index === 0 || undefined}
            onClick={() => open(index)}
          >
            <Picture art={playersOf(game).far.face} />
            <strong>
              <bdi>{titleOf(game)}</bdi>
            </strong>{" "}
            <span class="mode-summary">
              {t("duel.list.details", {
                state: stateOf(game),
                near: game.nearArea,
                far: game.farArea,
                date: shortDate(game.day),
              })}
            </span>
          </button>
        </DeletableRow>
      ))}
    </Dialog>
  );
}

function urgencyOf({ opponent, turn, hasUnsentMove }: MatchSummary): number {
  if (hasUnsentMove || (opponent === "byLink" && turn === "near")) return 2;
  return turn ? 1 : 0;
}

export function titleOf(game: MatchSummary): string {
  const { opponent, strength, friendName } = game;
  if (opponent === "sameDevice") return t("duel.title.sameDevice");
  if (opponent === "byLink") {
    return friendName ? t("duel.title.friend", { name: friendName }) : t("duel.title.byLink");
  }
  return t("duel.title.computer", { strength: t(`duel.strength.${strength}`) });
}

function stateOf(game: MatchSummary): string {
  const { opponent, turn, outcome, hasUnsentMove } = game;
  if (hasUnsentMove) return t("duel.list.unsent");
  if (opponent !== "sameDevice") return t(`duel.list.${outcome ?? turn ?? "near"}`);
  if (!turn) return t("duel.list.finished");
  return t("duel.turn.theirs", { name: playersOf(game)[turn].name });
}
