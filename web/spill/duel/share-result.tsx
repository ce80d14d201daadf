import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { linkTo } from "../../shell/route";
import { preferences } from "../../shell/storage/preferences";
import { Dialog } from "../../shell/ui/dialog";
import { NicknameField } from "../../shell/ui/nickname-field";
import { useResultPicture } from "../../shell/ui/result-picture";
import { useSharing } from "../../shell/ui/share";
import { pathOf } from "../modes/paths";
import { linkToMatch } from "./link";
import type { MatchProps } from "./store";

/** Offers a finished game as a picture. A game by link also has the link that shows its end. */
export function ShareResultDialog({ store, match, players }: MatchProps): JSX.Element {
  const { opponent, outcome, nearArea, farArea, isHelped } = match;
  const isByLink = opponent === "byLink";
  const title = t("duel.picture.title");
  const score = t(`duel.picture.${outcome ?? "drew"}`, { own: nearArea, other: farArea });
  const closing = isByLink
    ? t("duel.picture.againstFriend", { name: players.far.name })
    : t("duel.picture.againstComputer", { strength: t(`duel.strength.${match.strength}`) });

  const link = isByLink ? linkToMatch(store) : linkTo(pathOf("duel"));
  const message = isByLink
    ? t("duel.send.message.over")
    : t("challenge.send.message", { title, score, closing });
  const sharing = useSharing(link, message, () => isByLink && store.send("markSent", {}));
  const name = preferences.value.nickname ?? "";
  const notes = isHelped ? [t("challenge.help.coached")] : [];
  const picture = useResultPicture({ title, name, score, notes, closing }, `${message} ${link}`);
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
      {isByLink && <p>{t("duel.send.about.over")}</p>}
      {picture.preview}
      <NicknameField />
      {sharing.box}
    </Dialog>
  );
}
