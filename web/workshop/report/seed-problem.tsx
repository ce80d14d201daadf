import type { JSX } from "preact";
import type { ReportResult } from "../../dig/sandbox/runner";
import { Button } from "../../shell/ui/button";
import type { Store } from "../store";

interface Props {
  store: Store;
  result: ReportResult<unknown>;
  isOfDraft: boolean;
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
      <p class="about mistake">
        {error ? "It fails" : "The sum is off"}
        {seed !== undefined && ` on seed ${seed}`}
        {error && error.line > 0 && `, at line ${error.line}`}. {(error ?? warning)?.message}
      </p>
      {canShow && <Button onClick={() => store.setUp({ seed })}>Use seed {seed}</Button>}
    </>
  );
}
