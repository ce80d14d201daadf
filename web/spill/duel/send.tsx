import { Send } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { linkTo } from "../../shell/route";
import { preferences } from "../../shell/storage/preferences";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { NicknameField } from "../../shell/ui/nickname-field";
import { useSharing } from "../../shell/ui/share";
import { pathOf } from "../modes/paths";
import { ResultActions } from "../panels/result-actions";
import type { MatchProps } from "./store";

/** `onOpen` opens a `SendDialog`, which has to outlive this button. */
export function SendButton({ match, onOpen }: MatchProps & { onOpen: () => void }): JSX.Element {
  const { hasUnsentMove } = match;
  return (
    <ResultActions>
      <Button primary={hasUnsentMove} icon={Send} onClick={onOpen}>
        {t(hasUnsentMove ? "duel.send.move" : "duel.send.again")}
      </Button>
    </ResultActions>
  );
}

export function SendDialog({ store, match }: MatchProps): JSX.Element {
  const query = store.core.call("getMoveLink", { nickname: preferences.value.nickname ?? "" });
  const stage = match.outcome ? "over" : match.moveCount === 1 ? "invite" : "move";
  const { buttons, box, problem } = useSharing(
    linkTo(pathOf("duel"), query),
    t(`duel.send.message.${stage}`),
    () => store.send("markSent", {}),
  );
  return (
    <Dialog title={t("duel.send.title")} problem={problem} footer={buttons}>
      <p>{t(match.outcome ? "duel.send.about.over" : "duel.send.about")}</p>
      <NicknameField />
      {box}
    </Dialog>
  );
}
