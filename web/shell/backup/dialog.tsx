import type { CheckedRecord } from "@core/saves";
import { Download, Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../core";
import { FileButton } from "../files";
import { saveFailure } from "../storage/autosave";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Switch } from "../ui/fields";
import { countOf, nothingChanged } from "../words";
import {
  exportEverything,
  type ImportUndo,
  type LocalSave,
  loadImportUndo,
  localSaves,
  replaceRecords,
  type SavesCore,
} from "./transfer";

export { startSavesCore } from "./transfer";

/** The same limit as the core's `kMaxBackupMegabytes`. */
const MOST_BYTES = 128 << 20;

/** A save in the imported file, the local save that it would replace, and whether to import it. */
interface ImportChoice {
  incoming: CheckedRecord;
  present: LocalSave | undefined;
  isChosen: boolean;
}

export function SavesDialog({ core }: { core: SavesCore }): JSX.Element {
  const [choices, setChoices] = useState<ImportChoice[]>();
  const [problem, setProblem] = useState<string>();
  const [successMessage, setSuccessMessage] = useState<string>();
  const [replaced, setReplaced] = useState<ImportUndo>();
  useEffect(() => void loadImportUndo().then(setReplaced, () => undefined), [successMessage]);

  const read = async (data: Uint8Array): Promise<undefined> => {
    const records = core.call("readBackup", { data });
    const here = await localSaves(core);
    setSuccessMessage(undefined);
    setChoices(
      records.map((incoming) => ({
        incoming,
        present: here.get(incoming.name),
        isChosen: incoming.hasProgress,
      })),
    );
  };
  const replace = async ({ texts, isUndone }: ImportUndo, success: string): Promise<void> => {
    try {
      await replaceRecords(core, texts, isUndone);
      setProblem(undefined);
      setChoices(undefined);
      setSuccessMessage(success);
    } catch (error) {
      setProblem(`that failed: ${messageOf(error).replace(/\.$/, "")}`);
    }
  };

  const chosen = choices?.filter(({ isChosen }) => isChosen).map(({ incoming }) => incoming) ?? [];
  const take = (): Promise<void> => {
    const texts = Object.fromEntries(chosen.map(({ name, text }) => [name, text]));
    return replace({ texts, isUndone: false }, `Imported ${countOf(chosen.length, "save")}.`);
  };
  const swapBack = ({ texts, isUndone }: ImportUndo): Promise<void> =>
    replace({ texts, isUndone: !isUndone }, `The import is ${isUndone ? "back" : "undone"}.`);

  const footer = choices ? (
    <Button primary once disabled={chosen.length === 0} onClick={take}>
      Replace my saves
    </Button>
  ) : (
    <>
      <Button icon={Download} primary onClick={exportEverything}>
        Export
      </Button>
      <FileButton label="Import…" mostBytes={MOST_BYTES} read={read} onDone={setProblem} />
    </>
  );
  return (
    <Dialog
      title={choices ? "Import these?" : "Your saves"}
      problem={nothingChanged(problem)}
      footer={footer}
    >
      <strong role="status" hidden={!successMessage}>
        {successMessage}
      </strong>
      {replaced && !choices && (
        <Button icon={replaced.isUndone ? Redo2 : Undo2} once onClick={() => swapBack(replaced)}>
          {replaced.isUndone ? "Redo" : "Undo"} the last import
        </Button>
      )}
      {choices ? <ImportChoices choices={choices} onChange={setChoices} /> : <Introduction />}
    </Dialog>
  );
}

function Introduction(): JSX.Element {
  return (
    <>
      <p>
        {saveFailure.value
          ? "This browser is not saving your games now."
          : "Your games, records, settings, scripts and levels are saved in this browser as you play."}{" "}
        <strong>Export</strong> puts them all in one file, to keep or to import on another device.
      </p>
      <p class="about">
        A browser may clear them when it runs short of room, and Safari does after seven days
        without a visit. On an iPhone or iPad, the Home Screen app keeps saves of its own: export
        here, and import there.
      </p>
    </>
  );
}

interface ImportChoicesProps {
  choices: ImportChoice[];
  onChange(choices: ImportChoice[]): void;
}

function ImportChoices({ choices, onChange }: ImportChoicesProps): JSX.Element {
  const about = ({ incoming, present }: ImportChoice): string => {
    const here = present ? (present.checked?.summary ?? "a later release's save") : "nothing yet";
    return `In the file: ${incoming.hasProgress ? incoming.summary : "nothing yet"}. Here: ${here}.`;
  };
  return (
    <>
      <p>Each one that is on replaces what is here. You can undo that afterwards.</p>
      {choices.map((choice) => (
        <Switch
          key={choice.incoming.name}
          label={choice.incoming.title}
          about={about(choice)}
          on={choice.isChosen}
          onChange={(isChosen) =>
            onChange(choices.map((one) => (one === choice ? { ...choice, isChosen } : one)))
          }
        />
      ))}
    </>
  );
}
