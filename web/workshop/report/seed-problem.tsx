import type { JSX } from "preact";
import type { ReportResult } from "../../dig/sandbox/runner";
import { t, textOf } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import type { Store } from "../store";

interface Props {
  store: Store;
  result: ReportResult<unknown>;
  isOfDraft: boolean;
}

function describeProblem({ error, warning, seed }: ReportResult<unknown>): string | undefined {
  if (!error) {
    return (
      warning && t("workshop.problem.wrongTotal", { seed: warning.seed, reason: warning.message })
    );
  }
  const { line } = error;
  const message = textOf(error.message);
  const reason = line > 0 ? t("common.onLine", { line, reason: message }) : message;
  if (seed === undefined) return t("workshop.problem.error", { reason });
  return t("workshop.problem.errorOnSeed", { seed, reason });
}

/** Names the first seed on which the script failed or hid the wrong total, if there was one. */
export function SeedProblem({ store, result, isOfDraft }: Props): JSX.Element | null {
  const { error, warning } = result;
  const seed = error ? result.seed : warning?.seed;
  if (!error && !warning) return null;
  const canShow =
    seed !== undefined &&
    isOfDraft &&
    !store.outcome.value?.error &&
    seed !== store.draft.setup.seed;
  return (
    <>
      <p class="about mistake">{describeProblem(result)}</p>
      {canShow && (
        <Button onClick={() => store.setUp({ seed })}>
          {t("workshop.problem.useSeed", { seed })}
        </Button>
      )}
    </>
  );
}
