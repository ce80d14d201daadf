import type { Kind, Tool } from "@core/graph";
import {
  Activity,
  BrushCleaning,
  Circle,
  CirclePlus,
  Diamond,
  Eraser,
  FastForward,
  Hexagon,
  LocateFixed,
  type LucideIcon,
  Pause,
  Play,
  Search,
  SquareDashed,
  Waypoints,
} from "lucide-preact";
import type { JSX } from "preact";
import { useHotkeys } from "../../shell/hotkeys";
import { IconButton } from "../../shell/ui/button";
import { UndoRedo } from "../../shell/ui/undo-redo";
import type { Store, View } from "../store";
import "./controls.css";

interface Props {
  store: Store;
  view: View;
}

interface Face {
  label: string;
  tip: string;
  key: string;
  icon: LucideIcon;
}

const faces: Record<Exclude<Tool, "paste">, Face> = {
  query: { label: "Query", tip: "Inspect a struct", key: "q", icon: Search },
  struct: { label: "Struct", tip: "Place a farm, or drag to connect", key: "w", icon: CirclePlus },
  delete: { label: "Delete", tip: "Remove structs or a connection", key: "e", icon: Eraser },
  chain: { label: "Chain", tip: "Drag to lay a connected line", key: "a", icon: Waypoints },
  select: {
    label: "Select",
    tip: "Copy, turn or delete a box of structs",
    key: "s",
    icon: SquareDashed,
  },
};

const pieceIcons: Partial<Record<Kind, LucideIcon>> = {
  farm: Circle,
  relay: Diamond,
  hub: Hexagon,
};

/** What a click does. In a puzzle, each piece on offer stands in for Struct. */
export function Actions({ store, view }: Props): JSX.Element {
  const { tool, pieces, goal } = view;
  const choose = (next: Tool) => (): void =>
    void store.send("setTool", { tool: next === "chain" && tool === "chain" ? "struct" : next });
  const plain = (name: keyof typeof faces): Face & { pressed: boolean; act: () => void } => ({
    ...faces[name],
    pressed: name === tool || (name === "select" && tool === "paste"),
    act: choose(name),
  });
  const builders = pieces.map(({ kind, title, cost, range, maxInbound, maxOutbound }, i) => ({
    label: title,
    tip: `${title}: costs ${cost}, reaches ${range}, ${maxInbound} in and ${maxOutbound} out`,
    key: String(i + 1),
    icon: pieceIcons[kind] ?? Circle,
    pressed: kind === view.piece && (tool === "struct" || tool === "chain"),
    act: () => store.send("setPiece", { kind }),
  }));
  const buttons = !goal
    ? (["query", "struct", "delete", "chain", "select"] as const).map(plain)
    : pieces.length === 0
      ? [
          { ...plain("struct"), label: "Connect", tip: "Drag to connect" },
          plain("delete"),
          plain("query"),
        ]
      : [...builders, ...(["chain", "select", "delete", "query"] as const).map(plain)];

  // Where the pieces stand in for Struct, W has no button.
  const hasStruct = buttons.some(({ key }) => key === faces.struct.key);
  useHotkeys({ w: hasStruct ? undefined : choose("struct"), "mod+v": choose("paste") });
  return (
    <fieldset class="actions" aria-label="Action">
      {buttons.map(({ key, act, ...face }) => (
        <IconButton key={key} {...face} hotkey={key.toUpperCase()} onClick={act} />
      ))}
    </fieldset>
  );
}

export function Controls({ store, view }: Props): JSX.Element {
  const { paused, speed, speeds } = view;
  const togglePause = (): void => void store.send("setPace", { speed, paused: !paused });
  const nextSpeed = (): void => {
    store.send("setPace", { speed: speeds[speeds.indexOf(speed) + 1] ?? 1, paused });
  };
  // A level that is running shows no Pause button, but P still pauses it.
  const showsPause = paused || !view.goal?.level;
  useHotkeys({ p: showsPause ? undefined : togglePause });

  return (
    <div class="controls">
      <UndoRedo store={store} />
      <IconButton
        icon={LocateFixed}
        label="Centre"
        tip={view.goal ? "Show the goal" : "Centre on 0,0"}
        hotkey="Space"
        onClick={() => store.send("center", {})}
      />
      {showsPause && (
        <IconButton
          icon={paused ? Play : Pause}
          label={paused ? "Resume" : "Pause"}
          hotkey="P"
          onClick={togglePause}
        />
      )}
      <IconButton icon={FastForward} label={`Speed ${speed}×`} hotkey="F" onClick={nextSpeed} />
      <IconButton
        icon={Activity}
        label="Flow"
        tip="Show what each connection carries, and which structs are starved"
        hotkey="O"
        pressed={view.showsFlow}
        onClick={() => store.send("showFlow", { on: !view.showsFlow })}
      />
      {view.goal?.level && (
        <IconButton
          icon={BrushCleaning}
          label="Clear"
          tip="Remove all that you have built"
          onClick={() => store.send("clear", {})}
        />
      )}
    </div>
  );
}
