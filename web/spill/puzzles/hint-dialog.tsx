import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { Dialog, useClose } from "../../shell/ui/dialog";

/** Asks before a hint lowers the player's rating. */
export function HintDialog({ onAccept }: { onAccept: () => void }): JSX.Element {
  const close = useClose();
  const accept = (): void => {
    close();
    onAccept();
  };
  return (
    <Dialog
      title={t("spill.puzzle.hint.title")}
      submit={t("spill.puzzle.hint.show")}
      onSubmit={accept}
      footer={<Button onClick={close}>{t("spill.puzzle.hint.cancel")}</Button>}
    >
      <p>{t("spill.puzzle.hint.about")}</p>
    </Dialog>
  );
}
