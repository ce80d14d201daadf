import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../shell/files";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { nothingChanged } from "../../shell/words";
import { examples, scriptOf } from "../examples";
import type { Script } from "../protocol";
import type { Store } from "../store";
import "./library.css";

interface Props {
  store: Store;
  onClose: () => void;
}

export function OpenDialog({ store, onClose }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const finish = (reason: string | undefined): void => (reason ? setRefusal(reason) : onClose());
  const open = (script: Script): void => finish(store.send("open", { script }));
  const { saved } = store.library.value;

  const footer = (
    <FileButton
      label="Import a file…"
      mostBytes={store.catalogue.mostFileBytes}
      read={(bytes, fileName) => store.send("import", { fileName, bytes })}
      onDone={finish}
    />
  );
  return (
    <Dialog title="Open" onClose={onClose} problem={nothingChanged(refusal)} footer={footer}>
      {saved.length > 0 && <h3>Your scripts</h3>}
      {saved.map((script) => (
        <SavedRow
          key={script.name}
          name={script.name}
          onOpen={() => open(script)}
          onDelete={() => store.send("remove", { text: script.name })}
        />
      ))}
      <h3>Examples</h3>
      {examples.map((example) => (
        <button
          key={example.name}
          type="button"
          class="script-row"
          onClick={() => open(scriptOf(example, store.catalogue.usualSetup))}
        >
          <strong>{example.name}</strong> <span class="about">{example.summary}</span>
        </button>
      ))}
    </Dialog>
  );
}

interface RowProps {
  name: string;
  onOpen: () => void;
  onDelete: () => void;
}

function SavedRow({ name, onOpen, onDelete }: RowProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <div class="saved-row">
      <button type="button" class="script-row" onClick={onOpen}>
        <strong>{name}</strong>
      </button>
      {asking && <Button onClick={onDelete}>Delete for good</Button>}
      <button
        type="button"
        class="close"
        aria-label={`Delete ${name}`}
        aria-expanded={asking}
        onClick={() => setAsking(!asking)}
      >
        <Trash2 size={20} aria-hidden />
      </button>
    </div>
  );
}

export function SaveDialog({ store, onClose }: Props): JSX.Element {
  const { draft, saved } = store.library.value;
  const isTaken = (wanted: string): boolean =>
    saved.some((script) => script.name === wanted.trim());
  const [name, setName] = useState(
    isTaken(draft.name) ? draft.name : store.outcome.peek()?.name || draft.name,
  );
  const [refusal, setRefusal] = useState<string>();
  const save = (): void => {
    const reason = store.send("saveAs", { text: name });
    if (reason) setRefusal(reason);
    else onClose();
  };
  const footer = (
    <Button primary submit>
      {isTaken(name) ? "Replace" : "Save"}
    </Button>
  );
  return (
    <Dialog
      title="Save"
      onClose={onClose}
      onSubmit={save}
      problem={nothingChanged(refusal)}
      footer={footer}
    >
      <label>
        Name
        <input
          class="field"
          required
          autofocus
          maxLength={store.catalogue.mostNameLength}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <p class="about">
        {isTaken(name)
          ? "This replaces your saved script of that name."
          : "It is kept in this browser, with its stack and parameters."}
      </p>
    </Dialog>
  );
}
