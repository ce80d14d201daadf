import type { JSX } from "preact";
import { lazy } from "../../shell/lazy";
import { HelpButton } from "../../shell/ui/help";

const SpillHelp = lazy(async () => (await import("./help-dialog")).SpillHelp);

export function Help(): JSX.Element {
  return (
    <HelpButton>
      <SpillHelp />
    </HelpButton>
  );
}
