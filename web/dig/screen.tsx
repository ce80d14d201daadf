import { LayoutGrid } from "lucide-preact";
import type { JSX } from "preact";
import { today } from "../shell/calendar";
import { randomSeed } from "../shell/core";
import { useLink, useMode } from "../shell/route";
import { DialogButton } from "../shell/ui/dialog";
import { ModesDialog } from "./panels/modes";
import { type Mode, modes, type Store } from "./store";
import { Table } from "./table";

export function Screen({ stores }: { stores: Record<Mode, Store> }): JSX.Element {
  const mode = useMode("dig", modes);
  const store = stores[mode];
  useLink("dig/prospector", {
    openLink: (query) =>
      /^daily\b/i.test(query) && stores.prospector.send("openDaily", { today: today() }),
  });

  return (
    <Table key={mode} store={store} onNext={() => store.send("next", { seed: randomSeed() })}>
      <DialogButton icon={LayoutGrid} label="Modes" tip="Modes and records" hotkey="O">
        <ModesDialog stores={stores} current={mode} />
      </DialogButton>
    </Table>
  );
}
