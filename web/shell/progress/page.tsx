import { Play, QrCode } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { DeviceDialog, ReceiveDialog } from "../backup/device-dialog";
import { SafetyDialog } from "../backup/safety-dialog";
import type { SavesCore } from "../backup/saves-core";
import { useSaves } from "../backup/use-saves";
import { calendarDay } from "../calendar";
import { Header } from "../header";
import { t } from "../messages";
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

export function start(): ComponentType {
  return ProgressScreen;
}

function ProgressScreen(): JSX.Element {
  const { saves, problem } = useSaves(RECORDS);
  const today = calendarDay.value;
  const page = useMemo(
    () => saves?.core.call("getProgressPage", { today, records: saves.records }),
    [saves, today],
  );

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
    [path, !page],
  );

  const game = lastGame();
  return (
    <div class="screen">
      <Header>
        <IconButton
          icon={Play}
          label={t("progress.back")}
          tip={t("progress.back.tip", { game: t(game.name) })}
          hotkey="B"
          keys={["Escape"]}
          onClick={() => location.assign(`#/${game.id}`)}
        />
      </Header>
      {saves && page ? (
        <main class="progress">
          <div>
            <StreakProgress page={page} today={today}>
              <Button icon={QrCode} onClick={() => setDialog("device")}>
                {t("saves.send.title")}
              </Button>
            </StreakProgress>
            <SpillProgress spill={page.spill} core={saves.core} />
            <DigProgress dig={page.dig} />
            <GraphProgress graph={page.graph} />
          </div>
        </main>
      ) : (
        <main class="message-page">
          <p class="loading">{problem ?? t("shell.load.waiting")}</p>
        </main>
      )}
      <CloseDialogContext value={() => setDialog("")}>
        {saves && <QueryDialog key={dialog} query={dialog} core={saves.core} />}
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
