import type { Tool } from "@core/graph";
import {
  Activity,
  BrushCleaning,
  CirclePlus,
  Eraser,
  FastForward,
  Lightbulb,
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
import { type Buildable, factsOf, looks } from "../pieces";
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
    tip: "Move a struct, or copy, turn or delete a box of them",
    key: "s",
    icon: SquareDashed,
  },
};

/** More actions than this take two rows, so that each stays wide enough for a finger. */
const MOST_IN_A_ROW = matchMedia("(min-width: 375px)").matches ? 8 : 7;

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
  const builders = pieces.map((piece, i) => ({
    label: piece.title,
    tip: factsOf(piece),
    key: String(i + 1),
    icon: looks[piece.kind as Buildable].icon,
    pressed: piece.kind === view.piece && (tool === "struct" || tool === "chain"),
    act: () => store.send("setPiece", { kind: piece.kind }),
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
  const columns = Math.ceil(buttons.length / (buttons.length > MOST_IN_A_ROW ? 2 : 1));
  return (
    <fieldset class="actions" aria-label="Action" style={{ "--columns": columns }}>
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
  const toggleFlow = (): void => void store.send("showFlow", { on: !view.showsFlow });
  // A level has a Pause and a Flow button only to undo what their keys did.
  const level = view.goal?.level;
  const [showsPause, showsFlow] = [paused || !level, !view.showsFlow || !level];
  useHotkeys({ p: showsPause ? undefined : togglePause, o: showsFlow ? undefined : toggleFlow });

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
      {showsFlow && (
        <IconButton
          icon={Activity}
          label="Flow"
          tip="Show what each connection carries, and which structs are starved"
          hotkey="O"
          pressed={view.showsFlow}
          onClick={toggleFlow}
        />
      )}
      {level && (
        <IconButton
          icon={Lightbulb}
          label="Hint"
          tip="A region, then a piece, then the whole plan"
          hotkey="H"
          pressed={view.coach.depth !== "none"}
          onClick={() => store.send("hint", {})}
        />
      )}
      {level && (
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
