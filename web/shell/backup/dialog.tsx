import { Download, QrCode } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../files";
import { saveFailure } from "../storage/autosave";
import { Button } from "../ui/button";
import { Dialog, useClose } from "../ui/dialog";
import "../ui/fields.css";
import { nothingChanged } from "../words";
import { DamagedSaves, ReplacedSaves } from "./leftovers";
import { MergeDialog, type PendingMerge, prepareMerge } from "./merge-dialog";
import type { SavesCore } from "./saves-core";
import { exportEverything } from "./transfer";

export { startSavesCore } from "./saves-core";

/** The same limit as the core's `kMaxBackupMegabytes`. */
const MOST_BYTES = 128 << 20;

export function SavesDialog({ core }: { core: SavesCore }): JSX.Element {
  const close = useClose();
  const [pending, setPending] = useState<PendingMerge>();
  const [problem, setProblem] = useState<string>();
  if (pending) return <MergeDialog core={core} {...pending} />;

  const read = async (data: Uint8Array): Promise<undefined> => {
    setPending(await prepareMerge(core, (records) => core.call("mergeBackup", { records, data })));
  };
  const showLink = (): void => {
    close();
    location.assign("#/progress?device");
  };
  const footer = (
    <>
      <Button icon={Download} primary onClick={exportEverything}>
        Export
      </Button>
      <FileButton label="Import…" mostBytes={MOST_BYTES} read={read} onDone={setProblem} />
    </>
  );
  return (
    <Dialog title="Your saves" problem={nothingChanged(problem)} footer={footer}>
      <p>
        {saveFailure.value
          ? "This browser is not saving your games now."
          : "Your games are saved in this browser as you play."}
      </p>
      <Button icon={QrCode} onClick={showLink}>
        Continue on another device
      </Button>
      <p>
        <strong>Export</strong> puts everything in one file, with your worlds, scripts and
        unfinished games. <strong>Import</strong> adds such a file to what is here, and replaces
        nothing.
      </p>
      <ReplacedSaves read={read} onProblem={setProblem} />
      <DamagedSaves />
    </Dialog>
  );
}
