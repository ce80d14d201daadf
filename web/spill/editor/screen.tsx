import { Eraser, Eye, Play, Scaling, TextCursor, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { Header } from "../../shell/header";
import { useLink } from "../../shell/route";
import { Button, IconButton } from "../../shell/ui/button";
import { DialogButton, useDialog } from "../../shell/ui/dialog";
import { UndoRedo } from "../../shell/ui/undo-redo";
import { Easel } from "../board/easel";
import { Logo } from "../logo";
import { Modes } from "../modes/dialog";
import { pathOf } from "../modes/paths";
import { Pots } from "../panels/palette";
import { paintsFor } from "../schemes";
import type { Store } from "../store";
import "./editor.css";
import { useBrush } from "./brush";
import { ImportDialog } from "./import";
import { SetUpDialog } from "./set-up";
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
  // The address can ask for the Import dialog, or carry a board to edit.
  useLink(pathOf("editor"), {
    openLink: (query) => (/^import\b/i.test(query) ? openImport() : store.openLink(query)),
  });

  const style = { "--flood": paints[brush.color]?.css, "--aspect": draft.width / draft.height };
  return (
    <div class="screen spill" style={style}>
      <Header store={store} logo={<Logo paints={paints} />}>
        <Modes store={game} current="editor" />
      </Header>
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
        <Easel
          label={`Your board, ${draft.width} by ${draft.height}`}
          picture={{ tiles: draft.tiles, paints, symbols: look.symbols }}
          cursor={brush.cursor}
          onTouch={brush.touch}
        />
        <div class="deck">
          <Pots paints={paints} current={brush.color} symbols={look.symbols} onPick={brush.pick} />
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
            <SetUpDialog store={store} />
          </DialogButton>
          <IconButton icon={Upload} label="Import" hotkey="I" onClick={openImport} />
          <IconButton
            icon={Eraser}
            label="Clear"
            disabled={!draft.link}
            onClick={() => store.send("clear", {})}
          />
        </div>
      </main>
      {importing}
    </div>
  );
}
