import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../messages";
import { Button } from "../ui/button";
import { Dialog, useClose } from "../ui/dialog";
import { nothingChanged } from "../words";
import { additionsOf } from "./additions";
import type { SavesCore } from "./saves-core";
import { localSaves, type Merge, mergeIntoStorage, runMerge } from "./transfer";

/** A merge that has been checked, and that waits for the player's word. */
export interface PendingMerge {
  merge: Merge;
  /** What it would add, or undefined if this device has all of it already. */
  additions: string | undefined;
}

/** Tries a merge without storing anything. It throws if the backup or the link is refused. */
export async function prepareMerge(core: SavesCore, merge: Merge): Promise<PendingMerge> {
  return { merge, additions: additionsOf(runMerge(merge, await localSaves(core))) };
}

interface Props extends PendingMerge {
  core: SavesCore;
  /** More to say before the merge. */
  children?: ComponentChildren;
}

/** Asks before a merge, because the progress may be someone else's, and then says what it added. */
export function MergeDialog({ core, merge, additions, children }: Props): JSX.Element {
  const close = useClose();
  const nothingNew = "There is nothing new in it. This device has all of it already.";
  const [outcome, setOutcome] = useState(additions ? undefined : nothingNew);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  const add = async (): Promise<void> => {
    setBusy(true);
    try {
      const added = additionsOf(await mergeIntoStorage(core, merge));
      setOutcome(added ? `Added ${added}.` : nothingNew);
      setProblem(undefined);
    } catch (error) {
      setProblem(`that failed: ${messageOf(error).replace(/\.$/, "")}`);
    }
    setBusy(false);
  };

  const footer = outcome ? (
    <Button key="done" primary onClick={close}>
      Done
    </Button>
  ) : (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button primary disabled={isBusy} onClick={add}>
        Add to my progress
      </Button>
    </>
  );
  return (
    <Dialog
      title={outcome ? "Up to date" : "Is this yours?"}
      problem={nothingChanged(problem)}
      footer={footer}
    >
      <strong role="status">{outcome ?? `This adds ${additions}.`}</strong>
      {!outcome && (
        <p>
          You keep all that is on this device. If it is someone else’s progress, cancel: it cannot
          be taken out again.
        </p>
      )}
      {children}
    </Dialog>
  );
}
