import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf, t } from "../messages";
import { Button } from "../ui/button";
import { Dialog, useClose } from "../ui/dialog";
import { describeAdditions } from "./additions";
import type { SavesCore } from "./saves-core";
import { localSaves, type Merge, mergeIntoStorage, runMerge } from "./transfer";

/** A merge that has been checked, and that waits for the player's word. */
export interface PendingMerge {
  merge: Merge;
  /** Says what it would add. It is undefined if this device has all of it already. */
  additions: string | undefined;
}

/** Tries a merge without storing anything. It throws if the backup or the link is refused. */
export async function prepareMerge(core: SavesCore, merge: Merge): Promise<PendingMerge> {
  return {
    merge,
    additions: describeAdditions(runMerge(merge, await localSaves(core)), "willAdd"),
  };
}

interface Props extends PendingMerge {
  core: SavesCore;
  /** More to say before the merge. */
  children?: ComponentChildren;
}

/** Asks before a merge, because the progress may be someone else's, and then says what it added. */
export function MergeDialog({ core, merge, additions, children }: Props): JSX.Element {
  const close = useClose();
  const nothingNew = t("saves.merge.nothingNew");
  const [outcome, setOutcome] = useState(additions ? undefined : nothingNew);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  const add = async (): Promise<void> => {
    setBusy(true);
    try {
      setOutcome(describeAdditions(await mergeIntoStorage(core, merge), "added") ?? nothingNew);
      setProblem(undefined);
    } catch (error) {
      setProblem(t("saves.merge.failed", { detail: messageOf(error) }));
    }
    setBusy(false);
  };

  const footer = outcome ? (
    <Button key="done" primary onClick={close}>
      {t("saves.merge.done")}
    </Button>
  ) : (
    <>
      <Button onClick={close}>{t("saves.merge.cancel")}</Button>
      <Button primary disabled={isBusy} onClick={add}>
        {t("saves.merge.add")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t(outcome ? "saves.merge.doneTitle" : "saves.merge.title")}
      problem={problem}
      footer={footer}
    >
      <strong role="status">{outcome ?? additions}</strong>
      {!outcome && <p>{t("saves.merge.warning")}</p>}
      {children}
    </Dialog>
  );
}
