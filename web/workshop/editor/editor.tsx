import { CircleAlert, CircleCheck, Search } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PreviewResult } from "../../dig/sandbox/script.worker";
import { rich, t, textOf } from "../../shell/messages";
import { notify } from "../../shell/notices";
import { BareButton } from "../../shell/ui/button";
import type { Store } from "../store";
import { CodeView } from "./code-view";
import { completer } from "./completion";
import "./editor.css";

/** Shows the code editor, and below it the result and the console output of the last run. */
export function Editor({ store }: { store: Store }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<CodeView>(null);
  const { source } = store.draft;
  const outcome = store.latest.value;
  const [isSearching, setSearching] = useState(false);
  const hasProblem = Boolean(outcome?.error || outcome?.warning);
  const isTesting = outcome?.isMode && store.running.value && !hasProblem;

  useLayoutEffect(() => {
    if (!host.current) return;
    const onEdit = (text: string): boolean => {
      const refusal = store.send("editSource", { source: text });
      if (refusal) notify(t("workshop.editor.refused", { reason: refusal }));
      return !refusal;
    };
    view.current = new CodeView(
      host.current,
      completer(store.options.methods),
      onEdit,
      setSearching,
    );
    return () => view.current?.destroy();
  }, [store]);
  useLayoutEffect(() => view.current?.show(source), [source]);
  useLayoutEffect(() => view.current?.markErrorLine(outcome?.error?.line ?? 0), [outcome]);

  return (
    <section
      class={isSearching ? "plate editor searching" : "plate editor"}
      aria-label={t("workshop.editor")}
    >
      <div ref={host} class="code" />
      <div class={hasProblem ? "editor-foot faulty" : "editor-foot"}>
        <div class="run-status" role="status" aria-busy={store.running.value}>
          {outcome && !isTesting ? (
            <Status outcome={outcome} onGoTo={(line) => view.current?.goTo(line)} />
          ) : (
            t(isTesting ? "workshop.editor.testing" : "workshop.editor.running")
          )}
        </div>
        <BareButton
          icon={Search}
          label={t("workshop.search")}
          onClick={() => view.current?.toggleSearch()}
        />
      </div>
      {outcome && outcome.log.length > 0 && (
        <pre
          class="console"
          role="log"
          aria-live="off"
          aria-label={t("workshop.editor.console")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so keys must reach it.
          tabIndex={0}
        >
          {outcome.log.join("\n")}
        </pre>
      )}
    </section>
  );
}

function Status({
  outcome,
  onGoTo,
}: {
  outcome: PreviewResult;
  onGoTo: (line: number) => void;
}): JSX.Element {
  const { error, warning, preview, name, isMode } = outcome;
  if (!error) {
    const tiles = preview?.totals.reduce((sum, summary) => sum + summary.lootTiles, 0) ?? 0;
    const pebbles = preview?.round.terms.total ?? 0;
    const title = name || t("workshop.editor.unnamed");
    const success = isMode
      ? rich("workshop.editor.ready", { name: title })
      : rich("workshop.editor.hidAll", { name: title, pebbles, tiles });
    const Icon = warning ? CircleAlert : CircleCheck;
    return (
      <>
        <Icon size={20} aria-hidden />
        <p>{warning ? rich("workshop.editor.warning", { warning }) : success}</p>
      </>
    );
  }
  return (
    <>
      <CircleAlert size={20} aria-hidden />
      <p>
        {error.line > 0 && (
          <button type="button" onClick={() => onGoTo(error.line)}>
            {t("workshop.editor.line", { line: error.line })}
          </button>
        )}{" "}
        {textOf(error.message)}
      </p>
    </>
  );
}
