import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { preferences } from "../../shell/storage/preferences";
import { Dialog } from "../../shell/ui/dialog";
import { NicknameField } from "../../shell/ui/nickname-field";
import { useResultPicture } from "../../shell/ui/result-picture";
import { useSharing } from "../../shell/ui/share";
import { linkToMatch } from "./link";
import type { MatchProps } from "./store";

/** Offers the link that shows how a game by link ended, and a picture of its score. */
export function ShareResultDialog({ store, match, players }: MatchProps): JSX.Element {
  const { outcome, nearArea, farArea } = match;
  const link = linkToMatch(store);
  const message = t("duel.send.message.over");
  const sharing = useSharing(link, message, () => store.send("markSent", {}));
  const words = {
    title: t("duel.picture.title"),
    name: preferences.value.nickname ?? "",
    score: t(`duel.picture.${outcome ?? "drew"}`, { own: nearArea, other: farArea }),
    notes: [],
    closing: t("duel.picture.againstFriend", { name: players.far.name }),
  };
  const picture = useResultPicture(words, `${message} ${link}`);
  return (
    <Dialog
      title={t("duel.send.result")}
      problem={sharing.problem ?? picture.problem}
      footer={
        <>
          {picture.button}
          {sharing.buttons}
        </>
      }
    >
      <p>{t("duel.send.about.over")}</p>
      {picture.preview}
      <NicknameField />
      {sharing.box}
    </Dialog>
  );
}
