import { Sprout } from "lucide-preact";
import type { JSX } from "preact";
import "./screen.css";
import { Button } from "../../shell/ui/button";
import { DialogButton, FormDialog, useClose } from "../../shell/ui/dialog";
import { countOf } from "../../shell/words";
import { Clipboard, usesClipboard } from "../controls/clipboard";
import { GraphScreen } from "../layout/screen";
import { WorldMap } from "../map/map";
import { Minimap } from "../map/minimap";
import type { ClassicStore } from "../store";
import { useWorld } from "../use-world";
import { TimeControls, ToolPanel } from "./controls";
import { Income } from "./income";
import { MessageLog } from "./log";
import { Prompt } from "./prompt";
import { QueryPanel } from "./query";

export function ClassicScreen({ store }: { store: ClassicStore }): JSX.Element {
  // There is no sound while the world catches up after an absence.
  useWorld(store, () => {
    const { absence } = store.now.peek();
    return absence !== null && absence.ticksRun < absence.ticks;
  });
  const view = store.now.value;
  const newWorld = (
    <DialogButton icon={Sprout} label="New" tip="Start a new world">
      <NewWorldDialog store={store} />
    </DialogButton>
  );

  return (
    <GraphScreen store={store} button={newWorld}>
      <main class="graph-table" data-tool={view.tool}>
        <WorldMap store={store} />
        <div class="graph-panels">
          {view.query && <QueryPanel store={store} query={view.query} />}
          <Income store={store} view={view} />
          <Minimap store={store} />
          <ToolPanel store={store} view={view} />
          {usesClipboard(view) && !view.absence ? (
            <div class="panel prompt">
              <Clipboard store={store} view={view} />
            </div>
          ) : (
            <Prompt store={store} view={view} />
          )}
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
  const footer = <Button onClick={close}>Keep this one</Button>;
  return (
    <FormDialog title="Start again?" submit="New world" onApply={begin} footer={footer}>
      <p>
        A new world replaces this one and its {countOf(store.now.peek().structs, "struct")}. What
        you have built waits under Set aside: press the game's name.
      </p>
    </FormDialog>
  );
}
