import type { ChallengeResultView } from "@core/spill";
import swords from "@pictures/crossed-swords";
import type { JSX } from "preact";
import { t } from "../messages";
import { FormDialog } from "../ui/dialog";
import { Picture } from "../ui/picture";
import type { ChallengeGame } from "./game";
import { ResultCard } from "./result-card";
import { nameOf } from "./words";

interface Props<Frame> {
  game: ChallengeGame<Frame>;
  title: string;
  rival: ChallengeResultView;
}

/** Shows a friend's score before the player has played the puzzle. */
export function Invitation<Frame>({ game, title, rival }: Props<Frame>): JSX.Element {
  const { store } = game;
  const play = (): string | undefined =>
    store.now.peek().challenge?.rival?.id === rival.id
      ? undefined
      : store.send("playChallenge", { id: rival.id });
  return (
    <FormDialog
      title={t("challenge.invite.title")}
      layout="challenge invitation"
      submit={t("challenge.invite.play")}
      onApply={play}
    >
      <Picture art={swords} />
      <p class="about">{title}</p>
      <ResultCard name={nameOf(rival)} result={rival} />
      <p>
        <strong>{t(rival.isBest ? "challenge.ask.match" : "challenge.ask.beat")}</strong>{" "}
        <span class="about">
          {t(rival.isChecked ? "challenge.invite.checked" : "challenge.invite.unchecked")}
        </span>
      </p>
    </FormDialog>
  );
}
