import type { JSX } from "preact";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { Dialog, useClose } from "../../shell/ui/dialog";
import type { DuelStore } from "./store";

export interface ChangedLink {
  query: string;
  changedMove: number;
}

/** Points out a link whose earlier moves differ from those of the game on this device. */
export function ChangedLinkDialog(props: ChangedLink & { store: DuelStore }): JSX.Element {
  const { store, query, changedMove } = props;
  const close = useClose();
  const keepBoth = (): void => {
    store.send("keepChangedLink", { query });
    close();
  };
  return (
    <Dialog
      title={t("duel.changed.title")}
      footer={<Button onClick={keepBoth}>{t("duel.changed.keepBoth")}</Button>}
      submit={t("duel.changed.keepMine")}
      onSubmit={close}
    >
      <p>{t("duel.changed.move", { move: changedMove })}</p>
      <p class="about">{t("duel.changed.about")}</p>
    </Dialog>
  );
}
