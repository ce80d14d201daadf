import { type Brush, brushWords } from "@core/editor";
import { Download, FilePlus, Library, Play, Settings2, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { encode } from "../../shell/core";
import { download, FileButton } from "../../shell/files";
import { t } from "../../shell/messages";
import { notify } from "../../shell/notices";
import { SetAsideList } from "../../shell/set-aside";
import { Button, IconButton } from "../../shell/ui/button";
import { Dialog, DialogButton } from "../../shell/ui/dialog";
import { RadioCard } from "../../shell/ui/fields";
import { ShareLink } from "../../shell/ui/share";
import { UndoRedo } from "../../shell/ui/undo-redo";
import { GROUND_COLORS } from "../art/ground";
import { GraphScreen } from "../layout/screen";
import { levelTitle } from "../level-text";
import { BuildingIcon } from "../pictures/building";
import { PuzzleHelp } from "../puzzle/help";
import { type CampaignStore, type EditorStore, MAX_LEVEL_BYTES } from "../store";
import { Canvas } from "./canvas";
import "./screen.css";
import { usePlannerStatus } from "./planner-status";
import { Settings } from "./settings";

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
    <DialogButton icon={Library} label={t("graph.editor.library")}>
      <Dialog title={t("graph.editor.library")}>
        <p class="about">{t("graph.editor.library.about")}</p>
        <SetAsideList store={store} />
      </Dialog>
    </DialogButton>
  );

  return (
    <GraphScreen
      store={store}
      caption={t("graph.mode.editor")}
      help={<PuzzleHelp />}
      button={library}
    >
      <main class="level-editor">
        <p class="draft-name">
          <strong>{levelTitle(draft.name)}</strong>{" "}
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
          <fieldset class="brushes" aria-label={t("graph.editor.brushes")}>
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
                {name === "beacon" || name === "command" ? (
                  <BuildingIcon kind={name} />
                ) : (
                  <i style={{ background: GROUND_COLORS[name] }} />
                )}
                <span class="button-label">{t(`graph.editor.brush.${name}`)}</span>
              </RadioCard>
            ))}
          </fieldset>
          <p class={refusal ? "about mistake" : "about"} role="status">
            {refusal ?? t(`graph.editor.brush.${brush}.about`)}
          </p>
          <div class="draft-row">
            <UndoRedo store={store} />
            <DialogButton icon={Settings2} label={t("graph.editor.settings")}>
              <Settings store={store} />
            </DialogButton>
            <IconButton
              icon={FilePlus}
              label={t("graph.editor.new")}
              tip={t("graph.editor.new.tip")}
              onClick={() => setRefusal(store.send("newLevel", {}))}
            />
            <IconButton
              icon={Download}
              label={t("graph.editor.export")}
              onClick={() => download(`${draft.name || "level"}.txt`, "text/plain", draft.file)}
            />
            <DialogButton icon={Share2} label={t("shell.share")}>
              <ShareLink
                title={t("graph.share.level")}
                about={`${t("graph.editor.share.about")} ${status}`}
                store={store}
                path="graph/campaign"
              />
            </DialogButton>
          </div>
          <div class="draft-row">
            <FileButton
              label={t("graph.editor.import")}
              mostBytes={MAX_LEVEL_BYTES}
              read={(data) => store.send("importLevel", { data })}
              onDone={(reason) => reason && notify(t("graph.file.failed", { reason }))}
            />
            <Button primary icon={Play} onClick={play}>
              {t("graph.editor.play")}
            </Button>
          </div>
        </div>
      </main>
    </GraphScreen>
  );
}
