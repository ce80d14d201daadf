import type { Report } from "@core/lab";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exact } from "../../dig/numbers";
import type { Finding, Subject } from "../../dig/sandbox/runner";
import { countOf } from "../../shell/words";
import { methodExamples, scriptOf } from "../examples";
import type { Store } from "../store";
import { Trouble } from "./trouble";
import "./balance.css";
import { Questions } from "./questions";

/** A pause in typing. A report costs more than a preview, so it waits longer. */
const SETTLE_MS = 400;

/** A method that can be compared. */
interface Candidate {
  key: string;
  group: string;
  label: string;
  subject: Subject;
}

/** All are judged on the draft's stack. A saved script or an example brings its own parameters. */
function candidatesIn(store: Store): Candidate[] {
  const { draft, saved } = store.now.value;
  const setup = { ...draft.setup, seed: 1 };
  const entry = (group: string, label: string, subject: Subject): Candidate => ({
    key: `${group}/${label}`,
    group,
    label,
    subject,
  });
  const scripts = (group: string, list: typeof saved): Candidate[] =>
    list.map(({ name, source, setup: { params, texts } }) =>
      entry(group, name, { source, setup: { ...setup, params, texts } }),
    );
  return [
    entry("Editor", "This script", { source: draft.source, setup }),
    ...store.catalogue.methods.map(({ name }) => entry("Built in", name, { builtIn: name, setup })),
    ...scripts(
      "Examples",
      methodExamples.map((example) => scriptOf(example, store.catalogue.usualSetup)),
    ),
    ...scripts("Your scripts", saved),
  ];
}

interface Side {
  candidate: Candidate | undefined;
  choose: (key: string) => void;
  /** The last one stays in view while the next is worked out. */
  finding: Finding<Report> | undefined;
  isBusy: boolean;
}

function useSide(store: Store, candidates: Candidate[], chosen: Signal<string>): Side {
  const key = chosen.value;
  const choose = (next: string): void => {
    chosen.value = next;
  };
  const [result, setResult] = useState<{ job: string; finding: Finding<Report> }>();
  const candidate = candidates.find((other) => other.key === key) ?? candidates[0];
  const job = JSON.stringify(candidate?.subject);

  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const finding = await store.surveyor.survey(JSON.parse(job), stop.signal);
      if (finding) setResult({ job, finding });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [store, job]);
  return { candidate, choose, finding: result?.finding, isBusy: result?.job !== job };
}

/** The balance report, for two methods side by side. */
export function Balance({ store }: { store: Store }): JSX.Element {
  const candidates = candidatesIn(store);
  const first = useSide(store, candidates, store.compared[0]);
  const second = useSide(store, candidates, store.compared[1]);
  const { width, height, depth, total, digs, dropCost } = store.draft.setup.terms;
  return (
    <div class="balance" aria-busy={first.isBusy || second.isBusy}>
      <p class="about">
        On {width}×{height}×{depth} stacks of {exact(total)} pebble, with {countOf(digs, "dig")} and{" "}
        {dropCost} for a drop.
      </p>
      <div class="sides pickers">
        <Picker label="First method" store={store} side={first} candidates={candidates} />
        <Picker label="Second method" store={store} side={second} candidates={candidates} />
      </div>
      <Questions
        subjects={[first, second].map(({ candidate, finding }) => ({
          name: candidate?.label ?? "",
          report: finding?.report,
        }))}
      />
    </div>
  );
}

interface PickerProps {
  label: string;
  store: Store;
  side: Side;
  candidates: Candidate[];
}

function Picker({ label, store, side, candidates }: PickerProps): JSX.Element {
  const groups = [...new Set(candidates.map(({ group }) => group))];
  return (
    <div>
      <select
        class="field"
        aria-label={label}
        value={side.candidate?.key}
        onChange={(event) => side.choose(event.currentTarget.value)}
      >
        {groups.map((name) => (
          <optgroup key={name} label={name}>
            {candidates
              .filter(({ group }) => group === name)
              .map(({ key, label: text }) => (
                <option key={key} value={key}>
                  {text}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <Footnote store={store} side={side} />
    </div>
  );
}

function Footnote({
  store,
  side: { finding, isBusy, candidate },
}: Pick<PickerProps, "store" | "side">): JSX.Element {
  if (isBusy || !finding) return <p class="about">Dealing stacks…</p>;
  return (
    <>
      {finding.report && <p class="about">Over {exact(finding.report.stacks)} seeds</p>}
      <Trouble store={store} finding={finding} isOfDraft={candidate?.group === "Editor"} />
    </>
  );
}
