import type { JSX } from "preact";
import { today } from "../shell/calendar";
import { randomSeed } from "../shell/core";
import { useLink, useMode } from "../shell/route";
import { openDaily } from "../shell/today/link";
import { useDialog } from "../shell/ui/dialog";
import { PATH as CUSTOM } from "./custom/link";
import { CustomScreen } from "./custom/screen";
import { DailyShare, PATH } from "./expedition/share";
import { ExpeditionTable } from "./expedition/table";
import { Modes, modes } from "./panels/modes";
import type { Stores } from "./stores";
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
    openLink: (query) => isDaily(query) && openDaily(prospector, query),
  });
  useLink(CUSTOM, stores.custom);
  useLink(PATH, {
    openLink: (query) => {
      expedition.refresh();
      if (!isDaily(query)) expedition.openLink(query);
      else if (expedition.now.peek().daily.isDone) showResult();
      else expedition.send("openDaily", { today: today(), day: null });
    },
  });

  const modesButton = <Modes stores={stores} current={mode} />;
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
