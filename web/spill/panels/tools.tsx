import { Lightbulb, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../../shell/ui/button";
import { UndoRedo } from "../../shell/ui/undo-redo";
import type { Store } from "../store";
import { Help } from "./help";
import "./tools.css";

export function Tools({ store }: { store: Store }): JSX.Element {
  const { moves, status } = store.now.value.game;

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
      <Help />
    </div>
  );
}
