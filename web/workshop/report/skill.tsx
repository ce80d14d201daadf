import type { Showing, SkillReport } from "@core/lab";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exact } from "../../dig/numbers";
import type { Finding } from "../../dig/sandbox/runner";
import type { Store } from "../store";
import { figure, percent, Track } from "./charts";
import { Trouble } from "./trouble";

/** A pause in typing. */
const SETTLE_MS = 300;
/** An assumption, for a person who reads the clues. */
const SECONDS_A_MOVE = 3;

const CLUES = "To make skill pay, try a clue that tells more, or a hide method with a pattern.";
const remedies: Partial<Record<SkillReport["character"], string>> = {
  lottery: CLUES,
  mixed: CLUES,
};

/** Whether the script is a puzzle or a lottery. The figures sharpen as more rounds are played. */
export function Skill({ store }: { store: Store }): JSX.Element {
  const [finding, setFinding] = useState<
    Finding<SkillReport> & { job: string; isDone?: boolean }
  >();
  const job = JSON.stringify({
    source: store.draft.source,
    setup: { ...store.draft.setup, seed: 1 },
  });

  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const end = await store.student.study(JSON.parse(job), stop.signal, (report) =>
        setFinding({ job, report }),
      );
      if (end)
        setFinding((last) => ({
          ...end,
          job,
          report: end.fault ? undefined : last?.report,
          isDone: true,
        }));
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [store, job]);

  const now = finding?.job === job ? finding : undefined;
  const report = now?.report?.learner.rounds ? now.report : undefined;
  return (
    <section class="skill" aria-label="Is it any good?" aria-busy={!now?.isDone}>
      <h2>Is it any good?</h2>
      {report && <Figures report={report} />}
      {now && store.lastGood.value?.isMode && <Trouble store={store} finding={now} isOfDraft />}
      {!now?.fault && (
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
  const { blind, learner, character, verdict, surePlan } = report;
  const points = Math.round(100 * learner.wins) - Math.round(100 * blind.wins);
  const hasSkill = character === "puzzle" || character === "mixed";
  const seconds = Math.round(learner.moves * SECONDS_A_MOVE);
  return (
    <>
      <p class={character === "puzzle" ? "answer good" : "answer"}>
        <strong>{verdict}</strong>
      </p>
      <div class="sides">
        <Wins name="A blind player" showing={blind} />
        <Wins name="A learning player" showing={learner} />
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
        {remedies[character] && <li>{remedies[character]}</li>}
      </ul>
    </>
  );
}

function Wins({
  name,
  showing: { wins, margin, score },
}: {
  name: string;
  showing: Showing;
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
