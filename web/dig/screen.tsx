import { LayoutGrid } from "lucide-preact";
import type { JSX } from "preact";
import { today } from "../shell/calendar";
import { randomSeed } from "../shell/core";
import { useLink, useMode } from "../shell/route";
import { DialogButton, useDialog } from "../shell/ui/dialog";
import { PATH as CUSTOM } from "./custom/link";
import { CustomScreen } from "./custom/screen";
import { DailyShare, PATH } from "./expedition/share";
import { ExpeditionTable } from "./expedition/table";
import { ModesDialog, modes, type Stores } from "./panels/modes";
import { Table } from "./table";

function isDaily(query: string): boolean {
  return /^daily\b/i.test(query);
}

export function Screen({ stores }: { stores: Stores }): JSX.Element {
  const mode = useMode("dig", [...modes, "custom"]);
  const { expedition, prospector } = stores;
  const { dealt, result } = expedition.now.value.daily;
  const [showResult, resultDialog] = useDialog(
    result && dealt !== null && <DailyShare day={dealt} recap={result} />,
  );

  useLink("dig/prospector", {
    openLink: (query) => isDaily(query) && prospector.send("openDaily", { today: today() }),
  });
  useLink(CUSTOM, stores.custom);
  useLink(PATH, {
    openLink: (query) => {
      expedition.refresh();
      if (!isDaily(query)) expedition.openLink(query);
      else if (expedition.now.peek().daily.isDone) showResult();
      else expedition.send("openDaily", { today: today() });
    },
  });

  const modesButton = (
    <DialogButton icon={LayoutGrid} label="Modes" tip="Modes and records" hotkey="O">
      <ModesDialog stores={stores} current={mode} />
    </DialogButton>
  );
  if (mode === "custom") return <CustomScreen store={stores.custom}>{modesButton}</CustomScreen>;
  if (mode === "expedition") {
    return (
      <ExpeditionTable store={expedition}>
        {modesButton}
        {resultDialog}
      </ExpeditionTable>
    );
  }
  const store = stores[mode];
  return (
    <Table key={mode} store={store} onNext={() => store.send("next", { seed: randomSeed() })}>
      {modesButton}
    </Table>
  );
}
