import { Download, FolderOpen, Pickaxe, Plus, Save, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { Logo } from "../dig/art/logo";
import { useListener } from "../shell/effects";
import { Header } from "../shell/header";
import { Button, IconButton } from "../shell/ui/button";
import { DialogButton, useDialog } from "../shell/ui/dialog";
import { ShareLink } from "../shell/ui/share";
import "./workbench.css";
import { PATH } from "../dig/scripted/link";
import { ShareMode } from "../dig/scripted/screen";
import { download } from "../shell/files";
import { notify } from "../shell/notices";
import { linkTo } from "../shell/route";
import { sentence } from "../shell/words";
import { Editor } from "./editor/editor";
import { blank, scriptOf } from "./examples";
import { Layers } from "./panels/layers";
import { OpenDialog, SaveDialog } from "./panels/library";
import { Play } from "./panels/play";
import { Reference } from "./panels/reference";
import { SetupForm } from "./panels/setup";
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
  const standing = isStored.value ? "Saved" : isSaving ? "Saving…" : "Not saved";

  // This does not use `useHotkeys`, which ignores keys that are pressed in the editor.
  useListener(window, "keydown", (event: KeyboardEvent) => {
    if (hidden || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    openSave();
  });

  const startNew = (): void => {
    const refusal = store.send("loadScript", { script: scriptOf(blank, store.options.usualSetup) });
    if (refusal) notify(sentence(refusal));
  };

  const isMode = Boolean(store.lastGood.value?.isMode);
  const play = isMode ? () => location.assign(linkTo(PATH, store.link())) : onPlay;
  const panels = {
    ...(isMode && {
      Play: <Play trial={store.trial} isStale={Boolean(store.outcome.value?.error)} />,
    }),
    Stack: (
      <>
        <Layers store={store} />
        <SetupForm store={store} hasTerms={!isMode} />
      </>
    ),
    Balance: (
      <>
        <Skill store={store} />
        {!isMode && <Balance store={store} />}
      </>
    ),
    API: <Reference />,
  };
  return (
    <div class="screen workshop" hidden={hidden}>
      {!hidden && (
        <Header store={store} logo={<Logo>Workshop</Logo>}>
          <IconButton
            icon={Pickaxe}
            label="Dig"
            tip="Back to the game"
            onClick={() => location.assign("#/dig")}
          />
        </Header>
      )}
      <main class="bench">
        <div class="bench-tools">
          <p class="script-name">
            <strong>{draft.name}</strong> <span class="tag">{isSaved ? standing : "Draft"}</span>
          </p>
          <IconButton icon={Plus} label="New" tip="Start a new mode" onClick={startNew} />
          <DialogButton icon={FolderOpen} label="Open" tip="Your scripts, examples, and import">
            <OpenDialog store={store} />
          </DialogButton>
          <IconButton icon={Save} label="Save" onClick={openSave} />
          <IconButton
            icon={Download}
            label="Export"
            tip="Download as a .js file"
            onClick={() =>
              download(`${draft.name}.js`, "text/javascript", store.core.call("exportScript", {}))
            }
          />
          <DialogButton icon={Share2} label="Share">
            {isMode ? (
              <ShareMode store={store} />
            ) : (
              <ShareLink
                title="Share this script"
                about="The link holds the script itself, with its stack, seed and parameters."
                store={store}
                path="workshop"
              />
            )}
          </DialogButton>
          <Button primary disabled={!store.outcome.value?.preview} onClick={play}>
            {isMode ? "Play in Dig" : "Play this stack"}
          </Button>
        </div>
        <Editor store={store} />
        <Tabs panels={panels} />
      </main>
      {saving}
    </div>
  );
}
