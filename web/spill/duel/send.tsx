import type { MatchView } from "@core/duel";
import { Send } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { notify } from "../../shell/notices";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { NicknameField } from "../../shell/ui/nickname-field";
import { isShareCancelled, useSharing } from "../../shell/ui/share";
import { ResultActions } from "../panels/result-actions";
import { linkToMatch } from "./link";
import type { MatchProps } from "./store";

function messageFor({ moveCount, nearArea, farArea }: MatchView): string {
  if (moveCount === 1) return t("duel.send.message.invite");
  return t("duel.send.message.move", { move: moveCount + 1, own: nearArea, other: farArea });
}

/**
 * A player's first move opens a `SendDialog` through `onOpen`, where they can give a nickname.
 * Later moves are sent in one tap, and open it only if the browser refuses.
 */
export function SendButton(props: MatchProps & { onOpen: () => void }): JSX.Element {
  const { store, match, onOpen } = props;
  const { hasUnsentMove, moveCount, outcome } = match;
  const sendAtOnce = async (): Promise<void> => {
    const [text, url] = [messageFor(match), linkToMatch(store)];
    try {
      if (navigator.share) {
        await navigator.share({ text, url });
      } else {
        await navigator.clipboard.writeText(`${text} ${url}`);
        notify(t("duel.send.copied"));
      }
      store.send("markSent", {});
    } catch (error) {
      if (!isShareCancelled(error)) onOpen();
    }
  };
  const isRoutine = hasUnsentMove && moveCount > 2 && !outcome;
  return (
    <ResultActions>
      <Button primary={hasUnsentMove} icon={Send} onClick={isRoutine ? sendAtOnce : onOpen}>
        {t(hasUnsentMove ? "duel.send.move" : "duel.send.again")}
      </Button>
    </ResultActions>
  );
}

export function SendDialog({ store, match }: MatchProps): JSX.Element {
  const { buttons, box, problem } = useSharing(linkToMatch(store), messageFor(match), () =>
    store.send("markSent", {}),
  );
  return (
    <Dialog title={t("duel.send.title")} problem={problem} footer={buttons}>
      <p>{t("duel.send.about")}</p>
      <NicknameField />
      {box}
    </Dialog>
  );
}
