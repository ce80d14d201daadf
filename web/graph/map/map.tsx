import type { Tool } from "@core/classic";
import type { JSX } from "preact";
import { useElementEffect } from "../../shell/effects";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { tileName } from "../format";
import { describeCursor } from "../puzzle/description";
import type { WorldStore, WorldView } from "../store";
import { runMap } from "./loop";
import "./map.css";

const KEY_ZOOM = 1.25;
const LONG_STEP = 5;

export function WorldMap({ store }: { store: WorldStore }): JSX.Element {
  const canvas = useElementEffect(store, runMap);

  // The map takes the focus, so that Enter acts at the cursor instead of pressing a button.
  const step = (x: number, y: number): void => {
    canvas.current?.focus();
    store.stream("moveCursor", { x, y });
  };
  const zoom = (factor: number) => (): void => {
    const { clientWidth = 0, clientHeight = 0 } = canvas.current ?? {};
    store.stream("zoomCamera", { x: clientWidth / 2, y: clientHeight / 2, factor });
  };
  useHotkeys({
    ...arrowKeys(step),
    ...arrowKeys((x, y) => step(LONG_STEP * x, LONG_STEP * y), "shift+"),
    enter: () => store.send("pressCursor", {}),
    escape: () => store.stream("cancelGesture", {}),
    "+": zoom(KEY_ZOOM),
    "=": zoom(KEY_ZOOM),
    "-": zoom(1 / KEY_ZOOM),
  });

  return (
    <>
      <canvas
        ref={canvas}
        class={store.now.value.cursor ? "map has-cursor" : "map"}
        role="img"
        tabIndex={0}
        aria-label="The map of structs and connections. The arrows move a cursor, and Enter acts."
      />
      <CursorTip view={store.now.value} />
    </>
  );
}

/** The cursor's tooltip for each tool, before the first press of Enter and before the second. */
const presses: Record<Tool, [first: string, second: string]> = {
  query: ["Enter inspects", ""],
  struct: ["Enter places, or starts a connection", "Move to the receiver, then Enter"],
  delete: ["Enter chooses a struct", "Enter deletes it; on its receiver, the connection"],
  chain: ["Enter starts a chain", "Move to its end, then Enter"],
  select: ["Enter starts a box", "Move to the far corner, then Enter"],
  paste: ["Enter pastes", ""],
};

function CursorTip({ view }: { view: WorldView }): JSX.Element | null {
  const { cursor, tool } = view;
  if (!cursor) return null;
  return (
    <p
      class="cursor-tip"
      aria-live="polite"
      aria-atomic="true"
      data-testid="cursor"
      style={{ "--x": `${cursor.below.x}px`, "--y": `${cursor.below.y}px` }}
    >
      <strong>{tileName(cursor.tile)}</strong>{" "}
      <span class="visually-hidden">{describeCursor(cursor, view)} </span>
      {presses[tool][cursor.isAnchored ? 1 : 0]}
    </p>
  );
}
