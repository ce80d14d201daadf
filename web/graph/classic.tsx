import type { JSX } from "preact";
import "./classic.css";
import { GraphHeader, type ScreenProps } from "./header";
import { WorldMap } from "./map/map";
import { Minimap } from "./map/minimap";
import { Clipboard, hasClipboardWork } from "./panels/clipboard";
import { Actions, Controls } from "./panels/controls";
import { NewWorld } from "./panels/dialogs";
import { Income } from "./panels/income";
import { MessageLog } from "./panels/log";
import { Aim } from "./panels/milestones";
import { Prompt } from "./panels/prompt";
import { QueryPanel } from "./panels/query";
import { usePresence } from "./presence";

export function ClassicScreen({ store, campaign }: ScreenProps): JSX.Element {
  usePresence(store);
  const view = store.now.value;
  return (
    <div class="screen graph">
      <GraphHeader store={store} campaign={campaign} isPuzzle={false}>
        <NewWorld store={store} />
      </GraphHeader>
      <main class="graph-table" data-tool={view.tool}>
        <WorldMap store={store} />
        <div class="graph-panels">
          {view.query && <QueryPanel store={store} query={view.query} />}
          <Income view={view}>
            <Aim store={store} view={view} />
          </Income>
          <Minimap store={store} />
          <Actions store={store} view={view} />
          {hasClipboardWork(view) && !view.absence ? (
            <div class="panel prompt">
              <Clipboard store={store} view={view} />
            </div>
          ) : (
            <Prompt store={store} view={view} />
          )}
          <MessageLog messages={view.log} />
          <Controls store={store} view={view} />
        </div>
      </main>
    </div>
  );
}
