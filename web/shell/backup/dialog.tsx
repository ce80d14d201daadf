import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, refusalOf } from "../core";
import { FileButton } from "../files";
import { isPersistent } from "../storage/persistence";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import "../ui/fields.css";
import { sentence } from "../words";
import "./dialog.css";
import { type Checked, exportEverything, importRecords, type SavesCore } from "./transfer";

export { startSavesCore } from "./transfer";

interface Props {
  core: SavesCore;
  onClose: () => void;
}

export function SavesDialog({ core, onClose }: Props): JSX.Element {
  const [found, setFound] = useState<Checked[]>();
  const [problem, setProblem] = useState<string>();
  const [persistent, setPersistent] = useState(false);
  useEffect(() => void isPersistent().then(setPersistent), []);

  const replace = (records: Checked[]): Promise<void> =>
    importRecords(core, records).then(
      () => location.reload(),
      (error) => setProblem(`the import failed: ${messageOf(error)}`),
    );
  const footer = (
    <>
      <Button icon={Download} primary={!found} onClick={exportEverything}>
        {found ? "Export first" : "Export"}
      </Button>
      {found ? (
        <Button primary onClick={() => replace(found)}>
          Replace my saves
        </Button>
      ) : (
        <FileButton
          label="Import…"
          read={(bytes) => refusalOf(() => setFound(core.call("unpack", { bytes })))}
          onDone={setProblem}
        />
      )}
    </>
  );
  return (
    <Dialog title={found ? "Import these?" : "Your saves"} onClose={onClose} footer={footer}>
      {found ? <Contents records={found} /> : <Introduction persistent={persistent} />}
      {problem && (
        <p class="about mistake" role="alert">
          {sentence(problem)} Nothing has changed.
        </p>
      )}
    </Dialog>
  );
}

function Introduction({ persistent }: { persistent: boolean }): JSX.Element {
  return (
    <>
      <p>
        Your games, records, settings, scripts and levels are saved in this browser as you play.{" "}
        <strong>Export</strong> puts them all in one file, to keep or to import on another device.
      </p>
      <p class="about">
        {persistent
          ? "The browser has agreed to keep them until you clear its data."
          : "The browser may clear them if it runs short of room. Installing Gridbox usually prevents that."}
      </p>
    </>
  );
}

function Contents({ records }: { records: Checked[] }): JSX.Element {
  return (
    <>
      <p>Each of these replaces the one in this browser. Any others stay as they are.</p>
      <ul class="backup-contents">
        {records.map(({ name, title, summary }) => (
          <li key={name}>
            <strong>{title}</strong> <span class="about">{sentence(summary)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
