import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ShareMode } from "../../dig/scripted/screen";
import { t, textOf } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { ShareLink } from "../../shell/ui/share";
import type { Store } from "../store";

/** Gives the draft's link. It holds back that of a mode with a problem, unless the author insists. */
export function ShareDraft({ store }: { store: Store }): JSX.Element {
  const [insists, setInsists] = useState(false);
  if (!store.lastGood.value?.isMode) {
    const words = { title: t("workshop.share.title"), about: t("workshop.share.about") };
    return <ShareLink {...words} store={store} path="workshop" />;
  }

  const { error, warning } = store.latest.value ?? {};
  const problem = error ? textOf(error.message) : warning;
  const isTesting = store.running.value;
  if (insists || (!isTesting && !problem)) return <ShareMode store={store} />;
  const footer = <Button onClick={() => setInsists(true)}>{t("workshop.share.anyway")}</Button>;
  return (
    <Dialog title={t("dig.custom.share")} problem={isTesting ? undefined : problem} footer={footer}>
      <p>{t(isTesting ? "workshop.editor.testing" : "workshop.share.notReady")}</p>
    </Dialog>
  );
}
