import type { Script } from "@core/workshop";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AsideList } from "../../shell/aside";
import { FileButton } from "../../shell/files";
import { Button } from "../../shell/ui/button";
import { Dialog } from "../../shell/ui/dialog";
import { KeptRow } from "../../shell/ui/kept-row";
import { nothingChanged } from "../../shell/words";
import { examples, scriptOf } from "../examples";
import type { Store } from "../store";

interface Props {
  store: Store;
  onClose: () => void;
}

export function OpenDialog({ store, onClose }: Props): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const finish = (reason: string | undefined): void => (reason ? setRefusal(reason) : onClose());
  const open = (script: Script): void => finish(store.send("open", { script }));
  const { saved, aside } = store.now.value;

  const footer = (
    <FileButton
      label="Import a file…"
      mostBytes={store.catalogue.mostFileBytes}
      read={(data, fileName) => store.send("import", { fileName, data })}
      onDone={finish}
    />
  );
  return (
    <Dialog title="Open" onClose={onClose} problem={nothingChanged(refusal)} footer={footer}>
      {saved.length > 0 && <h3>Your scripts</h3>}
      {saved.map((script) => (
        <KeptRow
          key={script.name}
          name={script.name}
          onOpen={() => open(script)}
          onDelete={() => store.send("remove", { name: script.name })}
        />
      ))}
      {aside.length > 0 && <h3>Set aside, unsaved</h3>}
      <AsideList store={store} onClose={onClose} />
      <h3>Examples</h3>
      {examples.map((example) => (
        <button
          key={example.name}
          type="button"
          class="list-row"
          onClick={() => open(scriptOf(example, store.catalogue.usualSetup))}
        >
          <strong>{example.name}</strong> <span class="about">{example.summary}</span>
        </button>
      ))}
    </Dialog>
  );
}

export function SaveDialog({ store, onClose }: Props): JSX.Element {
  const { draft, saved } = store.now.value;
  const isTaken = (wanted: string): boolean =>
    saved.some((script) => script.name === wanted.trim());
  const [name, setName] = useState(
    isTaken(draft.name) ? draft.name : store.outcome.peek()?.name || draft.name,
  );
  const [refusal, setRefusal] = useState<string>();
  const save = (): void => {
    const reason = store.send("saveAs", { name });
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
