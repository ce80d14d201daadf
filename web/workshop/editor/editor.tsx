import { CircleAlert, CircleCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PreviewResult } from "../../dig/sandbox/script.worker";
import { rich, t, textOf } from "../../shell/messages";
import { notify } from "../../shell/notices";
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

  useLayoutEffect(() => {
    if (!host.current) return;
    view.current = new CodeView(host.current, completer(store.options.methods), (text) => {
      const refusal = store.send("editSource", { source: text });
      if (refusal) notify(t("workshop.editor.refused", { reason: refusal }));
      return !refusal;
    });
    return () => view.current?.destroy();
  }, [store]);
  useLayoutEffect(() => view.current?.show(source), [source]);
  useLayoutEffect(() => view.current?.markErrorLine(outcome?.error?.line ?? 0), [outcome]);

  return (
    <section class="plate editor" aria-label={t("workshop.editor")}>
      <div ref={host} class="code" />
      <div
        class={outcome?.error || outcome?.warning ? "run-status faulty" : "run-status"}
        role="status"
        aria-busy={store.running.value}
      >
        {outcome ? (
          <Status outcome={outcome} onGoTo={(line) => view.current?.goTo(line)} />
        ) : (
          t("workshop.editor.running")
        )}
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
