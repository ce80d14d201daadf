import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { randomSeed } from "../shell/core";
import { replaceRoute, route, useLink, useMode } from "../shell/route";
import { openDaily } from "../shell/today/link";
import { BasicScreen } from "./basic/screen";
import { ExpeditionScreen } from "./expedition/screen";
import { PATH } from "./expedition/share";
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
  const { expedition } = stores;
  const { path, query } = route.value;
  // Old links to the daily puzzle have Prospector's route.
  const isOldDailyLink = path === "dig/prospector" && isDaily(query);
  useLayoutEffect(() => {
    if (isOldDailyLink) replaceRoute(`${PATH}?${query}`);
  }, [isOldDailyLink, query]);

  useLink("dig/normal", stores.normal);
  useLink("dig/motherlode", stores.motherlode);
  useLink(isOldDailyLink ? "" : "dig/prospector", stores.prospector);
  useLink(CUSTOM, stores.custom);
  useLink(PATH, {
    openLink: (link) => (isDaily(link) ? openDaily(expedition, link) : expedition.openLink(link)),
  });

  const menu = menuOf(stores, mode);
  if (mode === "custom") return <ScriptedScreen store={stores.custom} menu={menu} />;
  if (mode === "expedition") return <ExpeditionScreen store={expedition} menu={menu} />;
  const store = stores[mode];
  const onNext = (): void => void store.send("nextRound", { seed: randomSeed() });
  return <BasicScreen key={mode} {...{ store, menu, onNext }} />;
}
