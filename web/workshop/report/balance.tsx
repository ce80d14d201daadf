import type { BalanceReport } from "@core/lab";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ReportResult, ReportSubject } from "../../dig/sandbox/runner";
import { t } from "../../shell/messages";
import { debounce } from "../debounce";
import { methodExamples, scriptOf } from "../examples";
import type { Store } from "../store";
import { SeedProblem } from "./seed-problem";
import "./balance.css";
import { Questions } from "./questions";

/**
 * The report starts once the author has stopped typing for this long. It waits longer than the
 * preview, because it costs more.
 */
const SETTLE_MS = 400;

type MethodGroup = "editor" | "builtIn" | "examples" | "saved";

/** A hide method that the author can choose for one side of the comparison. */
interface MethodChoice {
  key: string;
  group: MethodGroup;
  label: string;
  subject: ReportSubject;
}

/**
 * Lists the methods that can be compared. All use the draft's stack, but a saved script or an
 * example keeps its own parameters.
 */
function candidatesIn(store: Store): MethodChoice[] {
  const { draft, saved } = store.now.value;
  const setup = { ...draft.setup, seed: 1 };
  const entry = (group: MethodGroup, label: string, subject: ReportSubject): MethodChoice => ({
    key: `${group}/${label}`,
    group,
    label,
    subject,
  });
  const scripts = (group: MethodGroup, list: typeof saved): MethodChoice[] =>
    list.map(({ name, source, setup: { params, texts } }) =>
      entry(group, name, { source, setup: { ...setup, params, texts } }),
    );
  return [
    {
      ...entry("editor", t("workshop.balance.thisScript"), { source: draft.source, setup }),
      key: "editor",
    },
    ...store.options.methods.map(({ name }) => entry("builtIn", name, { builtIn: name, setup })),
    ...scripts(
      "examples",
      methodExamples.map((example) => scriptOf(example, store.options.usualSetup)),
    ),
    ...scripts("saved", saved),
  ];
}

interface ComparisonSide {
  candidate: MethodChoice | undefined;
  choose: (key: string) => void;
  /** The latest report. It stays on screen while the next one is computed. */
  result: ReportResult<BalanceReport> | undefined;
  isBusy: boolean;
}

function useSide(store: Store, candidates: MethodChoice[], chosen: Signal<string>): ComparisonSide {
  const key = chosen.value;
  const choose = (next: string): void => {
    chosen.value = next;
  };
  const [latest, setLatest] = useState<{ job: string; result: ReportResult<BalanceReport> }>();
  const candidate = candidates.find((other) => other.key === key) ?? candidates[0];
  const job = JSON.stringify(candidate?.subject);

  useEffect(() => {
    return debounce(SETTLE_MS, async (signal) => {
      const result = await store.balanceRunner.balanceReport(JSON.parse(job), signal);
      if (result) setLatest({ job, result });
    });
  }, [store, job]);
  return { candidate, choose, result: latest?.result, isBusy: latest?.job !== job };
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
        {t("workshop.balance.terms", { width, height, depth, total, digs, dropCost })}
      </p>
      <div class="sides pickers">
        <Picker
          label={t("workshop.balance.first")}
          store={store}
          side={first}
          candidates={candidates}
        />
        <Picker
          label={t("workshop.balance.second")}
          store={store}
          side={second}
          candidates={candidates}
        />
      </div>
      <Questions
        subjects={[first, second].map(({ candidate, result }) => ({
          name: candidate?.label ?? "",
          report: result?.report,
        }))}
      />
    </div>
  );
}

interface PickerProps {
  label: string;
  store: Store;
  side: ComparisonSide;
  candidates: MethodChoice[];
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
          <optgroup key={name} label={t(`workshop.balance.group.${name}`)}>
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
  side: { result, isBusy, candidate },
}: Pick<PickerProps, "store" | "side">): JSX.Element {
  if (isBusy || !result) return <p class="about">{t("workshop.balance.busy")}</p>;
  return (
    <>
      {result.report && (
        <p class="about">{t("workshop.balance.stacks", { stacks: result.report.stacks })}</p>
      )}
      <SeedProblem store={store} result={result} isOfDraft={candidate?.group === "editor"} />
    </>
  );
}
