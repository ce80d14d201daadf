import type { ChallengeResultView } from "@core/spill";
import type { JSX } from "preact";
import { t, textOf } from "../messages";
import { linkTo } from "../route";
import { preferences } from "../storage/preferences";
import { Dialog } from "../ui/dialog";
import { NicknameField } from "../ui/nickname-field";
import { useResultPicture } from "../ui/result-picture";
import { LongLinkWarning, useSharing } from "../ui/share";
import type { ChallengeGame } from "./game";
import type { OpenedChallenge } from "./opener";
import { nameOf, notesOn } from "./words";

interface Props<Frame> {
  game: ChallengeGame<Frame>;
  opened: OpenedChallenge;
  title: string;
  own: ChallengeResultView;
}

/** Offers one of the player's results as a link and a picture. */
export function SendDialog<Frame>({ game, opened, title, own }: Props<Frame>): JSX.Element {
  const { answers, isFromLink } = opened;
  const { query, isChecked, name } = game.store.core.call("getChallengeLink", {
    id: own.id,
    nickname: preferences.value.nickname,
    addressLength: linkTo(game.path).length + 1,
  });
  const link = linkTo(game.path, game.shorten?.(query) ?? query);
  const score = textOf(own.text);
  const closing = answers
    ? t("challenge.send.against", { name: nameOf(answers), score: textOf(answers.text) })
    : t(own.isBest ? "challenge.ask.match" : "challenge.ask.beat");
  const message = t("challenge.send.message", { title, score, closing });

  const sharing = useSharing(link, message);
  const picture = useResultPicture(
    { title, name, score, notes: notesOn(own), closing },
    `${message} ${link}`,
  );
  return (
    <Dialog
      title={t(answers ? "challenge.reply" : "shell.challenge.send")}
      problem={sharing.problem ?? picture.problem}
      footer={
        <>
          {picture.button}
          {sharing.buttons}
        </>
      }
    >
      {isFromLink && <p>{t("challenge.send.ownLink")}</p>}
      {picture.preview}
      <NicknameField />
      {!isChecked && <p class="about">{t("challenge.send.unchecked")}</p>}
      <LongLinkWarning link={link} />
      {sharing.box}
    </Dialog>
  );
}
