import { BrushCleaning, Compass, Ellipsis, Lightbulb, RotateCcw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { randomSeed } from "../../shell/core";
import { useHotkeys } from "../../shell/hotkeys";
import { Button, IconButton } from "../../shell/ui/button";
import { Redo, Undo } from "../../shell/ui/undo-redo";
import {
  CentreButton,
  FlowButton,
  PauseButton,
  PieceButtons,
  type Props,
  SpeedButton,
  ToolButton,
} from "../panels/buttons";
import "./toolbar.css";

/** Its buttons are out of sight until they are needed, but their keys always work. */
function When({ needed, children }: { needed: boolean; children: ComponentChildren }): JSX.Element {
  return <div class={needed ? "when" : "when idle"}>{children}</div>;
}

/** One row of what is used all the time. The rest is in a tray, which a large screen leaves open. */
export function Toolbar(props: Props): JSX.Element {
  const { store, view } = props;
  const level = view.goal?.level;
  const isTaught = !view.lesson && level?.number !== 1;
  const [isOpen, setOpen] = useState(false);
  // The tray lies over the card, which has something to say of each of these.
  useLayoutEffect(
    () => setOpen(false),
    [view.tool, view.coach.depth, level?.id, level?.stars, view.goal?.run?.offer.length],
  );
  useHotkeys({
    w: () => store.send("setTool", { tool: "struct" }),
    "mod+v": () => store.send("setTool", { tool: "paste" }),
  });

  const run = view.goal?.run;
  if (run?.isLost) {
    return (
      <div class="toolbar">
        <Button
          icon={RotateCcw}
          onClick={() => store.send("newWorld", { seed: run.seed, isCalm: false })}
        >
          Same map
        </Button>
        <Button
          primary
          icon={Compass}
          keys={["n"]}
          onClick={() => store.send("newWorld", { seed: randomSeed(), isCalm: false })}
        >
          New map
        </Button>
      </div>
    );
  }

  const isToolInTray = view.tool !== "struct" && view.tool !== "delete";
  return (
    <>
      <fieldset class="toolbar" aria-label="Action">
        <div class={run && view.pieces.length > 2 ? "own-row" : "when"}>
          <PieceButtons {...props} />
        </div>
        <When needed={isTaught || view.tool === "delete"}>
          <ToolButton tool="delete" {...props} />
        </When>
        <When needed={isTaught || view.canUndo}>
          <Undo store={store} />
        </When>
        {!level && <PauseButton {...props} />}
        {!level && <SpeedButton {...props} />}
        {level && (
          <When needed={isTaught}>
            <IconButton
              icon={Lightbulb}
              label="Hint"
              tip="A region, then a piece, then the whole plan"
              hotkey="H"
              pressed={view.coach.depth !== "none"}
              onClick={() => store.send("hint", {})}
            />
          </When>
        )}
        <div class={isTaught || isToolInTray || view.paused ? "when more" : "when idle"}>
          <IconButton
            icon={Ellipsis}
            label="More"
            pressed={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        </div>
      </fieldset>
      <fieldset
        class={`tray${isOpen ? " open" : ""}${isTaught || isToolInTray || view.paused ? "" : " idle"}`}
        aria-label="More"
      >
        <ToolButton tool="chain" {...props} />
        <ToolButton tool="select" {...props} />
        <When needed={view.tool === "query"}>
          <ToolButton tool="query" {...props} />
        </When>
        <Redo store={store} />
        <CentreButton {...props} />
        {level && (
          <When needed={view.paused}>
            <PauseButton {...props} />
          </When>
        )}
        {level && <SpeedButton {...props} />}
        <When needed={!view.showsFlow}>
          <FlowButton {...props} />
        </When>
        {level && (
          <IconButton
            icon={BrushCleaning}
            label="Clear"
            tip="Remove all that you have built"
            onClick={() => store.send("clear", {})}
          />
        )}
      </fieldset>
    </>
  );
}
