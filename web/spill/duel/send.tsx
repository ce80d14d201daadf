import { Send } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { NicknameField } from "../../shell/ui/nickname-field";
import { useSharing } from "../../shell/ui/share";
import { ResultActions } from "../panels/result-actions";
import { linkToMatch } from "./link";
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
  const stage = match.moveCount === 1 ? "invite" : "move";
  const { buttons, box, problem } = useSharing(
    linkToMatch(store),
    t(`duel.send.message.${stage}`),
    () => store.send("markSent", {}),
  );
  return (
    <Dialog title={t("duel.send.title")} problem={problem} footer={buttons}>
      <p>{t("duel.send.about")}</p>
      <NicknameField />
      {box}
    </Dialog>
  );
}
