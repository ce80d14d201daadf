import type { JSX } from "preact";
import { t, textOf } from "./messages";
import type { AnyStore } from "./store";
import { Dialog, useClose } from "./ui/dialog";
import { SavedItemRow } from "./ui/saved-item-row";

/** Lists the unfinished work that a new game, a link or an import replaced, the newest first. */
export function SetAsideList({ store }: { store: AnyStore }): JSX.Element {
  const close = useClose();
  const { aside } = store.now.value;
  const resume = (index: number): void => {
    store.request("resume", { index });
    close();
  };
  return (
    <>
      {aside.map((summary, index) => (
        <SavedItemRow
          key={`${index} of ${aside.length}`}
          name={textOf(summary)}
          onOpen={() => resume(index)}
          onDelete={() => store.request("discard", { index })}
        />
      ))}
    </>
  );
}

export function SetAsideDialog({ store }: { store: AnyStore }): JSX.Element {
  return (
    <Dialog title={t("shell.aside.title")}>
      <p class="about">{t("shell.aside.about")}</p>
      <SetAsideList store={store} />
    </Dialog>
  );
}
