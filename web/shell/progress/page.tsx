import type { ProgressPage } from "@core/saves";
import { Play, QrCode } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { DeviceDialog, ReceiveDialog } from "../backup/device-dialog";
import { SafetyDialog } from "../backup/safety-dialog";
import { type SavesCore, startSavesCore } from "../backup/saves-core";
import { mergeCount, savesOf } from "../backup/transfer";
import { calendarDay } from "../calendar";
import { useListener } from "../effects";
import { Header } from "../header";
import { messageOf, t } from "../messages";
import { lastGame, replaceRoute, route } from "../route";
import { Button, IconButton } from "../ui/button";
import { CloseDialogContext } from "../ui/dialog";
import { DigProgress } from "./dig";
import { GraphProgress } from "./graph";
import "./page.css";
import { SpillProgress } from "./spill";
import { StreakProgress } from "./streak";

/** The records that the page reads. Leaving out the rest saves reading a large world. */
const RECORDS = [
  ...["spill", "spill-puzzles", "graph-campaign", "graph-frontier"],
  ...["expedition", "normal", "motherlode", "prospector", "custom"].map((mode) => `dig-${mode}`),
];

interface Loaded {
  core: SavesCore;
  page: ProgressPage;
}

async function load(running: SavesCore | undefined, today: number): Promise<Loaded> {
  const core = running ?? (await startSavesCore());
  return {
    core,
    page: core.call("getProgressPage", { today, records: await savesOf(core, RECORDS) }),
  };
}

export function start(): ComponentType {
  return ProgressScreen;
}

function ProgressScreen(): JSX.Element {
  const [loaded, setLoaded] = useState<Loaded>();
  const [problem, setProblem] = useState<string>();
  const today = calendarDay.value;
  const reload = (): void =>
    void load(loaded?.core, today).then(setLoaded, (error) => setProblem(messageOf(error)));
  useEffect(reload, [today, mergeCount.value]);
  // Something may have been played in another tab.
  useListener(window, "focus", reload);

  // A query names the dialog to open. It is removed from the address, which may hold a player's progress.
  const { path, query } = route.value;
  const [dialog, setDialog] = useState("");
  useLayoutEffect(() => {
    if (!query || route.peek().game.id !== "progress") return;
    setDialog(query);
    replaceRoute(path);
  }, [path, query]);
  useLayoutEffect(
    () => document.getElementById(path.replace("/", "-"))?.scrollIntoView(),
    [path, !loaded],
  );

  const game = lastGame();
  return (
    <div class="screen">
      <Header>
        <IconButton
          icon={Play}
          label="Play"
          tip={`Back to ${t(game.name)}`}
          hotkey="B"
          keys={["Escape"]}
          onClick={() => location.assign(`#/${game.id}`)}
        />
      </Header>
      {loaded ? (
        <main class="progress">
          <div>
            <StreakProgress page={loaded.page} today={today}>
              <Button icon={QrCode} onClick={() => setDialog("device")}>
                Continue on another device
              </Button>
            </StreakProgress>
            <SpillProgress spill={loaded.page.spill} core={loaded.core} />
            <DigProgress dig={loaded.page.dig} />
            <GraphProgress graph={loaded.page.graph} />
          </div>
        </main>
      ) : (
        <main class="message-page">
          <p class="loading">
            {problem
              ? `Your progress could not be read. Check your connection. (${problem})`
              : "Loading…"}
          </p>
        </main>
      )}
      <CloseDialogContext value={() => setDialog("")}>
        {loaded && <QueryDialog key={dialog} query={dialog} core={loaded.core} />}
      </CloseDialogContext>
    </div>
  );
}

/** Other queries, such as one that a tracker added, open nothing. */
function QueryDialog({ query, core }: { query: string; core: SavesCore }): JSX.Element | null {
  if (query === "device") return <DeviceDialog core={core} />;
  if (query === "keep") return <SafetyDialog core={core} />;
  return /(^|&)add\b/.test(query) ? <ReceiveDialog core={core} query={query} /> : null;
}
