import type { SimulatedPlayerStats, SkillReport } from "@core/lab";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exact } from "../../dig/numbers";
import type { ReportResult } from "../../dig/sandbox/runner";
import { debounce } from "../debounce";
import type { Store } from "../store";
import { figure, percent, Track } from "./charts";
import { SeedProblem } from "./seed-problem";

/** The report starts once the author has stopped typing for this long. */
const SETTLE_MS = 300;
/** This is an estimate of how long a person takes for a move, and was not measured. */
const SECONDS_A_MOVE = 3;

const CLUES = "To make skill pay, try a clue that tells more, or a hide method with a pattern.";
const remedies: Partial<Record<SkillReport["verdict"], string>> = {
  lottery: CLUES,
  mixed: CLUES,
};

/**
 * Reports whether skill or luck decides the script's mode. The figures are updated as more rounds
 * are simulated.
 */
export function Skill({ store }: { store: Store }): JSX.Element {
  const [result, setResult] = useState<
    ReportResult<SkillReport> & { job: string; isDone?: boolean }
  >();
  const job = JSON.stringify({
    source: store.draft.source,
    setup: { ...store.draft.setup, seed: 1 },
  });

  useEffect(() => {
    return debounce(SETTLE_MS, async (signal) => {
      const onReport = (report: SkillReport): void => setResult({ job, report });
      const end = await store.skillRunner.skillReport(JSON.parse(job), signal, onReport);
      if (!end) return;
      setResult((last) => ({
        ...end,
        job,
        report: end.error ? undefined : last?.report,
        isDone: true,
      }));
    });
  }, [store, job]);

  const now = result?.job === job ? result : undefined;
  const report = now?.report?.learner.rounds ? now.report : undefined;
  return (
    <section class="skill" aria-label="Is it any good?" aria-busy={!now?.isDone}>
      <h2>Is it any good?</h2>
      {report && <Figures report={report} />}
      {now && store.lastGood.value?.isMode && <SeedProblem store={store} result={now} isOfDraft />}
      {!now?.error && (
        <p class="about">
          {report
            ? `${exact(report.rounds)} simulated rounds${now?.isDone ? "" : " so far"}. The learner studies each stack once its round is over. The thin lines are margins of error.`
            : "Playing the first rounds…"}
        </p>
      )}
    </section>
  );
}

function Figures({ report }: { report: SkillReport }): JSX.Element {
  const { blind, learner, verdict, sentence, surePlan } = report;
  const points = Math.round(100 * learner.wins) - Math.round(100 * blind.wins);
  const hasSkill = verdict === "puzzle" || verdict === "mixed";
  const seconds = Math.round(learner.moves * SECONDS_A_MOVE);
  return (
    <>
      <p class={verdict === "puzzle" ? "answer good" : "answer"}>
        <strong>{sentence}</strong>
      </p>
      <div class="sides">
        <Wins name="A blind player" stats={blind} />
        <Wins name="A learning player" stats={learner} />
      </div>
      <ul>
        <li>
          {hasSkill
            ? `Skill adds ${Math.max(0, points)} wins in 100, and ${figure(learner.score - blind.score)} to the score.`
            : "Skill adds nothing that can be told from luck."}
        </li>
        <li>
          A round takes about {Math.round(learner.moves)} moves:{" "}
          {seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`}, at{" "}
          {SECONDS_A_MOVE} seconds a move.
        </li>
        <li>
          {surePlan
            ? `This plan has always won: ${surePlan}.`
            : "No one plan that was tried always wins."}
        </li>
        {remedies[verdict] && <li>{remedies[verdict]}</li>}
      </ul>
    </>
  );
}

function Wins({
  name,
  stats: { wins, margin, score },
}: {
  name: string;
  stats: SimulatedPlayerStats;
}): JSX.Element {
  return (
    <div>
      <p>
        {name} wins <strong>{percent(wins)}</strong>, and scores {figure(score)}
      </p>
      <Track value={wins} spread={margin} most={1} />
    </div>
  );
}
