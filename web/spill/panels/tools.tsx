import { CircleHelp, Lightbulb, RotateCcw, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../shell/ui/button";
import { UndoRedo } from "../../shell/ui/undo-redo";
import type { Store } from "../store";
import { HelpDialog } from "./help";
import { BoardShare } from "./share";
import "./tools.css";

export function Tools({ store }: { store: Store }): JSX.Element {
  const { moves, status, link } = store.now.value.game;
  const [dialog, setDialog] = useState<"share" | "help">();
  const close = (): void => setDialog(undefined);

  const share = (): void => setDialog(link ? "share" : undefined);
  const help = (): void => setDialog("help");

  return (
    <div class="tools">
      <UndoRedo store={store} flashes isOver={status !== "playing"} />
      <IconButton
        icon={Lightbulb}
        label="Hint"
        tip="Show the best move"
        hotkey="H"
        disabled={status !== "playing"}
        onClick={() => store.send("askHint", {})}
      />
      <IconButton
        icon={RotateCcw}
        label="Retry"
        tip="Start this board again"
        hotkey="R"
        disabled={moves === 0}
        onClick={() => store.send("retry", {})}
      />
      <IconButton
        icon={Share2}
        label="Share"
        tip="Link to this board"
        hotkey="S"
        disabled={!link}
        onClick={share}
      />
      <IconButton icon={CircleHelp} label="Help" hotkey="?" onClick={help} />
      {dialog === "help" && <HelpDialog onClose={close} />}
      {dialog === "share" && <BoardShare view={store.now.value} onClose={close} />}
    </div>
  );
}
