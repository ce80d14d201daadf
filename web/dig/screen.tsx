import { LayoutGrid } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { randomSeed } from "../shell/core";
import { useHotkeys } from "../shell/hotkeys";
import { replaceRoute, route } from "../shell/route";
import { preferences, setPreferences } from "../shell/storage/preferences";
import { IconButton } from "../shell/ui/button";
import { ModesDialog } from "./panels/modes";
import { type Mode, modes } from "./protocol";
import type { Store } from "./store";
import { Table } from "./table";

export function Screen({ stores }: { stores: Record<Mode, Store> }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const chooseMode = (): void => setChoosing(true);
  useHotkeys({ o: chooseMode });
  const mode = useMode();
  const store = stores[mode];
  useDailyLink(stores.prospector);
  useCalendar(stores.prospector);

  return (
    <>
      <Table key={mode} store={store} onNext={() => store.send("next", { seed: randomSeed() })}>
        <IconButton
          icon={LayoutGrid}
          label="Modes"
          tip="Modes and records"
          hotkey="O"
          onClick={chooseMode}
        />
      </Table>
      {choosing && (
        <ModesDialog stores={stores} current={mode} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}

/** The mode in the address, or else the one last played. The address then names it, for Back. */
function useMode(): Mode {
  const named = (name: string | undefined): Mode | undefined => modes.find((mode) => mode === name);
  const { path } = route.value;
  const mode = named(path.split("/")[1]) ?? named(preferences.peek().digMode) ?? "normal";
  useLayoutEffect(() => setPreferences({ digMode: mode }), [mode]);
  useLayoutEffect(() => {
    if (path.startsWith("dig") && path !== `dig/${mode}`) replaceRoute(`dig/${mode}`);
  }, [path, mode]);
  return mode;
}

function useDailyLink(prospector: Store): void {
  const { path, query } = route.value;
  useLayoutEffect(() => {
    if (path !== "dig/prospector" || !/^daily\b/i.test(query)) return;
    prospector.send("openDaily", {});
    replaceRoute(path);
  }, [prospector, path, query]);
}

/** A page that was left open overnight has a new daily stack to offer. */
function useCalendar(prospector: Store): void {
  useLayoutEffect(() => {
    const refresh = (): void => prospector.refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [prospector]);
}
