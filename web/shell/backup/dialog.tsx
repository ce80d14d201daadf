import { Download, QrCode } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../files";
import { rich, t } from "../messages";
import { saveFailure } from "../storage/autosave";
import { Button } from "../ui/button";
import { Dialog, useClose } from "../ui/dialog";
import "../ui/fields.css";
import { DamagedSaves, ReplacedSaves } from "./leftovers";
import { MergeDialog, type PendingMerge, prepareMerge } from "./merge-dialog";
import type { SavesCore } from "./saves-core";
import { exportEverything } from "./transfer";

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
        {t("common.export.action")}
      </Button>
      <FileButton
        label={t("saves.dialog.import")}
        mostBytes={MOST_BYTES}
        read={read}
        onDone={setProblem}
      />
    </>
  );
  return (
    <Dialog
      title={t("saves.dialog.title")}
      problem={problem && t("common.nothingChanged", { reason: problem })}
      footer={footer}
    >
      <p>{t(saveFailure.value ? "saves.dialog.notSaving" : "saves.dialog.saving")}</p>
      <Button icon={QrCode} onClick={showLink}>
        {t("saves.send.title")}
      </Button>
      <p>{rich("saves.dialog.aboutExport")}</p>
      <p>{rich("saves.dialog.aboutImport")} </p>
      <ReplacedSaves read={read} onProblem={setProblem} />
      <DamagedSaves />
    </Dialog>
  );
}
