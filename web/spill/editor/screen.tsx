import { Eraser, Eye, Play, Scaling, TextCursor, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useLink } from "../../shell/route";
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton, useDialog } from "../../shell/ui/dialog";
import { UndoRedo } from "../../shell/ui/undo-redo";
import { StaticBoard } from "../board/static-board";
import { Layout } from "../layout";
import { pathOf } from "../modes/paths";
import { ColorButtons } from "../panels/palette";
import { paintsFor } from "../schemes";
import type { Store } from "../store";
import "./editor.css";
import { useBrush } from "./brush";
import { ImportDialog } from "./import";
import { SettingsDialog } from "./settings";
import type { EditorStore } from "./store";

export function EditorScreen({ store, game }: { store: EditorStore; game: Store }): JSX.Element {
  const draft = store.now.value;
  const { look } = game.now.value;
  const paints = paintsFor(look, draft.colors, 0);
  const brush = useBrush(store);

  const play = (solved: boolean) => (): void => {
    const query = store.now.peek().link;
    if (!query || game.send("openLink", { query })) return;
    if (solved) game.send("showSolution", { step: 0 });
    else if (game.now.peek().game.status === "playing") game.send("showGame", {});
    else game.send("retry", {});
    location.hash = `#/${pathOf("free")}`;
  };

  const [openImport, importing] = useDialog(
    <ImportDialog store={store} paints={paints} symbols={look.symbols} onPlay={play(false)} />,
  );
  // The URL's query either asks for the Import dialog, or holds a board to edit.
  useLink(pathOf("editor"), {
    openLink: (query) => (/^import\b/i.test(query) ? openImport() : store.openLink(query)),
  });

  const aspect = draft.width / draft.height;
  return (
    <Layout current="editor" tint={paints[brush.color]} {...{ store, game, paints, aspect }}>
      <main class="spill-table board-editor">
        <div class="editor-actions">
          <Button icon={Eye} keys={["v"]} disabled={!draft.link} onClick={play(true)}>
            Show solution
          </Button>
          <Button primary icon={Play} keys={["p"]} disabled={!draft.link} onClick={play(false)}>
            Play it
          </Button>
        </div>
        <div class="coach" role="status">
          <strong>
            Your board: {draft.width}×{draft.height}
            {draft.limit !== null && `, limit ${draft.limit}`}
          </strong>{" "}
          <span>{brush.advice(paints)}</span>
        </div>
        <StaticBoard
          label={`Your board, ${draft.width} by ${draft.height}`}
          display={{ tiles: draft.tiles, paints, symbols: look.symbols }}
          cursor={brush.cursor}
          onTouch={brush.touch}
        />
        <div class="deck">
          <ColorButtons
            paints={paints}
            current={brush.color}
            symbols={look.symbols}
            onPick={brush.pick}
          />
        </div>
        <div class="tools">
          <UndoRedo store={store} />
          <IconButton
            icon={TextCursor}
            label="In order"
            tip="Fill the squares one after another"
            hotkey="A"
            pressed={brush.cursor !== undefined}
            onClick={brush.toggleOrder}
          />
          <DialogButton icon={Scaling} label="Size" tip="Size, start and limit" hotkey="O">
            <SettingsDialog store={store} />
          </DialogButton>
          <IconButton icon={Upload} label="Import" hotkey="I" onClick={openImport} />
          <IconButton
            icon={Eraser}
            label="Clear"
            disabled={!draft.link}
            onClick={() => store.send("clearBoard", {})}
          />
        </div>
      </main>
      {importing}
    </Layout>
  );
}
