import { Download, FolderOpen, Pickaxe, Plus, Save, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { Modes } from "../dig/menus/modes";
import { useListener } from "../shell/effects";
import { Header } from "../shell/header";
import { Button, IconButton } from "../shell/ui/button";
import { DialogButton, useDialog } from "../shell/ui/dialog";
import "./workbench.css";
import { PATH } from "../dig/scripted/link";
import { download } from "../shell/files";
import { t } from "../shell/messages";
import { notify } from "../shell/notices";
import { linkTo } from "../shell/route";
import { Editor } from "./editor/editor";
import { blank, scriptOf } from "./examples";
import { Layers } from "./panels/layers";
import { OpenDialog, SaveDialog } from "./panels/library";
import { Play } from "./panels/play";
import { Reference } from "./panels/reference";
import { SetupForm } from "./panels/setup";
import { ShareDraft } from "./panels/share";
import { Tabs } from "./panels/tabs";
import { Balance } from "./report/balance";
import { Skill } from "./report/skill";
import type { Store } from "./store";

interface Props {
  store: Store;
  /**
   * During a trial the workbench is hidden but stays mounted, so that the editor keeps its cursor
   * and its undo history.
   */
  hidden: boolean;
  onPlay: () => void;
}

/**
 * The workshop's main screen, with the code editor and the tabs for playing and checking the
 * script.
 */
export function Workbench({ store, hidden, onPlay }: Props): JSX.Element {
  const [openSave, saving] = useDialog(<SaveDialog store={store} />);
  const { draft, isSaved } = store.now.value;

  const { isStored, isSaving } = store.autosave;
  const storedState = isStored.value ? "saved" : isSaving ? "saving" : "notSaved";
  const state = isSaved ? storedState : "draft";

  // This does not use `useHotkeys`, which ignores keys that are pressed in the editor.
  useListener(window, "keydown", (event: KeyboardEvent) => {
    if (hidden || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    openSave();
  });

  const startNew = (): void => {
    const refusal = store.send("loadScript", { script: scriptOf(blank, store.options.usualSetup) });
    if (refusal) notify(refusal);
  };

  const isMode = Boolean(store.lastGood.value?.isMode);
  const play = isMode ? () => location.assign(linkTo(PATH, store.link())) : onPlay;
  const panels = {
    ...(isMode && {
      play: <Play trial={store.trial} isStale={Boolean(store.outcome.value?.error)} />,
    }),
    stack: (
      <>
        <Layers store={store} />
        <SetupForm store={store} hasTerms={!isMode} />
      </>
    ),
    balance: (
      <>
        <Skill store={store} />
        {!isMode && <Balance store={store} />}
      </>
    ),
    api: <Reference />,
  };
  return (
    <div class="screen workshop" hidden={hidden}>
      {!hidden && (
        <Header store={store} modes={<Modes current="workshop" />}>
          <IconButton
            icon={Pickaxe}
            label={t("shell.game.dig")}
            tip={t("workshop.back.tip")}
            onClick={() => location.assign("#/dig")}
          />
        </Header>
      )}
      <main class="bench">
        <div class="bench-tools">
          <p class="script-name">
            <strong>{draft.name}</strong> <span class="tag">{t(`workshop.state.${state}`)}</span>
          </p>
          <IconButton
            icon={Plus}
            label={t("workshop.new")}
            tip={t("workshop.new.tip")}
            onClick={startNew}
          />
          <DialogButton icon={FolderOpen} label={t("workshop.open")} tip={t("workshop.open.tip")}>
            <OpenDialog store={store} />
          </DialogButton>
          <IconButton icon={Save} label={t("workshop.save")} onClick={openSave} />
          <IconButton
            icon={Download}
            label={t("workshop.export")}
            tip={t("workshop.export.tip")}
            onClick={() =>
              download(`${draft.name}.js`, "text/javascript", store.core.call("exportScript", {}))
            }
          />
          <DialogButton icon={Share2} label={t("shell.share")}>
            <ShareDraft store={store} />
          </DialogButton>
          <Button primary disabled={!store.outcome.value?.preview} onClick={play}>
            {t(isMode ? "workshop.playMode" : "workshop.playStack")}
          </Button>
        </div>
        <Editor store={store} />
        <Tabs panels={panels} />
      </main>
      {saving}
    </div>
  );
}
