import { type Brush, brushWords } from "@core/editor";
import { Download, FilePlus, Library, Play, Settings2, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { encode } from "../../shell/core";
import { download, FileButton } from "../../shell/files";
import { notify } from "../../shell/notices";
import { SetAsideList } from "../../shell/set-aside";
import { Button, IconButton } from "../../shell/ui/button";
import { Dialog, DialogButton } from "../../shell/ui/dialog";
import { RadioCard } from "../../shell/ui/fields";
import { ShareLink } from "../../shell/ui/share";
import { UndoRedo } from "../../shell/ui/undo-redo";
import { sentence } from "../../shell/words";
import { GraphScreen } from "../layout/screen";
import { type CampaignStore, type EditorStore, MAX_LEVEL_BYTES } from "../store";
import { Canvas } from "./canvas";
import "./screen.css";
import { usePlannerStatus } from "./planner-status";
import { Settings } from "./settings";

const brushHelp: Record<Brush, string> = {
  soil: "Farms make currency from soil.",
  barren: "It can be built on, but yields nothing.",
  water: "Nothing stands on it. Connections cross it.",
  rock: "Nothing stands on it, or crosses it.",
  beacon: "Adds a beacon, or takes one away. Settings has what it burns.",
  command: "Moves the Command Node.",
};

export function EditorScreen({
  store,
  campaign,
}: {
  store: EditorStore;
  campaign: CampaignStore;
}): JSX.Element {
  const [brush, setBrush] = useState<Brush>("water");
  const [refusal, setRefusal] = useState<string>();

  const status = usePlannerStatus(store, campaign);

  // If the author has just won the level more cheaply than the planner, that sets its stars.
  useLayoutEffect(() => {
    const win = campaign.core.call("getDraftBestCost", {});
    if (win) store.send("recordWin", win);
  }, [store, campaign]);

  const draft = store.now.value;
  const play = (): void => {
    campaign.send("playLevelFile", { isDraft: true, data: encode(draft.file) });
    location.assign("#/graph/campaign");
  };
  const library = (
    <DialogButton icon={Library} label="Mine" tip="My levels">
      <Dialog title="My levels">
        <p class="about">
          New, Import and a link each keep the level that you were making here. Choose one to go on
          with it.
        </p>
        <SetAsideList store={store} />
      </Dialog>
    </DialogButton>
  );

  return (
    <GraphScreen store={store} button={library} isPuzzle>
      <main class="level-editor">
        <p class="draft-name">
          <strong>{draft.name}</strong>{" "}
          <span class="about" aria-live="polite">
            {status}
          </span>
        </p>
        <Canvas
          rows={draft.rows}
          paintsOnDrag={brush !== "beacon"}
          onPaint={(cell, continues) =>
            setRefusal(store.send("paintTile", { ...cell, brush, continues }))
          }
        />
        <div class="draft-tools">
          <fieldset class="brushes" aria-label="Brush">
            {brushWords.map((name) => (
              <RadioCard
                key={name}
                name="brush"
                checked={name === brush}
                onPick={() => {
                  setBrush(name);
                  setRefusal(undefined);
                }}
              >
                <i class={name} style={{ background: `var(--${name})` }} />
                {name}
              </RadioCard>
            ))}
          </fieldset>
          <p class={refusal ? "about mistake" : "about"} role="status">
            {refusal ? sentence(refusal) : brushHelp[brush]}
          </p>
          <div class="draft-row">
            <UndoRedo store={store} />
            <DialogButton icon={Settings2} label="Settings">
              <Settings store={store} />
            </DialogButton>
            <IconButton
              icon={FilePlus}
              label="New"
              tip="Start again. This one stays in My levels"
              onClick={() => setRefusal(store.send("newLevel", {}))}
            />
            <IconButton
              icon={Download}
              label="Export"
              onClick={() => download(`${draft.name || "level"}.txt`, "text/plain", draft.file)}
            />
            <DialogButton icon={Share2} label="Share">
              <ShareLink
                title="Share this level"
                about={`The link holds the whole level. ${status}`}
                store={store}
                path="graph/campaign"
              />
            </DialogButton>
          </div>
          <div class="draft-row">
            <FileButton
              label="Import…"
              mostBytes={MAX_LEVEL_BYTES}
              read={(data) => store.send("importLevel", { data })}
              onDone={(problem) => problem && notify(`${sentence(problem)} Nothing has changed.`)}
            />
            <Button primary icon={Play} onClick={play}>
              Play
            </Button>
          </div>
        </div>
      </main>
    </GraphScreen>
  );
}
