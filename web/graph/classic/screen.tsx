import { Sprout } from "lucide-preact";
import type { JSX } from "preact";
import "./screen.css";
import { t } from "../../shell/messages";
import { Button } from "../../shell/ui/button";
import { DialogButton, FormDialog, useClose } from "../../shell/ui/dialog";
import { Clipboard, usesClipboard } from "../controls/clipboard";
import { GraphScreen } from "../layout/screen";
import { MapHand, WorldMap } from "../map/map";
import { Minimap } from "../map/minimap";
import type { ClassicStore } from "../store";
import { useWorld } from "../use-world";
import { TimeControls, ToolPanel } from "./controls";
import { ClassicHelp } from "./help";
import { Income } from "./income";
import { MessageLog } from "./log";
import { missingTool, Prompt } from "./prompt";
import { QueryPanel } from "./query";

export function ClassicScreen({ store }: { store: ClassicStore }): JSX.Element {
  // There is no sound while the world catches up after an absence.
  useWorld(store, () => {
    const { absence } = store.now.peek();
    return absence !== null && absence.ticksRun < absence.ticks;
  });
  const view = store.now.value;
  const newWorld = (
    <DialogButton icon={Sprout} label={t("classic.new")} tip={t("classic.new.tip")}>
      <NewWorldDialog store={store} />
    </DialogButton>
  );

  return (
    <GraphScreen
      store={store}
      caption={t("graph.mode.classic")}
      help={<ClassicHelp />}
      button={newWorld}
    >
      <main class="graph-table" data-tool={view.tool}>
        <WorldMap store={store} />
        {view.hand && !missingTool(view) && <MapHand hand={view.hand} />}
        <div class="graph-panels">
          {view.query && <QueryPanel store={store} query={view.query} />}
          <Minimap store={store} />
          <ToolPanel store={store} view={view} />
          {usesClipboard(view) && !view.absence ? (
            <div class="panel prompt">
              <Clipboard store={store} view={view} />
            </div>
          ) : (
            <Prompt store={store} view={view} />
          )}
          <Income store={store} view={view} />
          <MessageLog messages={view.log} />
          <TimeControls store={store} view={view} />
        </div>
      </main>
    </GraphScreen>
  );
}

function NewWorldDialog({ store }: { store: ClassicStore }): JSX.Element {
  const close = useClose();
  const begin = (): string | undefined => store.send("newWorld", {});
  const footer = <Button onClick={close}>{t("classic.new.keep")}</Button>;
  return (
    <FormDialog
      title={t("classic.new.title")}
      submit={t("classic.new.confirm")}
      onApply={begin}
      footer={footer}
    >
      <p>{t("classic.new.about")}</p>
    </FormDialog>
  );
}
