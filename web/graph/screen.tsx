import { CircleHelp, Sprout } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Header } from "../shell/header";
import { useHotkeys } from "../shell/hotkeys";
import { notify } from "../shell/notices";
import { replaceRoute, route } from "../shell/route";
import { IconButton } from "../shell/ui/button";
import { WorldMap } from "./map/map";
import { Actions, Controls } from "./panels/controls";
import { HelpDialog, NewWorldDialog } from "./panels/dialogs";
import { Income } from "./panels/income";
import { MessageLog } from "./panels/log";
import { Prompt } from "./panels/prompt";
import { QueryPanel } from "./panels/query";
import "./screen.css";
import { playSoundFor } from "./sounds";
import type { Store } from "./store";

const CLASSIC = "graph/classic";
const SAVE_EVERY_MS = 4000;

export function Screen({ store }: { store: Store }): JSX.Element {
  const [dialog, setDialog] = useState<"new" | "help">();
  const close = (): void => setDialog(undefined);
  const help = (): void => setDialog("help");
  useHotkeys({ "?": help });
  useClassicRoute();
  usePresence(store);
  useSounds(store);

  const view = store.view.value;
  return (
    <div class="screen graph">
      <Header logo={<Logo />}>
        <IconButton
          icon={Sprout}
          label="New"
          tip="Start a new world"
          onClick={() => setDialog("new")}
        />
        <IconButton icon={CircleHelp} label="Help" hotkey="?" onClick={help} />
      </Header>
      <main class="graph-table" data-tool={view.tool}>
        <WorldMap store={store} />
        <div class="graph-panels">
          {view.query && <QueryPanel store={store} query={view.query} />}
          <Income view={view} />
          <Actions store={store} view={view} />
          <Prompt store={store} view={view} />
          <MessageLog messages={view.log} />
          <Controls store={store} view={view} />
        </div>
      </main>
      {dialog === "new" && <NewWorldDialog store={store} onClose={close} />}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </div>
  );
}

function Logo(): JSX.Element {
  return (
    <span class="graph-logo">
      Graph<span>Game</span>
    </span>
  );
}

/** Classic is the only mode, so each of the game's routes leads to it. */
function useClassicRoute(): void {
  const { path } = route.value;
  useLayoutEffect(() => {
    if (path === "graph/campaign") notify("The campaign is not out yet, so here is Classic.");
    if (path !== CLASSIC && path.startsWith("graph")) replaceRoute(CLASSIC);
  }, [path]);
}

/** Tells the store when the player leaves, and saves now and then while they stay. */
function usePresence(store: Store): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    document.addEventListener("visibilitychange", () => document.hidden && store.leave(), {
      signal,
    });
    addEventListener("pagehide", () => store.leave(), { signal });
    // Of two windows side by side, only the one in use may write.
    const timer = setInterval(() => document.hasFocus() && store.saveQuietly(), SAVE_EVERY_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
      store.leave();
    };
  }, [store]);
}

function useSounds(store: Store): void {
  useLayoutEffect(() => {
    let heard = store.view.peek().log.at(-1)?.serial;
    return store.view.subscribe(({ log, absence }) => {
      const latest = log.at(-1);
      const catchingUp = absence !== null && absence.ticksRun < absence.ticks;
      if (latest && latest.serial !== heard && !catchingUp) playSoundFor(latest.topic);
      heard = latest?.serial;
    });
  }, [store]);
}
