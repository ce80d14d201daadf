import type { JSX } from "preact";
import type { Finding } from "../../dig/sandbox/runner";
import { Button } from "../../shell/ui/button";
import type { Store } from "../store";

interface Props {
  store: Store;
  finding: Finding<unknown>;
  isOfDraft: boolean;
}

/** The first seed on which a script failed, or hid the wrong sum, if there was one. */
export function Trouble({ store, finding, isOfDraft }: Props): JSX.Element | null {
  const { fault, warning } = finding;
  const seed = fault ? finding.seed : warning?.seed;
  if (!fault && !warning) return null;
  const canShow =
    seed !== undefined &&
    isOfDraft &&
    !store.outcome.value?.fault &&
    seed !== store.draft.setup.seed;
  return (
    <>
      <p class="about mistake">
        {fault ? "It fails" : "The sum is off"}
        {seed !== undefined && ` on seed ${seed}`}
        {fault && fault.line > 0 && `, at line ${fault.line}`}. {(fault ?? warning)?.message}
      </p>
      {canShow && <Button onClick={() => store.setUp({ seed })}>Use seed {seed}</Button>}
    </>
  );
}
