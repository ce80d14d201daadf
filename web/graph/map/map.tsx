import type { HandView, Point } from "@core/classic";
import type { JSX } from "preact";
import { useElementEffect } from "../../shell/effects";
import { arrowKeys, useHotkeys } from "../../shell/hotkeys";
import { t } from "../../shell/messages";
import { Hand } from "../../shell/ui/hand";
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
    l: () => store.send("liftAtCursor", {}),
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
        aria-label={t("graph.map.label")}
      />
      <CursorTip view={store.now.value} />
    </>
  );
}

/** Shows the gesture that the tutorial or a hint asks for. It must be placed over the map. */
export function MapHand({ hand: { at, to, holds } }: { hand: HandView }): JSX.Element {
  const place = ({ x, y }: Point): [string, string] => [`${x}px`, `${y}px`];
  return <Hand at={place(at)} to={to ? place(to) : undefined} holds={holds} />;
}

/** What the keyboard cursor can do with the building tool of a level or Frontier. */
type BuildStage = "first" | "fixed" | "movable" | "second" | "lifted";

function buildStage({ cursor, carried, pieces }: WorldView): BuildStage {
  if (carried) return "lifted";
  if (cursor?.isAnchored) return "second";
  const kind = cursor?.occupant?.kind;
  if (!kind) return "first";
  return pieces.some((piece) => piece.kind === kind) ? "movable" : "fixed";
}

/** Says what Enter does next. Most tools need it twice, once for each end of a drag. */
function enterHelp(view: WorldView): string {
  const { tool, cursor, beacons } = view;
  if (tool === "struct" && beacons.length > 0) return t(`graph.cursor.build.${buildStage(view)}`);
  if (tool === "query" || tool === "paste" || !cursor?.isAnchored)
    return t(`graph.cursor.${tool}.first`);
  return t(`graph.cursor.${tool}.second`);
}

function CursorTip({ view }: { view: WorldView }): JSX.Element | null {
  const { cursor } = view;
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
      {enterHelp(view)}
    </p>
  );
}
