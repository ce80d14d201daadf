import type { Script } from "@core/workshop";
import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../../shell/files";
import { t } from "../../shell/messages";
import { SetAsideList } from "../../shell/set-aside";
import { Dialog, useClose } from "../../shell/ui/dialog";
import { SavedItemRow } from "../../shell/ui/saved-item-row";
import { methodExamples, modeExamples, scriptOf } from "../examples";
import type { Store } from "../store";

/**
 * Returns the dialog's error message and a `finish` function. Given a refusal, `finish` shows it;
 * otherwise it closes the dialog.
 */
function useFinish(): [problem: string | undefined, finish: (reason: string | undefined) => void] {
  const [refusal, setRefusal] = useState<string>();
  const close = useClose();
  return [refusal, (reason) => (reason ? setRefusal(reason) : close())];
}

export function OpenDialog({ store }: { store: Store }): JSX.Element {
  const [problem, finish] = useFinish();
  const open = (script: Script): void => finish(store.send("loadScript", { script }));
  const { saved, aside } = store.now.value;

  const footer = (
    <FileButton
      label={t("workshop.open.import")}
      mostBytes={store.options.mostFileBytes}
      read={(data, fileName) => store.send("importScript", { fileName, data })}
      onDone={finish}
    />
  );
  return (
    <Dialog title={t("workshop.open")} problem={problem} footer={footer}>
      {saved.length > 0 && <h3>{t("workshop.open.yours")}</h3>}
      {saved.map((script) => (
        <SavedItemRow
          key={script.name}
          name={script.name}
          onOpen={() => open(script)}
          onDelete={() => store.send("deleteScript", { name: script.name })}
        />
      ))}
      {aside.length > 0 && <h3>{t("shell.aside.title")}</h3>}
      <SetAsideList store={store} />
      {Object.entries({
        [t("workshop.open.modes")]: modeExamples,
        [t("workshop.open.methods")]: methodExamples,
      }).map(([title, examples]) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          {examples.map((example) => (
            <button
              key={example.name}
              type="button"
              class="list-row"
              onClick={() => open(scriptOf(example, store.options.usualSetup))}
            >
              <strong>{example.name}</strong> <span class="about">{t(example.summary)}</span>
            </button>
          ))}
        </Fragment>
      ))}
    </Dialog>
  );
}

export function SaveDialog({ store }: { store: Store }): JSX.Element {
  const { draft, saved } = store.now.value;
  const isTaken = (wanted: string): boolean =>
    saved.some((script) => script.name === wanted.trim());
  const [name, setName] = useState(draft.name);
  const [problem, finish] = useFinish();
  const save = (): void => finish(store.send("saveScriptAs", { name }));
  const verb = t(isTaken(name) ? "workshop.save.replace" : "workshop.save");
  return (
    <Dialog title={t("workshop.save")} submit={verb} onSubmit={save} problem={problem}>
      <label>
        {t("workshop.save.name")}
        <input
          class="field"
          required
          autofocus
          maxLength={store.options.mostNameLength}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <p class="about">{t(isTaken(name) ? "workshop.save.replaces" : "workshop.save.about")}</p>
    </Dialog>
  );
}
