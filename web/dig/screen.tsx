import type { JSX } from "preact";
import { today } from "../shell/calendar";
import { randomSeed } from "../shell/core";
import { notify } from "../shell/notices";
import { useLink, useMode } from "../shell/route";
import { openDaily } from "../shell/today/link";
import { useDialog } from "../shell/ui/dialog";
import { BasicScreen } from "./basic/screen";
import { ExpeditionScreen } from "./expedition/screen";
import { DailyShare, PATH } from "./expedition/share";
import { menuOf } from "./menus/menu";
import { modes } from "./menus/modes";
import type { ModeStores } from "./menus/stores";
import { PATH as CUSTOM } from "./scripted/link";
import { ScriptedScreen } from "./scripted/screen";

function isDaily(query: string): boolean {
  return /^daily\b/i.test(query);
}

export function Screen({ stores }: { stores: ModeStores }): JSX.Element {
  const mode = useMode("dig", [...modes, "custom"]);
  const { expedition, prospector } = stores;
  const { day, result } = expedition.now.value.daily;
  const [showResult, resultDialog] = useDialog(result && <DailyShare day={day} summary={result} />);

  useLink("dig/normal", stores.normal);
  useLink("dig/motherlode", stores.motherlode);
  useLink("dig/prospector", {
    openLink: (query) =>
      isDaily(query) ? openDaily(prospector, query) : prospector.openLink(query),
  });
  useLink(CUSTOM, stores.custom);
  useLink(PATH, {
    openLink: (query) => {
      expedition.refresh();
      if (!isDaily(query)) return expedition.openLink(query);
      if (expedition.now.peek().daily.result) return showResult();
      // If another device has played today's run, there is no result to show, and this says so.
      const refusal = expedition.send("openDaily", { today: today(), day: null });
      if (refusal) notify(refusal);
    },
  });

  const menu = menuOf(stores, mode);
  if (mode === "custom") return <ScriptedScreen store={stores.custom} menu={menu} />;
  if (mode === "expedition") {
    return (
      <>
        <ExpeditionScreen store={expedition} menu={menu} />
        {resultDialog}
      </>
    );
  }
  const store = stores[mode];
  const onNext = (): void => void store.send("nextRound", { seed: randomSeed() });
  return <BasicScreen key={mode} {...{ store, menu, onNext }} />;
}
