import type { SimulatedPlayerStats, SkillReport } from "@core/lab";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ReportResult } from "../../dig/sandbox/runner";
import { rich, t, textOf } from "../../shell/messages";
import { debounce } from "../debounce";
import type { Store } from "../store";
import { figure, percent, Track } from "./charts";
import { SeedProblem } from "./seed-problem";

/** The report starts once the author has stopped typing for this long. */
const SETTLE_MS = 300;
/** This is an estimate of how long a person takes for a move, and was not measured. */
const SECONDS_A_MOVE = 3;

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
    <section class="skill" aria-label={t("workshop.skill")} aria-busy={!now?.isDone}>
      <h2>{t("workshop.skill")}</h2>
      {report && <Figures report={report} />}
      {now && store.lastGood.value?.isMode && <SeedProblem store={store} result={now} isOfDraft />}
      {!now?.error && (
        <p class="about">
          {report
            ? t("workshop.skill.about", { rounds: report.rounds, isDone: now?.isDone === true })
            : t("workshop.skill.starting")}
        </p>
      )}
    </section>
  );
}

function Figures({ report }: { report: SkillReport }): JSX.Element {
  const { blind, learner, verdict, surePlan } = report;
  const points = Math.round(100 * learner.wins) - Math.round(100 * blind.wins);
  const hasSkill = verdict === "puzzle" || verdict === "mixed";
  const seconds = Math.round(learner.moves * SECONDS_A_MOVE);
  return (
    <>
      <p class={verdict === "puzzle" ? "answer good" : "answer"}>
        <strong>{t(`workshop.skill.verdict.${verdict}`)}</strong>
      </p>
      <div class="sides">
        <Wins player="blind" stats={blind} />
        <Wins player="learner" stats={learner} />
      </div>
      <ul>
        <li>
          {hasSkill
            ? t("workshop.skill.gain", {
                wins: Math.max(0, points),
                score: figure(learner.score - blind.score),
              })
            : t("workshop.skill.noGain")}
        </li>
        <li>
          {t("workshop.skill.length", {
            moves: Math.round(learner.moves),
            seconds,
            minutes: seconds < 120 ? 0 : Math.round(seconds / 60),
            pace: SECONDS_A_MOVE,
          })}
        </li>
        <li>{surePlan ? textOf(surePlan) : t("workshop.skill.noSurePlan")}</li>
        {(verdict === "lottery" || verdict === "mixed") && <li>{t("workshop.skill.remedy")}</li>}
      </ul>
    </>
  );
}

function Wins({
  player,
  stats: { wins, margin, score },
}: {
  player: "blind" | "learner";
  stats: SimulatedPlayerStats;
}): JSX.Element {
  return (
    <div>
      <p>{rich(`workshop.skill.${player}`, { wins: percent(wins), score: figure(score) })}</p>
      <Track value={wins} spread={margin} most={1} />
    </div>
  );
}
