import { Eraser, Eye, Play, Scaling, TextCursor, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../../shell/messages";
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
import { useBrush } from "./brush";
import { ImportDialog } from "./import";
import { placeOf } from "./place";
import { Prompt } from "./prompt";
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

  const { width, height, limit, tiles } = draft;
  const buttons = (
    <>
      <DialogButton
        icon={Scaling}
        label={t("boards.editor.size")}
        tip={t("boards.editor.size.tip")}
        hotkey="O"
      >
        <SettingsDialog store={store} />
      </DialogButton>
      <IconButton icon={Upload} label={t("boards.editor.import")} hotkey="I" onClick={openImport} />
    </>
  );
  return (
    <Layout
      current="editor"
      caption={t("boards.editor.caption")}
      tint={paints[brush.color]}
      aspect={width / height}
      {...{ store, game, paints, buttons }}
    >
      <main class="board-page">
        <Prompt
          headline={brush.advice}
          advice={
            limit === null
              ? t("boards.editor.shape", { width, height })
              : t("boards.editor.shapeAndLimit", { width, height, limit })
          }
        >
          {brush.cursor !== undefined &&
            t("boards.editor.cursor", {
              ...placeOf(brush.cursor, width),
              color: paints[tiles.color(brush.cursor)]?.name ?? "",
            })}
        </Prompt>
        <StaticBoard
          label={t("boards.editor.board", { width, height })}
          display={{ tiles, paints, symbols: look.symbols }}
          cursor={brush.cursor}
          onTouch={brush.touch}
        />
        <div class="board-controls">
          <ColorButtons
            paints={paints}
            current={brush.color}
            symbols={look.symbols}
            onPick={brush.pick}
            repeats
          />
          <div class="board-buttons">
            <Button icon={Eye} keys={["v"]} disabled={!draft.link} onClick={play(true)}>
              {t("boards.editor.solve")}
            </Button>
            <Button primary icon={Play} keys={["p"]} disabled={!draft.link} onClick={play(false)}>
              {t("boards.editor.play")}
            </Button>
          </div>
        </div>
        <div class="toolbar">
          <UndoRedo store={store} />
          <IconButton
            icon={TextCursor}
            label={t("boards.editor.oneByOne")}
            tip={t("boards.editor.oneByOne.tip")}
            hotkey="A"
            pressed={brush.cursor !== undefined}
            onClick={brush.toggleOrder}
          />
          <IconButton
            icon={Eraser}
            label={t("boards.editor.clear")}
            disabled={!draft.link}
            onClick={() => store.send("clearBoard", {})}
          />
        </div>
      </main>
      {importing}
    </Layout>
  );
}
