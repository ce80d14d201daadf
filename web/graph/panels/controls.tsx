import {
  CirclePlus,
  Eraser,
  FastForward,
  LocateFixed,
  Pause,
  Play,
  Redo2,
  Search,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { undoKeys, useHotkeys } from "../../shell/hotkeys";
import { IconButton } from "../../shell/ui/button";
import type { Tool, View } from "../protocol";
import type { Store } from "../store";
import "./controls.css";

interface Props {
  store: Store;
  view: View;
}

const tools: { tool: Tool; label: string; tip: string; key: string; icon: typeof Search }[] = [
  { tool: "query", label: "Query", tip: "Inspect a struct", key: "q", icon: Search },
  {
    tool: "struct",
    label: "Struct",
    tip: "Place a farm, or drag to connect",
    key: "w",
    icon: CirclePlus,
  },
  {
    tool: "delete",
    label: "Delete",
    tip: "Remove structs or a connection",
    key: "e",
    icon: Eraser,
  },
];

/** The three things that a click can do. */
export function Actions({ store, view }: Props): JSX.Element {
  const choose = (tool: Tool) => (): void => store.send("setTool", { tool });
  useHotkeys(Object.fromEntries(tools.map(({ tool, key }) => [key, choose(tool)])));
  return (
    <fieldset class="actions" aria-label="Action">
      {tools.map(({ tool, key, ...face }) => (
        <IconButton
          key={tool}
          {...face}
          hotkey={key.toUpperCase()}
          pressed={tool === view.tool}
          onClick={choose(tool)}
        />
      ))}
    </fieldset>
  );
}

export function Controls({ store, view }: Props): JSX.Element {
  const { paused, speed, speeds } = view;
  const command = (type: "undo" | "redo" | "center") => (): void => store.send(type, {});
  const [undo, redo, center] = [command("undo"), command("redo"), command("center")];
  const togglePause = (): void => store.send("setPace", { speed, paused: !paused });
  const nextSpeed = (): void => {
    store.send("setPace", { speed: speeds[speeds.indexOf(speed) + 1] ?? 1, paused });
  };
  useHotkeys({ ...undoKeys(undo, redo), " ": center, p: togglePause, f: nextSpeed });

  return (
    <div class="controls">
      <IconButton icon={Undo2} label="Undo" hotkey="Z" disabled={!view.canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" hotkey="Y" disabled={!view.canRedo} onClick={redo} />
      <IconButton
        icon={LocateFixed}
        label="Centre"
        tip="Centre on 0,0"
        hotkey="Space"
        onClick={center}
      />
      <IconButton
        icon={paused ? Play : Pause}
        label={paused ? "Resume" : "Pause"}
        hotkey="P"
        onClick={togglePause}
      />
      <IconButton icon={FastForward} label={`Speed ${speed}×`} hotkey="F" onClick={nextSpeed} />
    </div>
  );
}
